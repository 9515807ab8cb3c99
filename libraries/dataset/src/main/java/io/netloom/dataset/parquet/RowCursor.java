package io.netloom.dataset.parquet;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Walks a file row by row. A column is decoded when it is first asked for in a row group. */
public final class RowCursor implements Closeable {
    private final ParquetInput input;
    private final Map<String, ColumnValues> loaded = new HashMap<>();
    private int group = -1;
    private int rows;
    private int row;

    private RowCursor(ParquetInput input) {
        this.input = input;
    }

    /** Starts before the first row. */
    public static RowCursor open(RangeReader file) throws IOException {
        return new RowCursor(ParquetInput.open(file));
    }

    public boolean next() {
        row++;
        while (row >= rows) {
            if (group + 1 == input.rowGroups()) {
                return false;
            }
            rows = input.rows(++group);
            row = 0;
            loaded.clear();
        }
        return true;
    }

    public int getInt(String column) {
        return values(column).ints()[row];
    }

    public long getLong(String column) {
        return values(column).getLong(row);
    }

    /** The row's list, or its one value. */
    public double[] getDoubles(String column) {
        ColumnValues values = values(column);
        return IntStream.range(values.start(row), values.end(row))
                .mapToDouble(values::getDouble)
                .toArray();
    }

    public double getDouble(String column) {
        return values(column).getDouble(row);
    }

    /** A null reads as empty text. */
    public String getString(String column) {
        String text = values(column).getString(row);
        return text == null ? "" : text;
    }

    /** A copy of the row's list. */
    public int[] getInts(String column) {
        ColumnValues values = values(column);
        return Arrays.copyOfRange(values.ints(), values.start(row), values.end(row));
    }

    /** The length of the row's list. */
    public int length(String column) {
        ColumnValues values = values(column);
        return values.end(row) - values.start(row);
    }

    private ColumnValues values(String column) {
        ColumnValues values = loaded.get(column);
        if (values == null) {
            if (input.column(column).isEmpty()) {
                throw new MissingColumn(column);
            }
            try {
                values = input.read(group, column);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            loaded.put(column, values);
        }
        return values;
    }

    @Override
    public void close() throws IOException {
        input.close();
    }
}
