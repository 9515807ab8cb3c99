package io.netloom.mlready.column;

import io.netloom.dataset.parquet.ValueType;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A value, or a list of values, for each of some samples. It is never changed, so arrays are shared freely.
 *
 * @param values all values end to end, in the array that the Parquet reader uses for the type
 * @param offsets where each row's list starts, and then the end; null for scalars
 * @param nulls the values that are null
 */
public record Series(ValueType type, Axis axis, Object values, int @Nullable [] offsets, BitSet nulls) {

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
        return nulls.get(index) ? "null" : String.valueOf(Array.get(values, index));
    }

    /** Other values in the same shape. */
    public Series withNumbers(double[] numbers) {
        return new Series(ValueType.FLOAT64, axis, numbers, offsets, new BitSet());
    }

    /** This, with each scalar as a list of one. */
    public Series asLists() {
        return isList() ? this : new Series(type, Axis.UNKNOWN, values, offsetsOf(rows(), row -> 1), nulls);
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

    /** The rows whose one value is among {@code wanted}. */
    public BitSet isAnyOf(List<String> wanted) {
        if (isList()) {
            throw new Unusable("the column holds a list in each row, not one value");
        }
        var found = new BitSet();
        for (var text : wanted) {
            var matches = equalTo(text);
            for (int row = 0, rows = rows(); row < rows; row++) {
                if (matches.test(row)) {
                    found.set(row);
                }
            }
        }
        found.andNot(nulls);
        return found;
    }

    private IntPredicate equalTo(String text) {
        if (values instanceof Object[] texts) {
            return row -> Objects.equals(texts[row], text);
        }
        var number = number(text);
        if (values instanceof long[] longs) {
            boolean whole = number.stripTrailingZeros().scale() <= 0 && Math.abs(number.doubleValue()) <= 0x1p64;
            long exact = whole ? number.longValue() : 0;
            return row -> whole && longs[row] == exact;
        }
        double[] numbers = numbers();
        double rounded = type == ValueType.FLOAT32 ? number.floatValue() : number.doubleValue();
        return row -> numbers[row] == rounded;
    }

    private BigDecimal number(String text) {
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return Boolean.parseBoolean(text) ? BigDecimal.ONE : BigDecimal.ZERO;
        }
        try {
            return new BigDecimal(text);
        } catch (NumberFormatException e) {
            throw new Unusable("\"%s\" is not a number, and the column holds %s", text, type);
        }
    }
}
