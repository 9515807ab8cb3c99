package io.netloom.console.pipeline;

import io.netloom.console.terminal.ProgressBar;
import io.netloom.schemas.control.RunStatus;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Shows a run's episodes, shards, events a second and time left. */
final class RunProgress implements AutoCloseable {
    /** Every run waits for a moment now and then. */
    private static final Duration WAIT_WORTH_A_NOTE = Duration.ofSeconds(5);

    private final ProgressBar bar;
    private @Nullable RunStatus first;
    private String problem = "";
    private long problemSince;
    private boolean noted;

    RunProgress(PrintWriter err) {
        bar = new ProgressBar(err);
    }

    void show(RunStatus status) {
        noteProblem(status);
        if (status.state() == RunStatus.State.OPENING || status.state() == RunStatus.State.REFUSED) {
            return;
        }
        if (first == null) {
            first = status;
            if (status.episodesResumed() > 0) {
                bar.note("Resuming: " + status.episodesResumed() + " of " + status.episodesPlanned()
                        + " episodes are already there.");
            }
        }
        bar.show((double) status.episodesDone() / status.episodesPlanned(), line(first, status));
    }

    private void noteProblem(RunStatus status) {
        if (!status.problem().equals(problem)) {
            problem = status.problem();
            problemSince = System.nanoTime();
            noted = problem.isEmpty();
        }
        if (!noted
                && !problem.isEmpty()
                && (status.blocked() || System.nanoTime() - problemSince > WAIT_WORTH_A_NOTE.toNanos())) {
            noted = true;
            bar.note(problem);
        }
    }

    /** Rates are over the time since {@code first}, by the ledger's clock. */
    static String line(RunStatus first, RunStatus now) {
        var line = new StringBuilder(String.format(
                Locale.ROOT,
                "%d/%d episodes, %d/%d shards",
                now.episodesDone(),
                now.episodesPlanned(),
                now.shardsCommitted(),
                now.shardsPlanned()));
        double seconds = (now.updatedMillis() - first.updatedMillis()) / 1000.0;
        int done = now.episodesDone() - first.episodesDone();
        if (seconds > 0 && done > 0) {
            line.append(String.format(Locale.ROOT, ", %,.0f events/s", (now.events() - first.events()) / seconds));
            long left = Math.round(seconds / done * (now.episodesPlanned() - now.episodesDone()));
            if (now.state() == RunStatus.State.RUNNING) {
                line.append(String.format(Locale.ROOT, ", %d:%02d left", left / 60, left % 60));
            }
        }
        return now.state() == RunStatus.State.CACHING ? line + ", finishing caches" : line.toString();
    }

    @Override
    public void close() {
        bar.close();
    }
}
