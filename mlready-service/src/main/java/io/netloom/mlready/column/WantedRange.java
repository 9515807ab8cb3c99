package io.netloom.mlready.column;

import io.netloom.dataset.parquet.ValueMeaning.FixedPoint;
import io.netloom.dataset.parquet.ValueMeaning.TimeCount;
import io.netloom.dataset.parquet.ValueType;
import io.netloom.sweep.document.Node;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;

/** The values within a lower end, an upper end, or both, in that order. NaN is in no range. */
public record WantedRange(List<End> ends) implements Wanted {

    /** The keys of a range. */
    public enum Side {
        MIN,
        ABOVE,
        MAX,
        BELOW;

        String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** {@code order} is a value's against the end, as {@link Comparable} gives it. */
        boolean admits(int order) {
            return switch (this) {
                case MIN -> order >= 0;
                case ABOVE -> order > 0;
                case MAX -> order <= 0;
                case BELOW -> order < 0;
            };
        }
    }

    /** One end, as it is written. */
    public record End(Side side, WantedValue value) {
        @Override
        public String toString() {
            return side.key() + ": " + value.text();
        }
    }

    public static WantedRange read(Node node) {
        node.allowKeys(List.of(Side.values()).stream().map(Side::key).toList());
        var ends = new ArrayList<End>();
        for (var pair : List.of(List.of(Side.MIN, Side.ABOVE), List.of(Side.MAX, Side.BELOW))) {
            var given = pair.stream()
                    .flatMap(side ->
                            node.get(side.key()).map(end -> new End(side, new WantedValue(end.asString()))).stream())
                    .toList();
            if (given.size() > 1) {
                throw node.error("give `%s` or `%s`, not both"
                        .formatted(pair.get(0).key(), pair.get(1).key()));
            }
            ends.addAll(given);
        }
        if (ends.isEmpty()) {
            throw node.error("a range needs `min`, `above`, `max` or `below`, as in {min: 16, max: 32}");
        }
        return new WantedRange(List.copyOf(ends));
    }

    @Override
    public List<WantedValue> written() {
        return ends.stream().map(End::value).toList();
    }

    @Override
    public IntPredicate in(Series series) {
        if (!series.type().isNumeric() && !(series.meaning() instanceof FixedPoint)) {
            throw new Unusable(
                    "a range needs numbers or times, and the column holds %s. List the values, as in [a, b]",
                    series.exactType());
        }
        var limits = ends.stream().map(end -> limit(end.value(), series)).toList();
        if (ends.size() == 2) {
            int order = limits.get(1).compareTo(limits.get(0));
            if (!ends.get(0).side().admits(order) || !ends.get(1).side().admits(-order)) {
                throw new Unusable("no value is in the range {%s, %s}", ends.get(0), ends.get(1));
            }
        }
        IntPredicate within = row -> true;
        for (int i = 0; i < ends.size(); i++) {
            within = within.and(admitted(ends.get(i).side(), limits.get(i), series));
        }
        return within;
    }

    /** In the column's own units, of which a time may be a fraction. */
    private static BigDecimal limit(WantedValue end, Series series) {
        return series.meaning() instanceof TimeCount time && end.number().isEmpty()
                ? WrittenTimes.count(end.text(), time)
                : end.numberFor(series);
    }

    private static IntPredicate admitted(Side side, BigDecimal limit, Series series) {
        if (series.type() != ValueType.FLOAT32 && series.type() != ValueType.FLOAT64) {
            return row -> side.admits(new BigDecimal(series.text(row)).compareTo(limit));
        }
        double[] numbers = series.numbers();
        // Adding 0 makes -0.0 equal to 0.0.
        double rounded = WantedValue.asStored(limit, series) + 0;
        return row -> !Double.isNaN(numbers[row]) && side.admits(Double.compare(numbers[row] + 0, rounded));
    }
}
