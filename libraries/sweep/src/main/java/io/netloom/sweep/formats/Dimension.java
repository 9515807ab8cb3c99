package io.netloom.sweep.formats;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Units as files write them. A size is in bit/s, nanoseconds or metres, in which the usual units are whole numbers. */
public enum Dimension {
    RATE("bit/s", 1, "bps, kbit/s, Mbps, Gb/s or MB/s"),
    TIME("s", 1e9, "ns, us, ms or s"),
    DISTANCE("km", 1e3, "m, km or mi");

    private static final Pattern RATE_UNIT = Pattern.compile("(?<prefix>(?:[kmgt]i?|kilo|mega|giga|tera)?)"
            + "(?:be|(?<base>b|bits?|bytes?)(?:ps|/?s|/?sec|/?second|persec|persecond)?)?");
    private static final Map<String, Double> TIMES = sizes(Map.of(
            1.0, "ns nsec nanosecond",
            1e3, "us \u00b5s \u03bcs usec microsecond",
            1e6, "ms msec millis millisec millisecond",
            1e9, "s sec second"));
    private static final Map<String, Double> DISTANCES =
            sizes(Map.of(1.0, "m meter metre", 1e3, "km kilometer kilometre", 1609.344, "mi mile"));

    private final String shown;
    private final double shownSize;
    private final String examples;

    Dimension(String shown, double shownSize, String examples) {
        this.shown = shown;
        this.shownSize = shownSize;
        this.examples = examples;
    }

    String examples() {
        return examples;
    }

    /** Values in a unit of this size, in the unit that users are shown. */
    Measurements show(double[] values, double size) {
        return new Measurements(
                shown,
                Arrays.stream(values).map(value -> value * size / shownSize).toArray());
    }

    /** Empty if it is no unit of this dimension. */
    public OptionalDouble size(String written) {
        String unit = written.toLowerCase(Locale.ROOT);
        if (this == RATE) {
            return unit.isEmpty() ? OptionalDouble.empty() : rate(unit, written);
        }
        Double size = (this == TIME ? TIMES : DISTANCES).get(unit);
        return size == null ? OptionalDouble.empty() : OptionalDouble.of(size);
    }

    private static OptionalDouble rate(String unit, String written) {
        Matcher rate = RATE_UNIT.matcher(unit);
        if (!rate.matches()) {
            return OptionalDouble.empty();
        }
        String prefix = rate.group("prefix");
        int power = prefix.isEmpty() ? 0 : 1 + "kmgt".indexOf(prefix.charAt(0));
        boolean bytes = unit.contains("byte") || written.contains("B/s") || written.endsWith("Bps");
        return OptionalDouble.of(StrictMath.pow(prefix.endsWith("i") ? 1024 : 1000, power) * (bytes ? Byte.SIZE : 1));
    }

    /** A word of three letters or more may also be in the plural. */
    private static Map<String, Double> sizes(Map<Double, String> spellings) {
        Map<String, Double> sizes = new HashMap<>();
        spellings.forEach((size, words) -> {
            for (String word : words.split(" ", -1)) {
                sizes.put(word, size);
                sizes.put(word.length() > 2 ? word + "s" : word, size);
            }
        });
        return Map.copyOf(sizes);
    }
}
