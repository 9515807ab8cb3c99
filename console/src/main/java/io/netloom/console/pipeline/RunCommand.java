package io.netloom.console.pipeline;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netloom.console.inspect.RouterTable;
import io.netloom.dataset.Dataset;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code netloom run}. */
@Command(
        name = "run",
        description =
                "Simulates a sweep, commits its dataset, builds its caches and compares the routers. Resumes by itself.")
public final class RunCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    RunOptions options = new RunOptions();

    @Override
    public Integer call() throws Exception {
        PrintWriter err = spec.commandLine().getErr();
        LocalRun run = options.check(new SimpleMeterRegistry(), err);
        int status = run.execute(err, pipeline -> () -> {});
        if (status == ExitCode.OK) {
            PrintWriter out = spec.commandLine().getOut();
            RouterTable.print(Dataset.open(run.folder()), out);
            out.flush();
        }
        return status;
    }
}
