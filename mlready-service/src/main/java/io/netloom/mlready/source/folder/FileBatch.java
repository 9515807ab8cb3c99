package io.netloom.mlready.source.folder;

import io.netloom.dataset.parquet.ValueType;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.SeriesRows;
import io.netloom.mlready.source.RowBatch;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The current batch of a part's files, or the {@code chosen} rows of it. */
record FileBatch(Tables tables, int @Nullable [] chosen) implements RowBatch {
    @Override
    public int rows() {
        return chosen == null ? tables.rows() : chosen.length;
    }

    @Override
    public Series column(String name, String table) {
        var all = tables.column(name, table);
        return chosen == null ? all : SeriesRows.take(all, chosen);
    }

    @Override
    public Map<String, Series> keys() {
        var files = new Object[rows()];
        Arrays.fill(files, tables.part());
        var rows = new long[rows()];
        Arrays.setAll(rows, row -> tables.first() + inBatch(row));
        var keys = new LinkedHashMap<String, Series>();
        keys.put("file", Series.scalars(ValueType.STRING, files));
        keys.put("row", Series.scalars(ValueType.INT64, rows));
        return keys;
    }

    @Override
    public RowBatch select(int[] rows) {
        return new FileBatch(tables, Arrays.stream(rows).map(this::inBatch).toArray());
    }

    private int inBatch(int row) {
        return chosen == null ? row : chosen[row];
    }
}
