package io.netloom.model.packet.tables;

import static io.netloom.model.standard.SharedColumns.DELIVERED_BITS;
import static io.netloom.model.standard.SharedColumns.LOAD_UV;
import static io.netloom.model.standard.SharedColumns.LOAD_VU;
import static io.netloom.model.standard.SharedColumns.NODE_DROPPED;
import static io.netloom.model.standard.SharedColumns.QUEUE_DEPTH;
import static io.netloom.model.table.ColumnAxis.EDGE;
import static io.netloom.model.table.ColumnSpec.column;
import static io.netloom.model.table.ColumnType.INT32;
import static io.netloom.model.table.ColumnType.INT64;
import static io.netloom.model.table.ColumnUnit.BITS;
import static io.netloom.model.table.ColumnUnit.PACKETS;
import static io.netloom.model.table.ColumnUnit.SECONDS;

import io.netloom.model.standard.CommonStepTables;
import io.netloom.model.table.TableBuilder;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.telemetry.PacketStep;

/** The tables of what happens step by step. */
final class PacketStepTables {
    private PacketStepTables() {}

    static TableBuilder<PacketStep> network() {
        return CommonStepTables.network(PacketStep.class, SECONDS)
                .ints(QUEUE_DEPTH.as(INT32), PacketStep::queueDepth)
                .ints(NODE_DROPPED.as(INT32), PacketStep::nodeDropped)
                .integer(DELIVERED_BITS, PacketStep::deliveredBits)
                .bytesPerRow(size -> 20 + 0.6 * size.nodes());
    }

    static TableBuilder<PacketStep> links() {
        return CommonStepTables.byStep(TableNames.LINK_TELEMETRY, PacketStep.class)
                .ints(LOAD_UV.as(INT32), PacketStep::loadUv)
                .ints(LOAD_VU.as(INT32), PacketStep::loadVu)
                .longs(
                        column("bits_uv", INT64, "bits put on each edge, parts of packets too, from edge_u to edge_v")
                                .by(EDGE)
                                .in(BITS),
                        PacketStep::bitsUv)
                .longs(
                        column("bits_vu", INT64, "bits put on each edge, parts of packets too, from edge_v to edge_u")
                                .by(EDGE)
                                .in(BITS),
                        PacketStep::bitsVu)
                .ints(
                        column(
                                        "queued_uv",
                                        INT32,
                                        "packets held at the end of the step for each edge from edge_u to edge_v")
                                .by(EDGE)
                                .in(PACKETS),
                        PacketStep::queuedUv)
                .ints(
                        column(
                                        "queued_vu",
                                        INT32,
                                        "packets held at the end of the step for each edge from edge_v to edge_u")
                                .by(EDGE)
                                .in(PACKETS),
                        PacketStep::queuedVu)
                .ints(
                        column("dropped_uv", INT32, "packets refused by, or lost on, each edge from edge_u to edge_v")
                                .by(EDGE)
                                .in(PACKETS),
                        PacketStep::droppedUv)
                .ints(
                        column("dropped_vu", INT32, "packets refused by, or lost on, each edge from edge_v to edge_u")
                                .by(EDGE)
                                .in(PACKETS),
                        PacketStep::droppedVu)
                .check(LinkChecks::ofStep)
                .bytesPerRow(size -> 15 + 5.0 * size.edges());
    }
}
