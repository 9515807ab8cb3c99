package io.netloom.dataset.table;

import io.netloom.dataset.parquet.Column;
import io.netloom.dataset.parquet.ValueType;
import io.netloom.model.table.ColumnSpec;
import io.netloom.model.table.TableSpec;
import java.util.List;

/** A table's columns as Parquet has them. */
public final class ParquetColumns {
    private ParquetColumns() {}

    public static List<Column> of(TableSpec table) {
        return table.columns().stream().map(ParquetColumns::of).toList();
    }

    public static Column of(ColumnSpec column) {
        return new Column(column.name(), ValueType.valueOf(column.type().name()), column.isList());
    }
}
