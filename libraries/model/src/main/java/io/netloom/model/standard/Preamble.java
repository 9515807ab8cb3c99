package io.netloom.model.standard;

import io.netloom.model.load.Playlist;
import io.netloom.model.topology.Blueprint;
import io.netloom.model.traffic.Demands;
import io.netloom.model.traffic.Rates;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an episode before its first step: the graph, the flows, the events and any matrices.
 *
 * @param totalCapacity the sum of the edges' capacities, in the unit of {@code rates}
 * @param packets the packet engine's columns, which take the place of the graph's capacities and latencies
 */
public record Preamble(
        EpisodeSpec spec,
        Blueprint graph,
        Demands demands,
        Rates rates,
        double totalCapacity,
        EpisodeHead.@Nullable PacketColumns packets) {
    public void report(
            String run,
            Iterator<TopologyEvents.Row> events,
            @Nullable Playlist playlist,
            Consumer<Telemetry> listener) {
        listener.accept(head(run));
        while (events.hasNext()) {
            List<TopologyEvents.Row> rows = new ArrayList<>();
            while (events.hasNext() && rows.size() < TopologyEvents.MOST) {
                rows.add(events.next());
            }
            listener.accept(new TopologyEvents(run, spec.episodeId(), rows));
        }
        if (playlist != null) {
            playlist.report(run, listener);
        }
    }

    private EpisodeHead head(String run) {
        double totalRate = 0;
        for (float rate : rates.mean()) {
            totalRate += rate;
        }
        return new EpisodeHead(
                run,
                spec.episodeId(),
                ColumnRange.int16("cell_id", spec.cellId()),
                ColumnRange.int16("replicate", spec.replicate()),
                spec.split(),
                spec.topology().name(),
                spec.topology().size(),
                spec.traffic().name(),
                spec.load().name(),
                spec.dynamics().name(),
                Math.min(spec.telemetry().trackedFlows(), demands.flows()),
                spec.steps(),
                ColumnRange.int16("field_stride", spec.telemetry().fieldStride()),
                (float) (totalRate / totalCapacity),
                (float) totalCapacity,
                ColumnRange.int16("edge_u", graph.edgeU()),
                ColumnRange.int16("edge_v", graph.edgeV()),
                packets == null ? ColumnRange.int16("capacity", graph.capacity()) : new short[0],
                packets == null ? ColumnRange.int16("latency", graph.latency()) : new short[0],
                ColumnRange.int16("node_role", graph.role()),
                graph.x(),
                graph.y(),
                ColumnRange.int16("flow_source", demands.source()),
                ColumnRange.int16("flow_sink", demands.sink()),
                rates.mean(),
                rates.idle(),
                rates.burst(),
                (float) rates.profile().pIdleToBurst(),
                (float) rates.profile().pBurstToIdle(),
                packets);
    }
}
