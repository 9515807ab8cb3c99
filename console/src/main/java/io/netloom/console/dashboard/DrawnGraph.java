package io.netloom.console.dashboard;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import io.netloom.schemas.telemetry.EpisodeHead;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The columns of {@code episodes} that the page draws. The flows are the tracked ones. */
record DrawnGraph(
        short[] edgeU,
        short[] edgeV,
        long[] capacity,
        short[] nodeRole,
        float[] nodeX,
        float[] nodeY,
        short[] flowSink,
        @JsonInclude(Include.NON_NULL) @Nullable RealUnits packets) {

    static DrawnGraph of(EpisodeHead head) {
        EpisodeHead.PacketColumns more = head.packets();
        return new DrawnGraph(
                head.edgeU(),
                head.edgeV(),
                IntStream.range(0, head.edgeU().length)
                        .mapToLong(edge ->
                                more == null ? head.capacity()[edge] : Math.round(more.linkCapacity()[2 * edge]))
                        .toArray(),
                head.nodeRole(),
                head.nodeX(),
                head.nodeY(),
                Arrays.copyOf(head.flowSink(), head.trackedFlows()),
                more == null
                        ? null
                        : RealUnits.of(
                                more.stepS(),
                                more.linkCapacity(),
                                more.nodeBuffer(),
                                new RealUnits.PortQueues(head.edgeU(), head.edgeV(), more.linkQueues()),
                                more.queueBufferPackets(),
                                more.queueBufferBits()));
    }

    /** {@code row} is the episode's alone. */
    static DrawnGraph read(RowRange row, boolean hasRealUnits) throws IOException {
        short[] edgeU = row.shortLists("edge_u").get(0);
        short[] edgeV = row.shortLists("edge_v").get(0);
        return new DrawnGraph(
                edgeU,
                edgeV,
                hasRealUnits
                        ? Arrays.stream(row.doubleLists("capacity").get(0))
                                .mapToLong(Math::round)
                                .toArray()
                        : Arrays.stream(row.intLists("capacity").get(0))
                                .asLongStream()
                                .toArray(),
                row.shortLists("node_role").get(0),
                row.floatLists("node_x").get(0),
                row.floatLists("node_y").get(0),
                Arrays.copyOf(row.shortLists("flow_sink").get(0), row.ints("tracked_flows")[0]),
                hasRealUnits
                        ? RealUnits.of(
                                row.doubles("step_s").get(0),
                                row.doubleLists("link_capacity").get(0),
                                row.intLists("node_buffer").get(0),
                                new RealUnits.PortQueues(
                                        edgeU,
                                        edgeV,
                                        row.shortLists("link_queues").get(0)),
                                row.longLists("queue_buffer_packets").get(0),
                                row.longLists("queue_buffer_bits").get(0))
                        : null);
    }
}
