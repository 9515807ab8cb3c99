package io.netloom.console.dashboard;

import io.netloom.schemas.control.Progress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The attempts that a run's simulators are at, as {@code progress} tells of them. */
final class InFlight implements Consumer<Progress> {
    private final String run;

    /** By episode, in the order of their starts. */
    private final Map<Integer, Progress.Started> attempts = new LinkedHashMap<>();

    InFlight(String run) {
        this.run = run;
    }

    @Override
    public void accept(Progress progress) {
        if (!progress.run().equals(run)) {
            return;
        }
        if (progress instanceof Progress.Started started) {
            attempts.remove(started.episodeId());
            attempts.put(started.episodeId(), started);
        } else if (progress instanceof Progress.Finished finished) {
            attempts.remove(finished.episodeId());
        } else if (progress instanceof Progress.Failed failed) {
            end(failed.episodeId(), failed.attempt());
        } else if (progress instanceof Progress.HandedBack handedBack) {
            end(handedBack.episodeId(), handedBack.attempt());
        }
    }

    void end(int episode, String attempt) {
        attempts.computeIfPresent(episode, (id, started) -> started.attempt().equals(attempt) ? null : started);
    }

    /** The preferred episode's attempt, or else the one that started last and so has the longest to go. */
    Optional<Progress.Started> choose(Optional<Integer> preferred) {
        return preferred.map(attempts::get).or(() -> attempts.values().stream().reduce((earlier, later) -> later));
    }

    boolean has(Progress.Started attempt) {
        return attempt.equals(attempts.get(attempt.episodeId()));
    }

    List<Integer> episodes() {
        return attempts.keySet().stream().sorted().toList();
    }
}
