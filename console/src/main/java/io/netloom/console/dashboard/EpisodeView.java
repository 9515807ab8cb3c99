package io.netloom.console.dashboard;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.TopologyEvents;
import io.netloom.sweep.Sweep;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All that the page needs of an episode before its steps. */
record EpisodeView(
        @JsonUnwrapped Factors factors,
        @JsonUnwrapped DrawnGraph graph,
        List<String> routers,
        List<String> fieldRouters,
        int steps,
        @JsonInclude(Include.NON_NULL) @Nullable Integer bufferSteps,
        int stepsPerPoint,
        int stepsPerPage,
        List<TopologyEvents.Row> events) {

    /** Columns of {@code episodes}. The flows are the tracked ones. */
    record DrawnGraph(
            short[] edgeU,
            short[] edgeV,
            long[] capacity,
            float[] nodeX,
            float[] nodeY,
            short[] flowSink,
            @JsonInclude(Include.NON_NULL) @Nullable RealUnits packets) {
        static DrawnGraph of(EpisodeHead head) {
            short[] sinks = Arrays.copyOf(head.flowSink(), head.trackedFlows());
            EpisodeHead.PacketColumns more = head.packets();
            RealUnits real = more == null ? null : new RealUnits(more.stepS(), more.linkCapacity(), more.nodeBuffer());
            long[] capacity = IntStream.range(0, head.edgeU().length)
                    .mapToLong(edge -> more == null ? head.capacity()[edge] : Math.round(more.linkCapacity()[2 * edge]))
                    .toArray();
            return new DrawnGraph(head.edgeU(), head.edgeV(), capacity, head.nodeX(), head.nodeY(), sinks, real);
        }
    }

    /** The packet engine's columns of {@code episodes}. */
    record RealUnits(double stepS, double[] linkCapacity, int[] nodeBuffer) {}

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
