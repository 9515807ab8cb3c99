package io.netloom.console.dashboard;

import io.netloom.console.tap.SubmittedSweeps;
import io.netloom.mlready.Caches;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.StatusBoard;
import io.netloom.runtime.submit.Submissions;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.control.RunStatus;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import io.netloom.sweep.document.TextFile;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The dashboard's side of a cluster: how its runs stand, and the requests that start, stop and show them. */
final class Pipeline implements AutoCloseable {
    private static final Duration FIRST_READ = Duration.ofSeconds(3);
    private static final Duration BROKER_WAIT = Duration.ofSeconds(20);
    private static final int ENDED_RUNS_SHOWN = 20;

    /** The name of a submitted text in messages, and its dataset's if it gives none. */
    private static final String SOURCE = "sweep";

    record Accepted(String run, String dataset, List<String> warnings) {}

    private final long readBy = System.nanoTime() + FIRST_READ.toNanos();
    private final Cluster cluster;
    private final boolean takesSweeps;
    private final StatusBoard board;
    private final ThroughputProbe pulse;

    Pipeline(Cluster cluster, boolean takesSweeps) {
        this.cluster = cluster;
        this.takesSweeps = takesSweeps;
        board = new StatusBoard(cluster);
        pulse = new ThroughputProbe(cluster);
    }

    boolean takesSweeps() {
        return takesSweeps;
    }

    ThroughputProbe.Reading pulse() {
        return pulse.read();
    }

    /** The active runs and then the last few that ended, each newest first. */
    List<RunStatus> runs() throws InterruptedException {
        List<RunStatus> runs = new ArrayList<>(board().runs());
        Collections.reverse(runs);
        return Stream.concat(
                        runs.stream().filter(run -> !run.state().ended()),
                        runs.stream().filter(run -> run.state().ended()).limit(ENDED_RUNS_SHOWN))
                .toList();
    }

    Accepted submit(byte[] text, Optional<String> pace) throws IOException {
        if (!takesSweeps) {
            throw new Refusal(
                    409, "This pipeline makes one dataset. `netloom serve` takes sweeps for running services.");
        }
        Sweep sweep = SweepFile.parse(TextFile.decode(text, SOURCE, "sweep file"), SOURCE);
        List<String> warnings = Stream.concat(sweep.warnings().stream(), Caches.check(sweep).stream())
                .toList();
        double stepsPerSecond = pace.map(Pipeline::pace).orElse(0.0);
        try (var submissions = new Submissions(cluster)) {
            return new Accepted(submissions.submit(sweep, stepsPerSecond), sweep.name(), warnings);
        }
    }

    Accepted cancel(String run) throws IOException, InterruptedException {
        RunStatus status = status(run);
        if (!status.state().ended()) {
            try (var submissions = new Submissions(cluster)) {
                submissions.cancel(status);
            }
        }
        return new Accepted(status.run(), status.dataset(), List.of());
    }

    Viewers.Feed watch(String id, Optional<Integer> episode) throws InterruptedException {
        String run = status(id).run();
        return viewer -> {
            if (!board.ended(run)) {
                try (var live =
                        new LiveEpisodes(cluster, run, SubmittedSweeps.of(cluster, run), () -> board.ended(run))) {
                    live.follow(episode, viewer);
                }
            }
            viewer.send("end", Map.of());
        };
    }

    /** The run with this id, or the one that it was attached to. A run just submitted may take a moment to appear. */
    private RunStatus status(String run) throws InterruptedException {
        if (!board.awaitCaughtUp(BROKER_WAIT)) {
            throw new Refusal(503, "Cannot read the runs' status from Kafka at " + cluster.bootstrap() + ".");
        }
        long deadline = System.nanoTime() + FIRST_READ.toNanos();
        for (long seen = -1; board.run(run).isEmpty() && deadline - System.nanoTime() > 0; ) {
            seen = board.awaitChange(seen, Duration.ofMillis(100));
        }
        RunStatus status = board.run(run).orElseThrow(() -> Refusal.notFound("There is no run \"" + run + "\"."));
        return board.run(status.attachedTo()).orElse(status);
    }

    /** Just after a start, an empty board would tell a page that its run had vanished. */
    private StatusBoard board() throws InterruptedException {
        board.awaitCaughtUp(Duration.ofNanos(readBy - System.nanoTime()));
        return board;
    }

    private static double pace(String text) {
        try {
            return Submissions.checkPace(Double.parseDouble(text));
        } catch (NumberFormatException e) {
            throw new BadInput("pace: \"" + text + "\" is not a number of steps a second.", e);
        }
    }

    @Override
    public void close() {
        board.close();
        pulse.close();
    }
}
