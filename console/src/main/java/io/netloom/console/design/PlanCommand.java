package io.netloom.console.design;

import io.netloom.runtime.kafka.Environment;
import io.netloom.sink.Sink;
import io.netloom.sweep.SweepFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Checks a sweep and says what it will make. It starts no broker and writes no file. */
@Command(
        name = "plan",
        description = "Checks a sweep, and prints its cells, episodes, shards, splits, rows, disk and time.")
public final class PlanCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "SWEEP",
            description = "A YAML or JSON sweep (default: the built-in demo).")
    private @Nullable Path file;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public Integer call() {
        PlanReport report = PlanReport.of(
                file == null ? SweepFile.demo() : SweepFile.read(file),
                Sink.Settings.retainedBytes(Environment.ofProcess()));
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(new PlanJson(report).json().toPrettyString());
        } else {
            new PlanText(report).print(out);
            out.flush();
            report.warnings().forEach(warning -> spec.commandLine().getErr().println("warning: " + warning));
        }
        return 0;
    }
}
