package io.netloom.console.dashboard;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.TopologyEvents;
import io.netloom.sweep.Sweep;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the page needs of an episode before its steps. */
record EpisodeView(
        @JsonUnwrapped Factors factors,
        @JsonUnwrapped DrawnGraph graph,
        List<String> nodeNames,
        List<String> routers,
        List<String> fieldRouters,
        int steps,
        @JsonInclude(Include.NON_NULL) @Nullable Integer bufferSteps,
        int stepsPerPoint,
        int stepsPerPage,
        List<TopologyEvents.Row> events) {

    private static final int VALUES_PER_PAGE = 400_000;
    private static final int MOST_STEPS_PER_PAGE = 500;

    static EpisodeView of(Sweep sweep, int episode, DrawnGraph graph, List<TopologyEvents.Row> events) {
        EpisodeSpec spec = sweep.plan().episode(episode);
        return new EpisodeView(
                Factors.of(spec),
                graph,
                NodeNames.of(sweep, spec, graph.nodeRole()),
                sweep.routers(),
                sweep.plan().outline(episode).routers().stream()
                        .filter(RouterTraits::hasField)
                        .map(RouterTraits::name)
                        .toList(),
                sweep.steps(),
                graph.packets() == null ? sweep.network().bufferSteps() : null,
                ChartSeries.stepsPerPoint(sweep.steps()),
                stepsPerPage(sweep, graph),
                events);
    }

    static int stepsPerPage(Sweep sweep, DrawnGraph graph) {
        long nodes = graph.nodeX().length;
        long field = nodes * graph.flowSink().length / sweep.telemetry().fieldStride();
        long valuesPerStep = 2 * nodes + (graph.packets() == null ? 2L : 6L) * graph.edgeU().length + field;
        return (int) Math.max(1, Math.min(MOST_STEPS_PER_PAGE, VALUES_PER_PAGE / valuesPerStep));
    }
}
