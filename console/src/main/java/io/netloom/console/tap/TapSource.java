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
        AnnouncedRun local = address.isPresent() ? null : awaitLocal(new LocalRuns(environment), notices);
        var source = new TapSource(
                Cluster.at(local == null ? address.orElseThrow() : local.bootstrap(), environment), local);
        try {
            if (!run.isEmpty()) {
                source.choose(run);
            }
            return source;
        } catch (IOException | InterruptedException | RuntimeException e) {
            source.close();
            throw e;
        }
    }

    private static AnnouncedRun awaitLocal(LocalRuns runs, Consumer<String> notices)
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
        for (AnnouncedRun other : going.subList(1, going.size())) {
            notices.accept("An older run, into " + other.out() + ", is at --bootstrap " + other.bootstrap() + ".");
        }
        return going.get(0);
    }

    private void choose(String name) throws IOException, InterruptedException {
        var statuses = new StatusBoard(cluster);
        board = statuses;
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        if (!statuses.awaitCaughtUp(PATIENCE)) {
            throw new IOException("No netloom service answers at " + cluster.bootstrap() + ".");
        }
        for (long seen = -1; run.isEmpty() && deadline - System.nanoTime() > 0; ) {
            seen = statuses.awaitChange(seen, LOOK);
            statuses.run(name)
                    .or(() -> statuses.runs().stream()
                            .filter(status ->
                                    status.dataset().equals(name) && status.state() != RunStatus.State.REFUSED)
                            .reduce((older, newer) -> newer))
                    .ifPresent(status -> run = status.attachedTo().isEmpty() ? status.run() : status.attachedTo());
        }
        if (run.isEmpty()) {
            throw new BadInput("--run: no run or dataset is named \"" + name + "\". `netloom status` lists them.");
        }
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
