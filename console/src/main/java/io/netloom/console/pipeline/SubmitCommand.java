package io.netloom.console.pipeline;

import io.netloom.console.design.ShardSize;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.location.Location;
import io.netloom.dataset.store.DatasetRoot;
import io.netloom.mlready.Caches;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Environment;
import io.netloom.runtime.submit.RunFollower;
import io.netloom.runtime.submit.Submissions;
import io.netloom.schemas.control.Presence;
import io.netloom.schemas.control.RunStatus;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code netloom submit}. */
@Command(name = "submit", description = "Gives a sweep to running services, and prints its run's id.")
public final class SubmitCommand implements Callable<Integer> {
    private static final Duration ANSWER_WAIT = Duration.ofSeconds(20);

    @Spec
    CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "SWEEP", description = "A sweep file (default: the built-in demo).")
    @Nullable
    Path file;

    @Option(names = "--wait", description = "Follows the run to its end, and exits with its outcome.")
    boolean follow;

    @Mixin
    BootstrapOption broker = new BootstrapOption();

    @Mixin
    PaceOption pace = new PaceOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        PrintWriter err = spec.commandLine().getErr();
        Sweep sweep = file == null ? SweepFile.demo() : SweepFile.read(file, this::stored);
        Caches.check(sweep).forEach(warning -> err.println("warning: " + warning));
        double stepsPerSecond = pace.value();
        sweep.warnings().forEach(warning -> err.println("warning: " + warning));
        try (Cluster cluster = broker.cluster();
                var submissions = new Submissions(cluster, Submissions.START_WAIT, err::println)) {
            // Any of the sinks may hold the ledger, so the least of their limits counts.
            submissions.roster().serving(Presence.Role.SINK).stream()
                    .map(Presence::retainedBytes)
                    .min(Long::compare)
                    .flatMap(limit -> ShardSize.of(sweep).warning(limit))
                    .ifPresent(warning -> err.println("warning: " + warning));
            String id = submissions.submit(sweep, stepsPerSecond);
            var follower = new RunFollower(submissions, id);
            RunStatus status = follower.awaitStatus(
                            s -> s.state() != RunStatus.State.OPENING || s.blocked(), ANSWER_WAIT)
                    .orElse(null);
            if (status == null) {
                err.println(follower.next()
                        .map(RunStatus::problem)
                        .filter(problem -> !problem.isEmpty())
                        .orElse("No sink has answered yet. The run starts when one does."));
            } else if (status.state() == RunStatus.State.REFUSED) {
                return RunOutcome.of(status, err);
            } else if (!follower.run().equals(id)) {
                err.println("This sweep is running already.");
            } else if (!follow && !status.problem().isEmpty()) {
                err.println(status.problem());
            }
            spec.commandLine().getOut().println(follower.run());
            spec.commandLine().getOut().flush();
            return follow ? RunOutcome.of(awaitEnd(follower, err), err) : ExitCode.OK;
        }
    }

    /** The sweep of the dataset of this name, if the folder here is the one that the stack writes to. */
    private Optional<Sweep> stored(String name) {
        DatasetRoot output = Location.ofOutput(Environment.ofProcess().output()).root(null);
        return Optional.of(output.dataset(name))
                .filter(store -> store.isClaimed() && belongsToStack(output))
                .map(store -> Dataset.open(store).sweep());
    }

    private boolean belongsToStack(DatasetRoot output) {
        try (Cluster cluster = broker.cluster();
                var submissions = new Submissions(
                        cluster, Submissions.START_WAIT, spec.commandLine().getErr()::println)) {
            return submissions.roster().serving(Presence.Role.SINK).stream()
                    .anyMatch(sink -> output.hasMark(sink.service()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private static RunStatus awaitEnd(RunFollower follower, PrintWriter err) throws IOException, InterruptedException {
        try (var progress = new RunProgress(err)) {
            while (true) {
                Optional<RunStatus> status = follower.next();
                status.ifPresent(progress::show);
                if (status.isPresent() && status.get().state().ended()) {
                    return status.get();
                }
            }
        }
    }
}
