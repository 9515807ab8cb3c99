package io.netloom.mlready.column;

import io.netloom.dataset.parquet.ValueMeaning;
import io.netloom.dataset.parquet.ValueType;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A value, or a list of values, for each of some samples. It is never changed, so arrays are shared freely.
 *
 * @param values all values end to end, in the array that the Parquet reader uses for the type
 * @param offsets where each row's list starts, and then the end; null for scalars
 * @param nulls the values that are null
 */
public record Series(
        ValueType type, ValueMeaning meaning, Axis axis, Object values, int @Nullable [] offsets, BitSet nulls) {

    public Series(ValueType type, Axis axis, Object values, int @Nullable [] offsets, BitSet nulls) {
        this(type, ValueMeaning.LITERAL, axis, values, offsets, nulls);
    }

    public static Series scalars(double[] values) {
        return new Series(ValueType.FLOAT64, Axis.SCALAR, values, null, new BitSet());
    }

    public static Series scalars(ValueType type, Object values) {
        return new Series(type, Axis.SCALAR, values, null, new BitSet());
    }

    public static Series lists(Axis axis, int[] values, int[] offsets) {
        return new Series(ValueType.INT32, axis, values, offsets, new BitSet());
    }

    public static Series constant(int rows, double value) {
        var values = new double[rows];
        Arrays.fill(values, value);
        return scalars(values);
    }

    /** No rows. */
    public static Series empty(ValueType type, Axis axis) {
        return new Series(type, axis, newArray(type, 0), axis == Axis.SCALAR ? null : new int[1], new BitSet());
    }

    /** The offsets of lists of these lengths. */
    public static int[] offsetsOf(int rows, IntUnaryOperator length) {
        var offsets = new int[rows + 1];
        for (int row = 0; row < rows; row++) {
            offsets[row + 1] = Math.addExact(offsets[row], length.applyAsInt(row));
        }
        return offsets;
    }

    public static Object newArray(ValueType type, int size) {
        return switch (type) {
            case BOOLEAN, INT8, INT16, INT32, UINT8, UINT16 -> new int[size];
            case INT64, UINT32, UINT64 -> new long[size];
            case FLOAT32 -> new float[size];
            case FLOAT64 -> new double[size];
            case STRING -> new Object[size];
        };
    }

    ExactType exactType() {
        return new ExactType(type, meaning);
    }

    /** Other values of the same type. */
    public Series with(Axis otherAxis, Object otherValues, int @Nullable [] otherOffsets, BitSet otherNulls) {
        return new Series(type, meaning, otherAxis, otherValues, otherOffsets, otherNulls);
    }

    public boolean isList() {
        return offsets != null;
    }

    public int rows() {
        return offsets == null ? size() : offsets.length - 1;
    }

    /** The number of values in all rows together. */
    public int size() {
        return Array.getLength(values);
    }

    /** Where a row's values start. One past the last row gives the end. */
    public int start(int row) {
        return offsets == null ? row : offsets[row];
    }

    /** The row that has this value. It is slow, and meant for messages. */
    int rowOf(int index) {
        int row = 0;
        while (start(row + 1) <= index) {
            row++;
        }
        return row;
    }

    public int length(int row) {
        return offsets == null ? 1 : offsets[row + 1] - offsets[row];
    }

    public int[] lengths() {
        var lengths = new int[rows()];
        Arrays.setAll(lengths, this::length);
        return lengths;
    }

    /** For the integer types of up to 32 bits. */
    public int[] ints() {
        return (int[]) values;
    }

    /** This, if it holds numbers or booleans. */
    public Series asNumbers() {
        if (!type.isNumeric()) {
            throw new Unusable("the column holds text, not numbers");
        }
        return this;
    }

    /** All values as doubles, with NaN for null. */
    public double[] numbers() {
        if (values instanceof double[] doubles && nulls.isEmpty()) {
            return doubles;
        }
        var numbers = new double[size()];
        copyNumbers(0, numbers, 0, numbers.length);
        return numbers;
    }

    /** Some of {@link #numbers()}, for a loop that goes through them in portions. */
    public void copyNumbers(int from, double[] into, int at, int count) {
        if (values instanceof float[] floats) {
            for (int i = 0; i < count; i++) {
                into[at + i] = floats[from + i];
            }
        } else if (values instanceof int[] ints) {
            for (int i = 0; i < count; i++) {
                into[at + i] = ints[from + i];
            }
        } else if (values instanceof long[] longs) {
            for (int i = 0; i < count; i++) {
                long value = longs[from + i];
                into[at + i] = (double) value + (value < 0 && type == ValueType.UINT64 ? 0x1p64 : 0);
            }
        } else {
            System.arraycopy(values, from, into, at, count);
        }
        for (int i = nulls.nextSetBit(from); i >= 0 && i < from + count; i = nulls.nextSetBit(i + 1)) {
            into[at + i - from] = Double.NaN;
        }
    }

    /** One value, of any type, as a message or a name would show it. */
    public String text(int index) {
        if (nulls.get(index)) {
            return "null";
        }
        return type == ValueType.UINT64
                ? Long.toUnsignedString(Array.getLong(values, index))
                : String.valueOf(Array.get(values, index));
    }

    /** Other values in the same shape. */
    public Series withNumbers(double[] numbers) {
        return new Series(ValueType.FLOAT64, axis, numbers, offsets, new BitSet());
    }

    /** This, with each scalar as a list of one. */
    public Series asLists() {
        return isList() ? this : with(Axis.UNKNOWN, values, offsetsOf(rows(), row -> 1), nulls);
    }

    /** Repeats a scalar to the lengths of {@code shape}. A list must have those lengths already. */
    public Series spreadOver(Series shape) {
        if (!shape.isList()) {
            return this;
        }
        if (!isList()) {
            var rowOf = new int[shape.size()];
            for (int row = 0; row < shape.rows(); row++) {
                Arrays.fill(rowOf, shape.start(row), shape.start(row + 1), row);
            }
            return SeriesRows.gather(this, rowOf, shape.axis, shape.offsets);
        }
        if (axis.contradicts(shape.axis)) {
            throw new Unusable("lists of unequal length: one by %s beside one by %s", axis, shape.axis);
        }
        int row = Arrays.mismatch(offsets, shape.offsets) - 1;
        if (row >= 0) {
            throw new Unusable("lists of unequal length: %d values beside %d", length(row), shape.length(row))
                    .inRow(row);
        }
        return this;
    }
}
