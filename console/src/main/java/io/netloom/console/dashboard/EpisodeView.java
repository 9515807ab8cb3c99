package io.netloom.console.dashboard;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.TopologyEvents;
import io.netloom.sweep.Sweep;
import java.util.Arrays;
import java.util.List;

/** All that the page needs of an episode before its steps. */
record EpisodeView(
        @JsonUnwrapped Factors factors,
        @JsonUnwrapped DrawnGraph graph,
        List<String> routers,
        List<String> fieldRouters,
        int steps,
        int bufferSteps,
        int stepsPerPoint,
        int stepsPerPage,
        List<TopologyEvents.Row> events) {

    /** Columns of {@code episodes}. The flows are the tracked ones. */
    record DrawnGraph(short[] edgeU, short[] edgeV, short[] capacity, float[] nodeX, float[] nodeY, short[] flowSink) {
        static DrawnGraph of(EpisodeHead head) {
            short[] sinks = Arrays.copyOf(head.flowSink(), head.trackedFlows());
            return new DrawnGraph(head.edgeU(), head.edgeV(), head.capacity(), head.nodeX(), head.nodeY(), sinks);
        }
    }

    private static final int VALUES_PER_PAGE = 400_000;
    private static final int MOST_STEPS_PER_PAGE = 500;

    static EpisodeView of(Sweep sweep, int episode, DrawnGraph graph, List<TopologyEvents.Row> events) {
        return new EpisodeView(
                Factors.of(sweep.plan().episode(episode)),
                graph,
                sweep.routers(),
                sweep.plan().outline(episode).routers().stream()
                        .filter(RouterTraits::hasField)
                        .map(RouterTraits::name)
                        .toList(),
                sweep.steps(),
                sweep.network().bufferSteps(),
                ChartSeries.stepsPerPoint(sweep.steps()),
                stepsPerPage(sweep, graph),
                events);
    }

    static int stepsPerPage(Sweep sweep, DrawnGraph graph) {
        long nodes = graph.nodeX().length;
        long field = nodes * graph.flowSink().length / sweep.telemetry().fieldStride();
        long valuesPerStep = 2 * (nodes + graph.edgeU().length) + field;
        return (int) Math.max(1, Math.min(MOST_STEPS_PER_PAGE, VALUES_PER_PAGE / valuesPerStep));
    }
}
