package io.netloom.console.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.console.tap.Tail;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.StepHeaders;
import io.netloom.runtime.kafka.Topic;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;

/**
 * Follows a run for one viewer, an episode at a time. It reads only that episode's partition, from the attempt's first
 * event, which the pipeline keeps for its writers: so a viewer who comes late still gets the graph and whole charts.
 */
final class LiveEpisodes implements AutoCloseable {
    private static final Duration FRAME = Duration.ofMillis(40);

    /** An unpaced run has many episodes a second. This keeps the picture legible, and the viewer cheap. */
    private static final Duration SHORTEST_SHOWING = Duration.ofSeconds(2);

    private static final int PROGRESS_LOOKED_BACK = 50_000;

    record Start(EpisodeView episode, List<Integer> running) {}

    private final Sweep sweep;
    private final BooleanSupplier runEnded;
    private final InFlight inFlight;
    private final Tail<Progress> progress;
    private final Tail<Telemetry> steps;

    LiveEpisodes(Cluster cluster, String run, Sweep sweep, BooleanSupplier runEnded) {
        this.sweep = sweep;
        this.runEnded = runEnded;
        inFlight = new InFlight(run);
        progress = new Tail<>(cluster, Topic.PROGRESS, Progress.class);
        steps = new Tail<>(cluster, Topic.STEPS, Telemetry.class);
    }

    void follow(Optional<Integer> preferred, EventStream viewer) throws IOException {
        progress.readLast(PROGRESS_LOOKED_BACK, inFlight);
        long nextShowing = System.nanoTime();
        while (!runEnded.getAsBoolean()) {
            Optional<Progress.Started> attempt = inFlight.choose(preferred);
            if (attempt.isPresent() && System.nanoTime() - nextShowing >= 0) {
                nextShowing = System.nanoTime() + SHORTEST_SHOWING.toNanos();
                show(attempt.get(), viewer);
                inFlight.end(attempt.get().episodeId(), attempt.get().attempt());
            }
            progress.poll(FRAME, record -> true, inFlight);
            viewer.keepAlive();
        }
    }

    private void show(Progress.Started attempt, EventStream viewer) throws IOException {
        byte[] id = attempt.attempt().getBytes(UTF_8);
        var thinning = new Thinning(sweep);
        var running = new TreeSet<>(inFlight.episodes());
        long nextFrame = System.nanoTime();
        boolean over = false;
        steps.seek(attempt.partition(), attempt.offset());
        while (!over) {
            boolean abandoned = !inFlight.has(attempt) || runEnded.getAsBoolean();
            try {
                steps.poll(FRAME, record -> Arrays.equals(id, StepHeaders.attempt(record.headers())), thinning);
                over = thinning.finished() || (abandoned && steps.caughtUp());
            } catch (OffsetOutOfRangeException trimmed) {
                return;
            }
            if (over || System.nanoTime() - nextFrame >= 0) {
                nextFrame = System.nanoTime() + FRAME.toNanos();
                progress.poll(Duration.ZERO, record -> true, inFlight);
                running.addAll(inFlight.episodes());
                send(thinning, List.copyOf(running), viewer);
            }
        }
    }

    private static void send(Thinning thinning, List<Integer> running, EventStream viewer) throws IOException {
        Optional<EpisodeView> layout = thinning.takeLayout();
        if (layout.isPresent()) {
            viewer.send("episode", new Start(layout.get(), running));
        }
        Optional<Thinning.Update> update = thinning.takeUpdate();
        if (update.isPresent()) {
            viewer.send("update", update.get());
        }
        viewer.keepAlive();
    }

    @Override
    public void close() {
        progress.close();
        steps.close();
    }
}
