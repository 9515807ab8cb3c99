package io.netloom.mlready.source.folder;

import io.netloom.dataset.parquet.ValueType;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.SeriesRows;
import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.column.Wanted;
import io.netloom.mlready.source.RowBatch;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Words;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The current batch of a part's files, or the {@code chosen} rows of it. */
record FileBatch(Tables tables, Findings findings, int @Nullable [] chosen) implements RowBatch {
    @Override
    public int rows() {
        return chosen == null ? tables.rows() : chosen.length;
    }

    @Override
    public Series column(String name, String table) {
        return chosenOf(tables.column(name, table).numbers());
    }

    @Override
    public Series exact(String name) {
        return chosenOf(tables.column(name, "").exact());
    }

    @Override
    public BitSet rowsWithAny(String name, List<Wanted> wanted) {
        findings.addSelection(name);
        var all = tables.column(name, "").rowsWithAny(wanted);
        var found = new BitSet();
        for (int row = 0; row < rows(); row++) {
            found.set(row, all.get(inBatch(row)));
        }
        return found;
    }

    @Override
    public void rankedBy(String name, String table) {
        if (mayExceedDouble(name, table)) {
            findings.add(Findings.NewReading.EXACT_COMPARISON);
        }
    }

    @Override
    public void tracked(String name) {
        if (mayExceedDouble(name, "")) {
            findings.warn("`tracking` is float64, which rounds integers beyond 2^53, and " + Words.quote(name)
                    + " may have such. List it under `keep` to have it exactly");
        }
    }

    private boolean mayExceedDouble(String name, String table) {
        try {
            return tables.column(name, table).mayExceedDouble();
        } catch (Unusable | BadInput computed) {
            // The name is an earlier feature's, or one such as num_nodes.
            return false;
        }
    }

    private Series chosenOf(Series all) {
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
        return new FileBatch(
                tables, findings, Arrays.stream(rows).map(this::inBatch).toArray());
    }

    private int inBatch(int row) {
        return chosen == null ? row : chosen[row];
    }
}
