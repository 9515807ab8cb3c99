package io.netloom.console.tap;

import io.netloom.console.tap.LocalRuns.AnnouncedRun;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Environment;
import io.netloom.runtime.kafka.StatusBoard;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.control.RunStatus;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;

/** The broker that a tap reads, and the one run on it that was asked for, if any. */
final class TapSource implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration LOOK = Duration.ofMillis(100);

    private final Cluster cluster;
    private final @Nullable AnnouncedRun local;
    private @Nullable StatusBoard board;
    private String run = "";

    private TapSource(Cluster cluster, @Nullable AnnouncedRun local) {
        this.cluster = cluster;
        this.local = local;
    }

    /** Waits a little for the run, so that a tap can be started together with it. {@code run} may be empty. */
    static TapSource find(@Nullable String bootstrap, String run, Environment environment, Consumer<String> notices)
            throws IOException, InterruptedException {
        Optional<String> address =
                Optional.ofNullable(bootstrap).or(() -> environment.text(Cluster.BOOTSTRAP_VARIABLE));
        var runs = new LocalRuns(environment);
        Supplier<Optional<AnnouncedRun>> named = () -> writingTo(run, runs, address);
        Optional<AnnouncedRun> local =
                address.isPresent() ? Optional.empty() : Optional.of(awaitLocal(runs, named, notices));
        var source = new TapSource(
                Cluster.at(address.orElseGet(() -> local.orElseThrow().bootstrap()), environment), local.orElse(null));
        try {
            if (run.isEmpty() || source.choose(run, named)) {
                return source;
            }
        } catch (IOException | InterruptedException | RuntimeException e) {
            source.close();
            throw e;
        }
        source.close();
        return find(bootstrap, run, environment, notices);
    }

    /** The newest run on this machine whose output folder has this name or path. */
    private static Optional<AnnouncedRun> writingTo(String folder, LocalRuns runs, Optional<String> address) {
        try {
            return runs.list().stream()
                    .filter(going -> address.map(going.bootstrap()::equals).orElse(true))
                    .filter(going -> !folder.isEmpty() && going.writesTo(folder))
                    .findFirst();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    private static AnnouncedRun awaitLocal(
            LocalRuns runs, Supplier<Optional<AnnouncedRun>> named, Consumer<String> notices)
            throws IOException, InterruptedException {
        List<AnnouncedRun> going = runs.list();
        if (going.isEmpty()) {
            notices.accept("Waiting for a `netloom run` on this machine.");
        }
        for (long looks = PATIENCE.dividedBy(LOOK); going.isEmpty() && looks > 0; looks--) {
            Thread.sleep(LOOK.toMillis());
            going = runs.list();
        }
        if (going.isEmpty()) {
            throw new BadInput("No `netloom run` is going on this machine. Start one, or give --bootstrap HOST:PORT.");
        }
        Optional<AnnouncedRun> wanted = named.get();
        if (wanted.isPresent()) {
            return wanted.get();
        }
        for (AnnouncedRun other : going.subList(1, going.size())) {
            notices.accept("An older run, into " + other.out() + ", is at --bootstrap " + other.bootstrap() + ".");
        }
        return going.get(0);
    }

    /** False if a run into the named folder has meanwhile begun on another broker. */
    private boolean choose(String name, Supplier<Optional<AnnouncedRun>> named)
            throws IOException, InterruptedException {
        var statuses = new StatusBoard(cluster);
        board = statuses;
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!statuses.awaitCaughtUp(PATIENCE)) {
            if (named.get()
                    .filter(going -> going.bootstrap().equals(cluster.bootstrap()))
                    .isEmpty()) {
                throw new IOException("No netloom service answers at " + cluster.bootstrap() + ".");
            }
        }
        // A run that is known by its folder is waited for as long as it lives.
        for (long seen = -1;
                run.isEmpty()
                        && (deadline - System.nanoTime() > 0 || named.get().isPresent()); ) {
            seen = statuses.awaitChange(seen, LOOK);
            Optional<AnnouncedRun> folder = named.get();
            if (local != null && folder.isPresent() && !folder.get().equals(local)) {
                return false;
            }
            statuses.run(name)
                    .or(() -> statuses.runs().stream()
                            .filter(status -> status.state() != RunStatus.State.REFUSED)
                            .filter(status -> folder.map(going -> submitted(going, status))
                                    .orElseGet(() -> status.dataset().equals(lastPart(name))))
                            .reduce((older, newer) -> newer))
                    .ifPresent(status -> run = status.attachedTo().isEmpty() ? status.run() : status.attachedTo());
        }
        if (run.isEmpty()) {
            throw new BadInput("--run: no run, dataset or output folder is named \"" + name
                    + "\". `netloom status` lists the runs.");
        }
        return true;
    }

    /** A local run announces itself before it submits its sweep. A broker that it was given may hold earlier runs. */
    private static boolean submitted(AnnouncedRun going, RunStatus status) {
        return status.submittedMillis() >= going.announced().toEpochMilli();
    }

    /** The services write a dataset into a folder of its name. */
    private static String lastPart(String path) {
        return path.replaceFirst("[/\\\\]+$", "").replaceFirst("^.*[/\\\\]", "");
    }

    Cluster cluster() {
        return cluster;
    }

    /** Empty for all runs. */
    String run() {
        return run;
    }

    String description() {
        String where = local == null ? cluster.bootstrap() : local.out() + " at " + cluster.bootstrap();
        return run.isEmpty() ? where : "run " + run + " of " + where;
    }

    boolean runEnded() {
        return board != null && board.ended(run);
    }

    /** Whether the source was a local run, which has exited. */
    boolean gone() {
        return local != null && !local.alive();
    }

    IOException unreachable(KafkaException cause) {
        return new IOException(
                "Cannot read from the broker at " + cluster.bootstrap() + ": " + Cluster.reason(cause) + ".", cause);
    }

    @Override
    public void close() {
        if (board != null) {
            board.close();
        }
        cluster.close();
    }
}
