package io.netloom.console.observe;

import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.netloom.console.pipeline.LocalRun;
import io.netloom.console.pipeline.RunOptions;
import io.netloom.console.terminal.Interruption;
import io.netloom.dataset.location.FolderLocation;
import io.netloom.report.Captures;
import io.netloom.runtime.scratch.TemporaryFolders;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** {@code netloom observe}. */
@Command(
        name = "observe",
        description = "Runs a sweep, and captures its performance in artifacts/obs_<time>.",
        modelTransformer = ObserveCommand.OwnWording.class)
public final class ObserveCommand implements Callable<Integer> {
    private static final String OUT = "--out";

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Mixin
    private RunOptions options = new RunOptions();

    @Override
    public Integer call() throws Exception {
        PrintWriter err = spec.commandLine().getErr();
        Path capture = Captures.next();
        // An earlier run's folder would resume, and leave nothing to observe.
        Path scratch = capture.resolve("dataset");
        if (spec.findOption(OUT).getValue() == null) {
            spec.findOption(OUT).setValue(new FolderLocation(scratch));
        }
        var meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        LocalRun run = options.check(meters, err);
        try (var holdsTheExit = new Interruption()) {
            try (var recorder = new Recorder(capture, meters)) {
                // As a companion it ends before the pipeline, while every thread still has its CPU clock.
                int status = run.execute(err, pipeline -> recorder);
                spec.commandLine().getOut().println(capture);
                spec.commandLine().getOut().flush();
                err.println("See where the time went with 'netloom report'.");
                return status;
            } finally {
                TemporaryFolders.delete(scratch);
            }
        }
    }

    /** The options are those of {@code run}, but for one default. */
    static final class OwnWording implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            OptionSpec out = command.findOption(OUT);
            return command.remove(out)
                    .addOption(out.toBuilder()
                            .description("Keeps the dataset here (default: it is discarded).")
                            .build());
        }
    }
}
