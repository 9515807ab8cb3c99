package io.netloom.console.env;

import io.netloom.console.terminal.Terminal;
import io.netloom.model.catalogue.EpisodeSize;
import io.netloom.policy.training.TrainingEpisodes;
import io.netloom.policy.training.TrainingServer;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.spec.Experiment;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import io.netloom.sweep.experiment.RouterLevel;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code netloom env}. It makes no dataset, starts no broker and runs no policy. */
@Command(
        name = "env",
        description =
                "Plays a sweep's episodes for a learner, over standard input and output. Python's netloom.Env starts it.")
public final class EnvCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "SWEEP", description = "A sweep file (default: the built-in demo).")
    @Nullable
    Path file;

    @Option(names = "--split", paramLabel = "NAME", description = "The split whose episodes it plays (default: train).")
    String split = "train";

    @Option(
            names = "--every",
            paramLabel = "N",
            description = "Steps between two decisions (default: as for the sweep's policy, or 10).")
    @Nullable
    Integer every;

    @Override
    public Integer call() {
        if (every != null && (every < 1 || every > EpisodeSize.MOST_STEPS)) {
            throw new BadInput("--every: " + every + " is not from 1 to " + EpisodeSize.MOST_STEPS + ".");
        }
        Sweep sweep = file == null ? SweepFile.demo() : SweepFile.readForTraining(file);
        var episodes = new TrainingEpisodes(sweep, split, every == null ? usualEvery(sweep) : every);
        if (Terminal.interactive()) {
            throw new BadInput("netloom env speaks to a program, not to a terminal. In Python, use netloom.Env.");
        }
        new TrainingServer(episodes, new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out))
                .serve();
        return ExitCode.OK;
    }

    private static int usualEvery(Sweep sweep) {
        List<Integer> given = sweep.policies().stream()
                .map(Experiment.PolicyUse::every)
                .distinct()
                .toList();
        if (given.size() > 1) {
            throw new BadInput("The sweep's policies differ in `every`: " + given + ". Say which to train with.");
        }
        return given.isEmpty() ? Objects.requireNonNull(RouterLevel.EVERY.usual()) : given.get(0);
    }
}
