package io.netloom.console.dashboard;

import io.netloom.console.tap.SubmittedSweeps;
import io.netloom.dataset.Dataset;
import io.netloom.mlready.Caches;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.submit.Submissions;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.control.RunStatus;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import io.netloom.sweep.document.TextFile;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The dashboard's side of a cluster: the requests that start, stop and show its runs. */
final class Pipeline implements AutoCloseable {
    /** The name of a submitted text in messages, and its dataset's if it gives none. */
    private static final String SOURCE = "sweep";

    record Accepted(String run, String dataset, List<String> warnings) {}

    private final Cluster cluster;
    private final boolean takesSweeps;
    private final Datasets datasets;
    private final ClusterWatch watch;

    Pipeline(Cluster cluster, boolean takesSweeps, Datasets datasets) {
        this.cluster = cluster;
        this.takesSweeps = takesSweeps;
        this.datasets = datasets;
        watch = new ClusterWatch(cluster);
    }

    boolean takesSweeps() {
        return takesSweeps;
    }

    ClusterWatch.Sight look() throws InterruptedException {
        return watch.look();
    }

    Accepted submit(byte[] text, Optional<String> pace) throws IOException {
        checkTakesSweeps();
        Sweep sweep = SweepFile.parse(TextFile.decode(text, SOURCE, "sweep file"), SOURCE);
        List<String> warnings = Stream.concat(sweep.warnings().stream(), Caches.check(sweep).stream())
                .toList();
        return start(sweep, pace.map(Pipeline::pace).orElse(0.0), warnings);
    }

    /** Submits the run's sweep again, at its pace. */
    Accepted resumeRun(String id) throws IOException, InterruptedException {
        checkTakesSweeps();
        RunView run = watch.find(id);
        return start(sweepOf(run), Objects.requireNonNullElse(run.pace(), 0.0), List.of());
    }

    /** Submits the sweep that the dataset holds. */
    Accepted resumeDataset(String name) throws IOException {
        checkTakesSweeps();
        return start(storedSweep(datasets.open(name), name), 0, List.of());
    }

    Accepted cancel(String id) throws IOException, InterruptedException {
        RunView run = watch.find(id);
        if (!run.ended()) {
            try (var submissions = new Submissions(cluster)) {
                submissions.cancel(run.status());
            }
        }
        return new Accepted(run.status().run(), run.status().dataset(), List.of());
    }

    SweepText sweepText(String id) throws IOException, InterruptedException {
        return SweepText.of(sweepOf(watch.find(id)));
    }

    Viewers.Feed watch(String id, Optional<Integer> episode) throws InterruptedException {
        String run = watch.find(id).status().run();
        return viewer -> {
            if (!watch.hasEnded(run)) {
                try (var live =
                        new LiveEpisodes(cluster, run, SubmittedSweeps.of(cluster, run), () -> watch.hasEnded(run))) {
                    live.follow(episode, viewer);
                }
            }
            viewer.send("end", Map.of());
        };
    }

    private Accepted start(Sweep sweep, double pace, List<String> warnings) throws IOException {
        try (var submissions = new Submissions(cluster)) {
            return new Accepted(submissions.submit(sweep, pace), sweep.name(), warnings);
        }
    }

    /** The broker drops a large sweep when its run ends. If the run opened its dataset, the sweep is there. */
    private Sweep sweepOf(RunView run) throws IOException {
        RunStatus status = run.status();
        Optional<Sweep> sweep = run.lost() ? Optional.empty() : SubmittedSweeps.find(cluster, status.run());
        if (sweep.isEmpty() && run.hasOpenedItsDataset()) {
            sweep = datasets.find(status.dataset()).map(dataset -> storedSweep(dataset, status.dataset()));
        }
        return sweep.orElseThrow(() -> Refusal.notFound("The broker no longer has the sweep of run " + status.run()
                + ", and no dataset here holds it. Submit it again."));
    }

    /** The services would write the sweep of a folder that was renamed somewhere else. */
    private static Sweep storedSweep(Dataset dataset, String folder) {
        String name = dataset.sweep().name();
        if (!name.equals(folder)) {
            throw new Refusal(
                    409,
                    "The folder \"" + folder + "\" holds the sweep \"" + name
                            + "\". Services write only to the folder that has their sweep's name, so rename it first.");
        }
        return dataset.sweep();
    }

    private void checkTakesSweeps() {
        if (!takesSweeps) {
            throw new Refusal(
                    409, "This pipeline makes one dataset. `netloom serve` takes sweeps for running services.");
        }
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
        watch.close();
    }
}
