package io.netloom.model.standard;

import static io.netloom.model.table.ColumnAxis.EDGE;
import static io.netloom.model.table.ColumnAxis.NODE;
import static io.netloom.model.table.ColumnSpec.column;
import static io.netloom.model.table.ColumnType.FLOAT32;
import static io.netloom.model.table.ColumnType.INT16;
import static io.netloom.model.table.ColumnType.INT32;
import static io.netloom.model.table.ColumnType.INT64;
import static io.netloom.model.table.ColumnUnit.BITS;
import static io.netloom.model.table.ColumnUnit.HOPS;
import static io.netloom.model.table.ColumnUnit.PACKETS;
import static io.netloom.model.table.ColumnUnit.PACKETS_PER_STEP;
import static io.netloom.model.table.ColumnUnit.STEPS;

import io.netloom.model.table.ColumnSpec;
import io.netloom.model.table.ColumnUnit;

/** The columns that several tables or engines have, with the slotted engine's types and units. */
public final class SharedColumns {
    public static final ColumnSpec OFFERED =
            column("offered", INT32, "packets that sources offered").in(PACKETS);
    static final ColumnSpec ADMITTED = column("admitted", INT32, "offered packets that fitted in their source's buffer")
            .in(PACKETS);
    public static final ColumnSpec DELIVERED =
            column("delivered", INT32, "packets that reached their sink").in(PACKETS);
    public static final ColumnSpec DROPPED = column("dropped", INT32, "packets lost, including those not admitted")
            .in(PACKETS);
    static final ColumnSpec QUEUED =
            column("queued", INT32, "packets in buffers at the end of the step").in(PACKETS);
    static final ColumnSpec IN_TRANSIT = column("in_transit", INT32, "packets on links at the end of the step")
            .in(PACKETS);
    public static final ColumnSpec IN_FLIGHT = column(
                    "in_flight", INT32, "packets in buffers and on links after the last step")
            .in(PACKETS);
    public static final ColumnSpec LOSS_RATIO =
            column("loss_ratio", FLOAT32, "dropped over offered, or 0 if nothing was offered");

    public static final ColumnSpec ROUTE_CHANGES =
            column("route_changes", INT32, "how often a flow's preferred path differed from the step before");
    public static final ColumnSpec P99_DELAY =
            column("p99_delay", FLOAT32, "the 99th percentile of delay").in(STEPS);

    public static final ColumnSpec MEAN_QUEUE = column(
                    "mean_queue", FLOAT32, "the mean of queue_depth over nodes and steps")
            .in(PACKETS);
    public static final ColumnSpec MAX_QUEUE =
            column("max_queue", INT32, "the largest queue_depth").in(PACKETS);
    public static final ColumnSpec LINK_UTILISATION =
            column("link_utilisation", FLOAT32, "packets sent over the capacity in force");
    public static final ColumnSpec LINK_SATURATION =
            column("link_saturation", FLOAT32, "the share of live links' steps that used all capacity");
    public static final ColumnSpec SOURCE = column("source", INT16, "the flow's first node");
    public static final ColumnSpec SINK = column("sink", INT16, "the flow's last node");
    public static final ColumnSpec MEAN_RATE =
            column("mean_rate", FLOAT32, "packets a step, on average").in(PACKETS_PER_STEP);
    public static final ColumnSpec MIN_HOPS = column(
                    "min_hops", INT16, "the fewest links from source to sink on the intact graph")
            .in(HOPS);
    public static final ColumnSpec MIN_LATENCY = column(
                    "min_latency", INT16, "the least latency from source to sink on the intact graph")
            .in(STEPS);
    public static final ColumnSpec DELAY_STD = column(
                    "delay_std", FLOAT32, "the standard deviation of delay, dividing by n")
            .in(STEPS);
    public static final ColumnSpec P50_DELAY =
            column("p50_delay", FLOAT32, "the median of delay").in(STEPS);
    public static final ColumnSpec P95_DELAY =
            column("p95_delay", FLOAT32, "the 95th percentile of delay").in(STEPS);
    public static final ColumnSpec MAX_DELAY = column(
                    "max_delay", INT32, "the longest delay, or 0 if nothing was delivered")
            .in(STEPS);
    public static final ColumnSpec MEAN_QUEUEING_DELAY = column(
                    "mean_queueing_delay", FLOAT32, "the part of mean_delay spent in buffers")
            .in(STEPS);
    public static final ColumnSpec MEAN_PATH_LATENCY = column(
                    "mean_path_latency", FLOAT32, "the part of mean_delay spent on links")
            .in(STEPS);
    public static final ColumnSpec MEAN_HOPS = column(
                    "mean_hops", FLOAT32, "links crossed by a delivered packet, on average")
            .in(HOPS);
    public static final ColumnSpec QUEUE_DEPTH = column(
                    "queue_depth", INT16, "packets in each node's buffer at the end of the step")
            .by(NODE)
            .in(PACKETS);
    public static final ColumnSpec NODE_DROPPED = column("node_dropped", INT16, "packets dropped at each node")
            .by(NODE)
            .in(PACKETS);
    public static final ColumnSpec LOAD_UV = column("load_uv", INT16, "packets sent on each edge from edge_u to edge_v")
            .by(EDGE)
            .in(PACKETS);
    public static final ColumnSpec LOAD_VU = column("load_vu", INT16, "packets sent on each edge from edge_v to edge_u")
            .by(EDGE)
            .in(PACKETS);

    public static final ColumnSpec DELIVERED_BITS = column(
                    "delivered_bits", INT64, "the bits of the packets that reached their sink")
            .in(BITS);

    private SharedColumns() {}

    public static ColumnSpec meanDelay(ColumnUnit unit) {
        return column(
                        "mean_delay",
                        FLOAT32,
                        "mean " + unit + " from offer to delivery, or NaN if nothing was delivered")
                .in(unit);
    }
}
