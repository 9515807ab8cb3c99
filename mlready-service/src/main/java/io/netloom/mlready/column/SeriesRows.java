package io.netloom.mlready.column;

import io.netloom.dataset.parquet.Column;
import io.netloom.dataset.parquet.ColumnValues;
import io.netloom.dataset.parquet.ValueType;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies rows and values of any type between series. */
public final class SeriesRows {
    /** In place of a row: a null, or an empty list. */
    public static final int ABSENT = -1;

    private SeriesRows() {}

    /** A view of a decoded column. Its lists, if it has any, run over {@code axis}. */
    public static Series of(ColumnValues decoded, Axis axis) {
        var type = decoded.column().type();
        var meaning = decoded.column().meaning();
        var nulls = new BitSet();
        for (int i = 0, size = decoded.hasNulls() ? decoded.size() : 0; i < size; i++) {
            nulls.set(i, decoded.isNull(i));
        }
        if (!decoded.column().list()) {
            return new Series(type, meaning, Axis.SCALAR, decoded.array(), null, nulls);
        }
        var offsets = new int[decoded.rows() + 1];
        Arrays.setAll(offsets, decoded::start);
        return new Series(type, meaning, axis, decoded.array(), offsets, nulls);
    }

    /** A view that the Parquet writer takes rows from. */
    public static ColumnValues toParquet(Series series) {
        var column = new Column("", series.type(), series.isList());
        return ColumnValues.of(column, series.values(), series.offsets(), series.nulls());
    }

    public static Series slice(Series series, int from, int to) {
        int first = series.start(from);
        int end = series.start(to);
        var values = Series.newArray(series.type(), end - first);
        System.arraycopy(series.values(), first, values, 0, end - first);
        int[] offsets = series.isList() ? Series.offsetsOf(to - from, row -> series.length(from + row)) : null;
        return series.with(series.axis(), values, offsets, series.nulls().get(first, end));
    }

    /** The given rows, in the given order. */
    public static Series take(Series series, int[] rows) {
        if (!series.isList()) {
            return takeScalars(series, rows);
        }
        int[] offsets = Series.offsetsOf(rows.length, i -> rows[i] == ABSENT ? 0 : series.length(rows[i]));
        var values = Series.newArray(series.type(), offsets[rows.length]);
        var nulls = new BitSet();
        for (int i = 0; i < rows.length; i++) {
            if (rows[i] != ABSENT) {
                copy(series, series.start(rows[i]), values, nulls, offsets[i], offsets[i + 1] - offsets[i]);
            }
        }
        return series.with(series.axis(), values, offsets, nulls);
    }

    /** The values at {@code indices}, whichever rows they were in, cut into new rows by {@code offsets}. */
    public static Series gather(Series series, int[] indices, Axis axis, int @Nullable [] offsets) {
        var values = Series.newArray(series.type(), indices.length);
        if (series.values() instanceof float[] from && values instanceof float[] to) {
            for (int i = 0; i < to.length; i++) {
                to[i] = from[indices[i]];
            }
        } else if (series.values() instanceof int[] from && values instanceof int[] to) {
            for (int i = 0; i < to.length; i++) {
                to[i] = from[indices[i]];
            }
        } else if (series.values() instanceof double[] from && values instanceof double[] to) {
            for (int i = 0; i < to.length; i++) {
                to[i] = from[indices[i]];
            }
        } else {
            for (int i = 0; i < indices.length; i++) {
                System.arraycopy(series.values(), indices[i], values, i, 1);
            }
        }
        var nulls = new BitSet();
        for (int i = 0, size = series.nulls().isEmpty() ? 0 : indices.length; i < size; i++) {
            nulls.set(i, series.nulls().get(indices[i]));
        }
        return series.with(axis, values, offsets, nulls);
    }

    /** Two lists by edge as one by link: the first gives each edge's value from u to v, and the second back. */
    public static Series alternate(Series forwards, Series backwards) {
        var indices = new int[2 * forwards.size()];
        int second = forwards.size();
        Arrays.setAll(indices, link -> link / 2 + link % 2 * second);
        return gather(
                concat(List.of(forwards, backwards)),
                indices,
                Axis.LINK,
                Series.offsetsOf(forwards.rows(), row -> 2 * forwards.length(row)));
    }

    /** The rows of all, which have one type. */
    public static Series concat(List<Series> parts) {
        var first = parts.get(0);
        if (parts.size() == 1) {
            return first;
        }
        var values = Series.newArray(
                first.type(), parts.stream().mapToInt(Series::size).sum());
        var offsets = new int[parts.stream().mapToInt(Series::rows).sum() + 1];
        var nulls = new BitSet();
        int row = 0;
        for (var part : parts) {
            copy(part, 0, values, nulls, offsets[row], part.size());
            for (int i = 0, rows = part.rows(); i < rows; i++, row++) {
                offsets[row + 1] = offsets[row] + part.length(i);
            }
        }
        return first.with(first.axis(), values, first.isList() ? offsets : null, nulls);
    }

    /** For each row, the numbers of every series one after the other. */
    public static Series join(int rows, List<Series> parts, Axis axis) {
        var offsets = new int[rows + 1];
        for (var part : parts) {
            Arrays.setAll(offsets, row -> offsets[row] + part.start(row));
        }
        var values = new double[offsets[rows]];
        int[] next = offsets.clone();
        for (var part : parts) {
            double[] numbers = part.numbers();
            for (int row = 0; row < rows; row++) {
                System.arraycopy(numbers, part.start(row), values, next[row], part.length(row));
                next[row] += part.length(row);
            }
        }
        return new Series(ValueType.FLOAT64, axis, values, offsets, new BitSet());
    }

    private static Series takeScalars(Series series, int[] rows) {
        if (Arrays.stream(rows).noneMatch(row -> row == ABSENT)) {
            return gather(series, rows, Axis.SCALAR, null);
        }
        var oneNull = Series.scalars(series.type(), Series.newArray(series.type(), 1));
        oneNull.nulls().set(0);
        int[] present = Arrays.stream(rows)
                .map(row -> row == ABSENT ? series.rows() : row)
                .toArray();
        return gather(concat(List.of(series, oneNull)), present, Axis.SCALAR, null);
    }

    private static void copy(Series series, int from, Object values, BitSet nulls, int to, int count) {
        System.arraycopy(series.values(), from, values, to, count);
        if (!series.nulls().isEmpty()) {
            series.nulls().get(from, from + count).stream().forEach(i -> nulls.set(to + i));
        }
    }
}
