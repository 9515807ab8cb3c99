package io.netloom.dataset;

import static io.netloom.dataset.parquet.ValueType.FLOAT32;
import static io.netloom.dataset.parquet.ValueType.INT16;
import static io.netloom.dataset.parquet.ValueType.INT32;
import static io.netloom.dataset.parquet.ValueType.STRING;

import io.netloom.dataset.parquet.Column;
import io.netloom.dataset.parquet.ValueType;

/** A column of a {@link Table}, and what it means. Those that several tables have are declared here. */
public record Field(Column column, String meaning) {
    static final Field EPISODE_ID = scalar("episode_id", INT32, "replicate * cells + cell_id");
    static final Field ROUTER = scalar("router", STRING, "the routing policy");
    static final Field STEP = scalar("step", INT32, "the time slot, from 0");
    static final Field FLOW = scalar("flow", INT16, "the flow's place in its episode's lists");
    static final Field OFFERED = scalar("offered", INT32, "packets that sources offered");
    static final Field ADMITTED = scalar("admitted", INT32, "offered packets that fitted in their source's buffer");
    static final Field DELIVERED = scalar("delivered", INT32, "packets that reached their sink");
    static final Field DROPPED = scalar("dropped", INT32, "packets lost, including those not admitted");
    static final Field QUEUED = scalar("queued", INT32, "packets in buffers at the end of the step");
    static final Field IN_TRANSIT = scalar("in_transit", INT32, "packets on links at the end of the step");
    static final Field IN_FLIGHT = scalar("in_flight", INT32, "packets in buffers and on links after the last step");
    static final Field LOSS_RATIO = scalar("loss_ratio", FLOAT32, "dropped over offered, or 0 if nothing was offered");
    static final Field MEAN_DELAY =
            scalar("mean_delay", FLOAT32, "mean steps from offer to delivery, or NaN if nothing was delivered");
    static final Field ROUTE_CHANGES =
            scalar("route_changes", INT32, "how often a flow's preferred path differed from the step before");
    static final Field P99_DELAY = scalar("p99_delay", FLOAT32, "the 99th percentile of delay");

    static Field scalar(String name, ValueType type, String meaning) {
        return new Field(Column.scalar(name, type), meaning);
    }

    static Field list(String name, ValueType type, String meaning) {
        return new Field(Column.listOf(name, type), meaning);
    }
}
