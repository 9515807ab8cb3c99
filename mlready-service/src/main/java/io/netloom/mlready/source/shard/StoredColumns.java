package io.netloom.mlready.source.shard;

import io.netloom.dataset.Table;
import io.netloom.dataset.parquet.Column;
import io.netloom.dataset.parquet.ValueType;
import io.netloom.mlready.column.Axis;
import java.util.List;

/** What the dataset's columns hold. */
final class StoredColumns {
    private StoredColumns() {}

    static List<String> names(Table table) {
        return table.columns().stream().map(Column::name).toList();
    }

    static ValueType type(Table table, String name) {
        return column(table, name).type();
    }

    static Axis axis(Table table, String name) {
        if (!column(table, name).list()) {
            return Axis.SCALAR;
        }
        return switch (name) {
            case "queue_depth", "node_dropped", "node_role", "node_x", "node_y" -> Axis.NODE;
            case "edge_u", "edge_v", "capacity", "latency", "load_uv", "load_vu" -> Axis.EDGE;
            default -> name.startsWith("flow_") ? Axis.FLOW : Axis.UNKNOWN;
        };
    }

    private static Column column(Table table, String name) {
        return table.columns().get(names(table).indexOf(name));
    }
}
