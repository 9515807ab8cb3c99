package io.netloom.mlready.column;

import io.netloom.dataset.parquet.ValueMeaning.TimeCount;
import io.netloom.sweep.document.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Dates, times and durations as a definition writes them, which is the same whatever unit a file counts in. */
public final class WrittenTimes {
    private static final Pattern DURATION = Pattern.compile("(-?\\d{1,20}(?:\\.\\d{1,9})?) ?(ns|us|ms|s)");
    private static final Map<String, Integer> ZEROS = Map.of("ns", 0, "us", 3, "ms", 6, "s", 9);

    /** Enough for the last digit of a duration, a billionth of a nanosecond, in days. */
    private static final int FRACTION_DIGITS = 24;

    private WrittenTimes() {}

    /** In the column's units. It is whole only if the column can hold the time, and always on the right side of a count. */
    static BigDecimal count(String text, TimeCount column) {
        BigDecimal nanos;
        try {
            nanos = switch (column.kind()) {
                case TIMESTAMP -> timestamp(text, column);
                case TIME -> BigDecimal.valueOf(LocalTime.parse(text).toNanoOfDay());
                case DURATION -> duration(text, column);
            };
        } catch (DateTimeException e) {
            throw unfit(text, column);
        }
        return nanos.divide(BigDecimal.valueOf(column.unit().toNanos(1)), FRACTION_DIGITS, RoundingMode.HALF_EVEN);
    }

    private static BigDecimal timestamp(String text, TimeCount column) {
        var parsed = DateTimeFormatter.ISO_DATE_TIME.parseBest(
                text.contains(":") ? text.replace(' ', 'T') : text + "T00:00",
                OffsetDateTime::from,
                LocalDateTime::from);
        boolean hasOffset = parsed instanceof OffsetDateTime;
        if (!column.zone().equals(TimeCount.UTC) && hasOffset == column.zone().isEmpty()) {
            throw unfit(text, column);
        }
        var instant = parsed instanceof OffsetDateTime placed
                ? placed.toInstant()
                : LocalDateTime.from(parsed).toInstant(ZoneOffset.UTC);
        return BigDecimal.valueOf(instant.getEpochSecond()).movePointRight(9).add(new BigDecimal(instant.getNano()));
    }

    private static BigDecimal duration(String text, TimeCount column) {
        var parts = DURATION.matcher(text);
        if (!parts.matches()) {
            throw unfit(text, column);
        }
        return new BigDecimal(parts.group(1)).movePointRight(Objects.requireNonNull(ZEROS.get(parts.group(2))));
    }

    private static Unusable unfit(String text, TimeCount column) {
        return new Unusable(
                "%s is not a value of the column, which holds %s. Write it as in %s",
                Words.quote(text), column.name(column.heldIn()), example(column));
    }

    /** For a message. */
    public static String example(TimeCount column) {
        return switch (column.kind()) {
            case TIMESTAMP ->
                column.equals(TimeCount.DATE)
                        ? "2024-03-01"
                        : "2024-03-01T12:00:00" + (column.zone().isEmpty() ? "" : "Z");
            case TIME -> "12:00:00.5";
            case DURATION -> "1.5ms, with ns, us, ms or s";
        };
    }
}
