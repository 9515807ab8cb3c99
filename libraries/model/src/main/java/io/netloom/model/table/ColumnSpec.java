package io.netloom.model.table;

import java.util.List;

/** A column of a table. {@code meaning} is a phrase for the dataset card. */
public record ColumnSpec(String name, ColumnType type, ColumnAxis axis, ColumnUnit unit, String meaning) {
    public static final ColumnSpec EPISODE_ID = column("episode_id", ColumnType.INT32, "replicate * cells + cell_id");
    public static final ColumnSpec ROUTER = column("router", ColumnType.STRING, "the routing policy");
    public static final ColumnSpec STEP =
            column("step", ColumnType.INT32, "the time slot, from 0").in(ColumnUnit.STEPS);
    public static final ColumnSpec FLOW = column("flow", ColumnType.INT16, "the flow's place in its episode's lists");

    public static final ColumnSpec LINK =
            column("link", ColumnType.INT32, "2e for edge e from edge_u to edge_v, and 2e + 1 back");
    public static final ColumnSpec QUEUE = column("queue", ColumnType.INT8, "the queue's place in its link's port");
    public static final ColumnSpec TRANSFER =
            column("transfer", ColumnType.INT32, "the transfer's place among those that its flow starts, from 0");

    /** Those of these that a table has tell its rows apart. Its {@link RowOrder} says whether they are sorted by them. */
    static final List<ColumnSpec> KEYS = List.of(EPISODE_ID, ROUTER, STEP, FLOW, LINK, QUEUE, TRANSFER);

    /** One value with no unit. */
    public static ColumnSpec column(String name, ColumnType type, String meaning) {
        return new ColumnSpec(name, type, ColumnAxis.SCALAR, ColumnUnit.NONE, meaning);
    }

    public ColumnSpec in(ColumnUnit newUnit) {
        return new ColumnSpec(name, type, axis, newUnit, meaning);
    }

    public ColumnSpec describedAs(String newMeaning) {
        return new ColumnSpec(name, type, axis, unit, newMeaning);
    }

    public ColumnSpec as(ColumnType newType) {
        return new ColumnSpec(name, newType, axis, unit, meaning);
    }

    public ColumnSpec by(ColumnAxis newAxis) {
        return new ColumnSpec(name, type, newAxis, unit, meaning);
    }

    public boolean isList() {
        return axis != ColumnAxis.SCALAR;
    }

    /** {@code int16}, or {@code [int16]} for a list. */
    public String typeName() {
        return isList() ? "[" + type + "]" : type.toString();
    }
}
