package io.netloom.console.pipeline;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netloom.console.dashboard.Dashboard;
import io.netloom.console.inspect.RouterTable;
import io.netloom.console.tap.LocalRuns;
import io.netloom.console.terminal.Terminal;
import io.netloom.dataset.Dataset;
import io.netloom.runtime.kafka.Cluster;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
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

    @Option(names = "--port", paramLabel = "N", description = "Serves the dashboard on this port; 0 picks a free one.")
    @Nullable
    Integer port;

    @Override
    public Integer call() throws Exception {
        PrintWriter err = spec.commandLine().getErr();
        LocalRun run = options.check(new SimpleMeterRegistry(), err);
        LocalPipeline.Setup setup = run.setup();
        try (var dashboard = port == null ? null : Dashboard.start(setup.output(), null, port, setup.environment())) {
            if (dashboard != null) {
                err.println("Dashboard: " + dashboard.link());
            }
            int status = run.execute(err, pipeline -> openToWatchers(run, pipeline.cluster(), dashboard));
            if (status == ExitCode.OK) {
                PrintWriter out = spec.commandLine().getOut();
                RouterTable.print(Dataset.open(run.place().store()), out);
                out.flush();
                if (dashboard != null && Terminal.interactive()) {
                    err.println("The dashboard stays at " + dashboard.link() + " until Ctrl-C.");
                    Thread.currentThread().join();
                }
            }
            return status;
        }
    }

    private static AutoCloseable openToWatchers(LocalRun run, Cluster cluster, @Nullable Dashboard dashboard) {
        var announcement = new LocalRuns(run.setup().environment()).announce(cluster.bootstrap(), run.place());
        if (dashboard == null) {
            return announcement;
        }
        dashboard.attach(cluster);
        return () -> {
            announcement.close();
            dashboard.detach();
        };
    }
}
