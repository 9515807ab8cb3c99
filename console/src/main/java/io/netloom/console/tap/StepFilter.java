package io.netloom.console.tap;

import io.netloom.schemas.BadInput;
import io.netloom.schemas.telemetry.StepEvent;
import io.netloom.sweep.document.Words;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Which steps a tap prints. An empty {@code run}, or an empty set, means all. */
record StepFilter(String run, Set<Integer> episodes, Set<String> routers, int every) implements Predicate<StepEvent> {

    @Override
    public boolean test(StepEvent step) {
        return (run.isEmpty() || run.equals(step.run()))
                && (episodes.isEmpty() || episodes.contains(step.episodeId()))
                && (routers.isEmpty() || routers.contains(step.router()))
                && step.step() % every == 0;
    }

    /** The allowed name that {@code given} spells, in any letter case and with {@code -} or {@code _}. */
    static String oneOf(String option, String given, List<String> allowed) {
        String name = Words.fold(given.strip());
        if (!allowed.contains(name)) {
            throw new BadInput(option + ": unknown value " + Words.quote(given) + ". " + Words.suggest(name, allowed));
        }
        return name;
    }
}
