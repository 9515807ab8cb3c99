package io.netloom.dataset.parquet;

import java.lang.reflect.Array;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * One column of one row group. Its values lie end to end in one array, and row {@code r} has those from {@code
 * start(r)} up to {@code end(r)}: exactly one for a scalar column. A null value has its place too, and reads as NaN, 0
 * or null. A null list is empty.
 */
public final class ColumnValues {
    private final Column column;
    private final int rows;
    private final Object values;
    private final int @Nullable [] offsets;
    private final BitSet nullValues;
    private final BitSet nullRows;

    ColumnValues(Column column, int rows, Object values, int @Nullable [] offsets, BitSet nullValues, BitSet nullRows) {
        this.column = column;
        this.rows = rows;
        this.values = values;
        this.offsets = offsets;
        this.nullValues = nullValues;
        this.nullRows = nullRows;
    }

    /** Values to give {@link ColumnSink#addRow}, in an array like {@link #array()}. Scalars have no offsets. */
    public static ColumnValues of(Column column, Object values, int @Nullable [] offsets, BitSet nullValues) {
        int rows = offsets == null ? Array.getLength(values) : offsets.length - 1;
        return new ColumnValues(column, rows, values, offsets, nullValues, new BitSet());
    }

    /** The array itself: {@link #ints}, {@link #longs}, {@link #floats}, doubles, or an Object[] of strings. */
    public Object array() {
        return values;
    }

    public Column column() {
        return column;
    }

    public int rows() {
        return rows;
    }

    /** The number of values in all rows together. */
    public int size() {
        return Array.getLength(values);
    }

    public int start(int row) {
        return offsets == null ? row : offsets[row];
    }

    public int end(int row) {
        return offsets == null ? row + 1 : offsets[row + 1];
    }

    public boolean hasNulls() {
        return !nullValues.isEmpty() || !nullRows.isEmpty();
    }

    public boolean isNull(int index) {
        return nullValues.get(index);
    }

    /** Whether the row's value, or its whole list, is null. */
    boolean isNullRow(int row) {
        return offsets == null ? nullValues.get(row) : nullRows.get(row);
    }

    /** An integer, or a boolean as 0 or 1. A uint64 is given by its bits. */
    public long getLong(int index) {
        return values instanceof int[] ints ? ints[index] : longs()[index];
    }

    /** Any number or boolean, and NaN for a null. */
    public double getDouble(int index) {
        if (values instanceof float[] floats) {
            return floats[index];
        }
        if (values instanceof double[] doubles) {
            return doubles[index];
        }
        if (nullValues.get(index)) {
            return Double.NaN;
        }
        long value = getLong(index);
        // Halving keeps the low bit, so that the conversion still rounds correctly.
        return value < 0 && column.type() == ValueType.UINT64 ? 2.0 * ((value >>> 1) | (value & 1)) : (double) value;
    }

    public @Nullable String getString(int index) {
        return (String) as(Object[].class)[index];
    }

    /** The array itself, for boolean, int8, int16, int32, uint8 and uint16. */
    public int[] ints() {
        return as(int[].class);
    }

    /** The array itself, for int64, uint32 and uint64. */
    public long[] longs() {
        return as(long[].class);
    }

    /** The array itself, for float32. */
    public float[] floats() {
        return as(float[].class);
    }

    private <T> T as(Class<T> array) {
        if (!array.isInstance(values)) {
            throw new IllegalStateException("the column " + column + " is not held as " + array.getSimpleName());
        }
        return array.cast(values);
    }
}
