package io.netloom.model.slotted;

import io.netloom.model.KeptTelemetry;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.FlowPaths;
import io.netloom.schemas.telemetry.FlowSummaries;
import io.netloom.schemas.telemetry.RouterSummary;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** Keeps the output of an episode of the slotted engine. */
final class Recording extends KeptTelemetry {

    EpisodeHead head() {
        return (EpisodeHead) all.get(0);
    }

    List<TopologyEvents.Row> events() {
        return of(TopologyEvents.class).stream()
                .flatMap(e -> e.events().stream())
                .toList();
    }

    List<Step> steps(String router) {
        return of(Step.class).stream().filter(s -> s.router().equals(router)).toList();
    }

    Step step(int step) {
        return of(Step.class).get(step);
    }

    int[] series(ToIntFunction<Step> column) {
        return of(Step.class).stream().mapToInt(column).toArray();
    }

    List<FlowSummaries.Row> flows() {
        return of(FlowSummaries.class).stream().flatMap(s -> s.flows().stream()).toList();
    }

    RouterSummary summary() {
        return of(RouterSummary.class).get(0);
    }

    /** Each path that a flow had, as in "10: [0, 2, 3]" for one that was new at step 10. */
    List<String> paths(int flow) {
        return of(FlowPaths.class).stream()
                .flatMap(event -> event.paths().stream()
                        .filter(row -> row.flow() == flow)
                        .map(row -> event.step() + ": " + Arrays.toString(row.path())))
                .toList();
    }
}
