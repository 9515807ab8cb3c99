package io.netloom.model.slotted.tables;

import static io.netloom.model.table.ColumnSpec.column;
import static io.netloom.model.table.ColumnType.FLOAT32;
import static io.netloom.model.table.ColumnType.INT32;
import static io.netloom.model.table.ColumnUnit.PACKETS;
import static io.netloom.model.table.ColumnUnit.STEPS;

import io.netloom.model.table.ColumnSpec;

/** The columns that several tables have. */
final class SharedColumns {
    static final ColumnSpec OFFERED =
            column("offered", INT32, "packets that sources offered").in(PACKETS);
    static final ColumnSpec ADMITTED = column("admitted", INT32, "offered packets that fitted in their source's buffer")
            .in(PACKETS);
    static final ColumnSpec DELIVERED =
            column("delivered", INT32, "packets that reached their sink").in(PACKETS);
    static final ColumnSpec DROPPED = column("dropped", INT32, "packets lost, including those not admitted")
            .in(PACKETS);
    static final ColumnSpec QUEUED =
            column("queued", INT32, "packets in buffers at the end of the step").in(PACKETS);
    static final ColumnSpec IN_TRANSIT = column("in_transit", INT32, "packets on links at the end of the step")
            .in(PACKETS);
    static final ColumnSpec IN_FLIGHT = column(
                    "in_flight", INT32, "packets in buffers and on links after the last step")
            .in(PACKETS);
    static final ColumnSpec LOSS_RATIO =
            column("loss_ratio", FLOAT32, "dropped over offered, or 0 if nothing was offered");
    static final ColumnSpec MEAN_DELAY = column(
                    "mean_delay", FLOAT32, "mean steps from offer to delivery, or NaN if nothing was delivered")
            .in(STEPS);
    static final ColumnSpec ROUTE_CHANGES =
            column("route_changes", INT32, "how often a flow's preferred path differed from the step before");
    static final ColumnSpec P99_DELAY =
            column("p99_delay", FLOAT32, "the 99th percentile of delay").in(STEPS);

    private SharedColumns() {}
}
