package io.netloom.mlready.column;

import io.netloom.dataset.parquet.ValueMeaning.FixedPoint;
import io.netloom.dataset.parquet.ValueMeaning.RawBytes;
import io.netloom.dataset.parquet.ValueMeaning.TimeCount;
import io.netloom.dataset.parquet.ValueMeaning.Uuid;
import io.netloom.dataset.parquet.ValueType;
import io.netloom.sweep.document.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;

/** One value, as a definition writes it. */
public record WantedValue(String text) implements Wanted {

    @Override
    public List<WantedValue> written() {
        return List.of(this);
    }

    /** With 1 for true and 0 for false. */
    public Optional<BigDecimal> number() {
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return Optional.of(Boolean.parseBoolean(text) ? BigDecimal.ONE : BigDecimal.ZERO);
        }
        try {
            return Optional.of(new BigDecimal(text));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** Whether this is a number beyond the range of an integer type. */
    public boolean isOutside(ValueType type) {
        return number().filter(number -> isOutside(number, type)).isPresent();
    }

    private static boolean isOutside(BigDecimal number, ValueType type) {
        return number.compareTo(new BigDecimal(type.smallest())) < 0
                || number.compareTo(new BigDecimal(type.largest())) > 0;
    }

    @Override
    public IntPredicate in(Series series) {
        if (series.values() instanceof Object[] texts) {
            return inTexts(series, texts);
        }
        if (series.meaning() instanceof TimeCount time && number().isEmpty()) {
            var count = WrittenTimes.count(text, time);
            return count.stripTrailingZeros().scale() <= 0 ? equalTo(count, series) : row -> false;
        }
        return equalTo(numberFor(series), series);
    }

    private IntPredicate inTexts(Series series, Object[] texts) {
        if (series.meaning() instanceof FixedPoint) {
            var number = numberFor(series);
            return row -> new BigDecimal((String) texts[row]).compareTo(number) == 0;
        }
        if (series.meaning() instanceof RawBytes) {
            throw new Unusable("the column holds binary values, which cannot be compared");
        }
        var held = series.meaning() instanceof Uuid ? uuid() : text;
        return row -> held.equals(texts[row]);
    }

    private String uuid() {
        var digits = text.replace("-", "").toLowerCase(Locale.ROOT);
        if (!digits.matches("[0-9a-f]{32}")) {
            throw new Unusable("%s is not a UUID, which has 32 hexadecimal digits", Words.quote(text));
        }
        return digits;
    }

    BigDecimal numberFor(Series series) {
        return number().orElseThrow(() ->
                new Unusable("\"%s\" is not a number, and the column holds %s", text, series.exactType()));
    }

    /** Rounded as the column's values were, so that 0.1 finds the float32 that was written as 0.1. */
    static double asStored(BigDecimal number, Series series) {
        return series.type() == ValueType.FLOAT32 ? number.floatValue() : number.doubleValue();
    }

    private static IntPredicate equalTo(BigDecimal number, Series series) {
        if (series.values() instanceof long[] longs) {
            boolean whole = number.stripTrailingZeros().scale() <= 0 && !isOutside(number, series.type());
            long exact = whole ? number.longValue() : 0;
            return row -> whole && longs[row] == exact;
        }
        double[] numbers = series.numbers();
        double rounded = asStored(number, series);
        return row -> numbers[row] == rounded;
    }
}
