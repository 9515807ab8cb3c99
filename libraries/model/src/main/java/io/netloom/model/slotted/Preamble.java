package io.netloom.model.slotted;

import io.netloom.model.topology.Blueprint;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Reports what is known before the first step: the graph, the flows and the events. */
final class Preamble {
    private Preamble() {}

    static void report(Scenario scenario, Consumer<Telemetry> listener) {
        listener.accept(head(scenario));
        Iterator<TopologyEvents.Row> events = scenario.events().get();
        while (events.hasNext()) {
            List<TopologyEvents.Row> rows = new ArrayList<>();
            while (events.hasNext() && rows.size() < TopologyEvents.MOST) {
                rows.add(events.next());
            }
            listener.accept(new TopologyEvents(scenario.run(), scenario.spec().episodeId(), rows));
        }
    }

    private static EpisodeHead head(Scenario scenario) {
        EpisodeSpec spec = scenario.spec();
        Blueprint graph = scenario.graph().blueprint();
        double totalCapacity =
                (double) Arrays.stream(graph.capacity()).asLongStream().sum();
        double totalRate = 0;
        for (float rate : scenario.rates().mean()) {
            totalRate += rate;
        }
        return new EpisodeHead(
                scenario.run(),
                spec.episodeId(),
                ColumnRange.int16("cell_id", spec.cellId()),
                ColumnRange.int16("replicate", spec.replicate()),
                spec.split(),
                spec.topology().name(),
                spec.topology().size(),
                spec.traffic().name(),
                spec.load().name(),
                spec.dynamics().name(),
                scenario.trackedFlows(),
                spec.steps(),
                ColumnRange.int16("field_stride", spec.telemetry().fieldStride()),
                (float) (totalRate / totalCapacity),
                (float) totalCapacity,
                ColumnRange.int16("edge_u", graph.edgeU()),
                ColumnRange.int16("edge_v", graph.edgeV()),
                ColumnRange.int16("capacity", graph.capacity()),
                ColumnRange.int16("latency", graph.latency()),
                ColumnRange.int16("node_role", graph.role()),
                graph.x(),
                graph.y(),
                ColumnRange.int16("flow_source", scenario.demands().source()),
                ColumnRange.int16("flow_sink", scenario.demands().sink()),
                scenario.rates().mean(),
                scenario.rates().idle(),
                scenario.rates().burst(),
                (float) spec.traffic().pIdleToBurst(),
                (float) spec.traffic().pBurstToIdle());
    }
}
