package io.netloom.mlready.source.folder;

import io.netloom.dataset.parquet.ValueMeaning;
import io.netloom.dataset.parquet.ValueMeaning.FixedPoint;
import io.netloom.dataset.parquet.ValueMeaning.TimeCount;
import io.netloom.dataset.parquet.ValueType;
import io.netloom.mlready.column.Axis;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.SeriesRows;
import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.column.Wanted;
import io.netloom.mlready.column.WantedValue;
import io.netloom.sweep.document.Words;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The values that folders give one key. They are text, and have another type only if all of them spell one. */
final class PartitionColumn {
    private final String key;
    private final Set<String> values = new HashSet<>();
    private boolean integers = true;
    private boolean dates = true;

    PartitionColumn(String key) {
        this.key = key;
    }

    void add(String value) {
        if (!value.equals(Partitions.NULL) && values.add(value)) {
            // Ids such as 007 and 7 would become one.
            integers &= value.matches("0|-?[1-9]\\d{0,18}") && new BigInteger(value).bitLength() < Long.SIZE;
            dates &= date(value).isPresent();
        }
    }

    /** To be kept: as int64, as dates, or as text. */
    Series exact(String value, int rows) {
        boolean absent = value.equals(Partitions.NULL);
        if (integers) {
            long[] one = {absent ? 0 : Long.parseLong(value)};
            return repeat(ValueType.INT64, ValueMeaning.LITERAL, one, absent, rows);
        }
        if (dates) {
            int[] one = {absent ? 0 : (int) date(value).orElseThrow().toEpochDay()};
            return repeat(ValueType.INT32, TimeCount.DATE, one, absent, rows);
        }
        return repeat(ValueType.STRING, ValueMeaning.LITERAL, new Object[] {value}, absent, rows);
    }

    Series numbers(String value, int rows) {
        if (integers || dates) {
            return exact(value, rows);
        }
        if (value.equals(Partitions.NULL)) {
            return Series.constant(rows, Double.NaN);
        }
        return Series.constant(rows, numberIn(value).doubleValue());
    }

    private BigDecimal numberIn(String value) {
        return number(value)
                .orElseThrow(
                        () -> new Unusable("the folder %s holds text, not a number", Words.quote(key + "=" + value)));
    }

    boolean isAnyOf(String value, List<Wanted> wanted) {
        return !value.equals(Partitions.NULL)
                && wanted.stream()
                        .anyMatch(one -> one instanceof WantedValue single
                                ? spells(value, single.text())
                                : one.in(ordered(value)).test(0));
    }

    /** {@code 1} finds {@code month=01}, unless a folder is spelt {@code month=1}. */
    private boolean spells(String value, String text) {
        return values.contains(text)
                ? text.equals(value)
                : number(value)
                        .flatMap(mine -> number(text).filter(its -> its.compareTo(mine) == 0))
                        .isPresent();
    }

    /** For a range: a date, or a number with all its digits. */
    private Series ordered(String value) {
        if (dates) {
            return exact(value, 1);
        }
        var number = numberIn(value);
        var meaning = new FixedPoint(number.precision(), number.scale());
        return repeat(ValueType.STRING, meaning, new Object[] {number.toString()}, false, 1);
    }

    private static Series repeat(ValueType type, ValueMeaning meaning, Object one, boolean absent, int rows) {
        var nulls = new BitSet();
        nulls.set(0, absent);
        return SeriesRows.take(new Series(type, meaning, Axis.SCALAR, one, null, nulls), new int[rows]);
    }

    private static Optional<BigDecimal> number(String text) {
        return new WantedValue(text).number();
    }

    private static Optional<LocalDate> date(String text) {
        try {
            return text.matches("\\d{4}-\\d\\d-\\d\\d") ? Optional.of(LocalDate.parse(text)) : Optional.empty();
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }
}
