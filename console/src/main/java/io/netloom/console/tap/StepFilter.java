package io.netloom.console.tap;

import io.netloom.schemas.telemetry.StepEvent;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.sweep.document.Words;
import java.util.Set;
import java.util.function.Predicate;

/** Which steps a tap prints. An empty {@code run}, or an empty set, means all. The {@code routers} are folded. */
record StepFilter(String run, Set<Integer> episodes, Set<String> routers, int every) implements Predicate<StepEvent> {

    @Override
    public boolean test(StepEvent step) {
        return wantsEpisodeOf(step)
                && (routers.isEmpty() || routers.contains(Words.fold(step.router())))
                && step.step() % every == 0;
    }

    boolean wantsEpisodeOf(Telemetry event) {
        return (run.isEmpty() || run.equals(event.run()))
                && (episodes.isEmpty() || episodes.contains(event.episodeId()));
    }
}
