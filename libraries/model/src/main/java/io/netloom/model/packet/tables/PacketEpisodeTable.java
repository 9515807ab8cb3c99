package io.netloom.model.packet.tables;

import static io.netloom.model.table.ColumnAxis.EDGE;
import static io.netloom.model.table.ColumnAxis.FREE;
import static io.netloom.model.table.ColumnAxis.NODE;
import static io.netloom.model.table.ColumnSpec.column;
import static io.netloom.model.table.ColumnType.FLOAT32;
import static io.netloom.model.table.ColumnType.FLOAT64;
import static io.netloom.model.table.ColumnType.INT32;
import static io.netloom.model.table.ColumnType.INT64;
import static io.netloom.model.table.ColumnType.INT8;
import static io.netloom.model.table.ColumnUnit.BITS;
import static io.netloom.model.table.ColumnUnit.BITS_PER_SECOND;
import static io.netloom.model.table.ColumnUnit.PACKETS;
import static io.netloom.model.table.ColumnUnit.SECONDS;
import static java.util.Objects.requireNonNull;

import io.netloom.model.standard.EpisodeTables;
import io.netloom.model.table.ColumnAxis;
import io.netloom.model.table.EpisodeAudit;
import io.netloom.model.table.StoredRow;
import io.netloom.model.table.TableBuilder;
import io.netloom.schemas.telemetry.EpisodeHead;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The table {@code episodes}, with the links, ports and flows in real units. */
final class PacketEpisodeTable {
    private PacketEpisodeTable() {}

    static TableBuilder<EpisodeHead> episodes() {
        return EpisodeTables.episodes(BITS_PER_SECOND, "rate", PacketEpisodeTable::addEdges)
                .precise(
                        column("step_s", FLOAT64, "the length of a step").in(SECONDS),
                        head -> more(head).stepS())
                .preciseList(
                        column(
                                        "link_capacity",
                                        FLOAT64,
                                        "each link's rate: link 2e is edge e from edge_u to edge_v, and 2e + 1 is the way back")
                                .by(ColumnAxis.LINK)
                                .in(BITS_PER_SECOND),
                        head -> more(head).linkCapacity())
                .preciseList(
                        column("link_latency", FLOAT64, "each link's propagation delay")
                                .by(ColumnAxis.LINK)
                                .in(SECONDS),
                        head -> more(head).linkLatency())
                .integers(
                        column(
                                        "link_scheduler",
                                        INT8,
                                        "0 for fifo, 1 for priority, 2 for virtual_clock, 3 for wfq, 4 for drr")
                                .by(ColumnAxis.LINK),
                        head -> more(head).linkScheduler())
                .integers(
                        column("link_queues", INT8, "how many queues each link's port has")
                                .by(ColumnAxis.LINK),
                        head -> more(head).linkQueues())
                .longs(
                        column("link_quantum_bits", INT64, "the quantum of a drr port, or 0")
                                .by(ColumnAxis.LINK)
                                .in(BITS),
                        head -> more(head).linkQuantumBits())
                .reals(
                        column(
                                        "queue_share",
                                        FLOAT32,
                                        "each queue's weight over those of its port, or NaN if it has none; link after link")
                                .by(FREE),
                        head -> more(head).queueShare())
                .longs(
                        column(
                                        "queue_buffer_packets",
                                        INT64,
                                        "each queue's buffer, or 0 if that is in bits; link after link")
                                .by(FREE)
                                .in(PACKETS),
                        head -> more(head).queueBufferPackets())
                .longs(
                        column(
                                        "queue_buffer_bits",
                                        INT64,
                                        "each queue's buffer, or 0 if that is in packets; link after link")
                                .by(FREE)
                                .in(BITS),
                        head -> more(head).queueBufferBits())
                .ints(
                        column(
                                        "node_buffer",
                                        INT32,
                                        "the sum of each node's buffers, where one in bits counts by packets of the mean size")
                                .by(NODE)
                                .in(PACKETS),
                        head -> more(head).nodeBuffer())
                .integers(
                        column("flow_class", INT8, "each flow's class, from 0").by(ColumnAxis.FLOW),
                        head -> more(head).flowClass())
                .reals(
                        column("flow_mean_packet_bits", FLOAT32, "each flow's mean packet size")
                                .by(ColumnAxis.FLOW)
                                .in(BITS),
                        head -> more(head).flowMeanPacketBits())
                .integers(
                        column("flow_arrivals", INT8, "0 for poisson, 1 for constant, 2 for on_off, 3 for mmpp")
                                .by(ColumnAxis.FLOW),
                        head -> more(head).flowArrivals())
                .reals(
                        column("flow_mean_on", FLOAT32, "the mean period for which an on_off flow sends, or 0")
                                .by(ColumnAxis.FLOW)
                                .in(SECONDS),
                        head -> more(head).flowMeanOn())
                .reals(
                        column("flow_mean_off", FLOAT32, "the mean period for which an on_off flow is silent, or 0")
                                .by(ColumnAxis.FLOW)
                                .in(SECONDS),
                        head -> more(head).flowMeanOff())
                .check(PacketEpisodeTable::listsEveryQueue)
                .bytesPerRow(size -> 14.0 * size.nodes() + 14.0 * size.flows() + 6.0 * size.edges());
    }

    private static void addEdges(TableBuilder<EpisodeHead> table) {
        table.preciseList(
                        column(
                                        "capacity",
                                        FLOAT64,
                                        "each edge's rate from edge_u to edge_v. Only a scenario file can give the way back another")
                                .by(EDGE)
                                .in(BITS_PER_SECOND),
                        head -> forwards(more(head).linkCapacity()))
                .preciseList(
                        column("latency", FLOAT64, "each edge's propagation delay from edge_u to edge_v")
                                .by(EDGE)
                                .in(SECONDS),
                        head -> forwards(more(head).linkLatency()));
    }

    private static EpisodeHead.PacketColumns more(EpisodeHead head) {
        return requireNonNull(head.packets());
    }

    private static double[] forwards(double[] byLink) {
        return IntStream.range(0, byLink.length / 2)
                .mapToDouble(edge -> byLink[2 * edge])
                .toArray();
    }

    private static void listsEveryQueue(StoredRow row, EpisodeAudit episode) {
        int queues = Arrays.stream(row.getInts("link_queues")).sum();
        for (String list : List.of("queue_share", "queue_buffer_packets", "queue_buffer_bits")) {
            if (row.getDoubles(list).length != queues) {
                throw row.broken(list + " has " + row.getDoubles(list).length + " values, not " + queues);
            }
        }
    }
}
