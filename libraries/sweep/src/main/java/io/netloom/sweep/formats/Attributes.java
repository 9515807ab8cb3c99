package io.netloom.sweep.formats;

import io.netloom.sweep.document.Words;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The attributes of one node, link or demand. Every format goes through here, so all know the same names and units. */
final class Attributes {
    private static final int MOST = 10_000;
    private static final String NUMBER = "[-+]?(?:\\d{1,60}(?:\\.\\d{0,60})?|\\.\\d{1,60})(?:[eE][-+]?\\d{1,3})?";
    private static final Pattern MEASURE = Pattern.compile("(" + NUMBER + ") ?([\\p{L}/]*)");
    private static final Pattern PAIR = Pattern.compile("[\\[( ]*+(" + NUMBER + ")[, ]++(" + NUMBER + ")");
    private static final Set<String> NOTHING =
            Set.of("", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none", "unknown");

    private final Draft draft;
    private final int line;
    private final Map<String, String> values = new LinkedHashMap<>();

    Attributes(Draft draft, int line) {
        this.draft = draft;
        this.line = line;
    }

    /** A key as it is compared: only its letters and digits, in lower case. */
    static String fold(String key) {
        StringBuilder folded = new StringBuilder();
        key.toLowerCase(Locale.ROOT).chars().filter(Character::isLetterOrDigit).forEach(c -> folded.append((char) c));
        return folded.toString();
    }

    static boolean isNothing(String value) {
        return NOTHING.contains(value.toLowerCase(Locale.ROOT));
    }

    static boolean isMeasure(String value) {
        return MEASURE.matcher(value).matches();
    }

    int line() {
        return line;
    }

    /** A repeated key, which is how GML writes a list, keeps its first two values. */
    Attributes put(String key, String value) {
        values.merge(fold(key), value.strip(), (first, next) -> first.contains(", ") ? first : first + ", " + next);
        if (values.size() > MOST) {
            throw draft.error(line, "more than 10,000 attributes, which is the limit");
        }
        return this;
    }

    /** The value of the first of {@code keys} that has one. */
    Optional<String> get(String... keys) {
        return Arrays.stream(keys)
                .map(values::get)
                .filter(value -> value != null && !value.isEmpty())
                .findFirst();
    }

    String require(String key, String owner) {
        return get(key).orElseThrow(() -> draft.error(line, "this " + owner + " has no " + key));
    }

    Draft.ListedNode site(String id) {
        String name = get("label", "name").orElse(id);
        double longitude = coordinate("longitude", "lon", "lng", "long");
        double latitude = coordinate("latitude", "lat");
        if (!Double.isNaN(longitude + latitude)) {
            return new Draft.ListedNode(
                    id, name, longitude, latitude, Math.abs(longitude) <= 360 && Math.abs(latitude) <= 90);
        }
        Matcher pair = PAIR.matcher(get("pos").orElse(""));
        return pair.lookingAt()
                ? new Draft.ListedNode(id, name, bounded("pos", pair.group(1)), bounded("pos", pair.group(2)), false)
                : new Draft.ListedNode(id, name, coordinate("x", "graphicsx"), coordinate("y", "graphicsy"), false);
    }

    /** NaN when it is not given. Only a demand may be negative. */
    double quantity(Quantity quantity) {
        String key = quantity.keyAmong(values.keySet()).orElse("");
        String text = values.getOrDefault(key, "");
        if (isNothing(text)) {
            return Double.NaN;
        }
        Matcher measure = MEASURE.matcher(text);
        if (!measure.matches()
                || (!measure.group(2).isEmpty()
                        && quantity.unit(measure.group(2)).isEmpty())) {
            throw draft.error(
                    line,
                    key + " is " + Words.quote(text)
                            + "; expected a number such as 2.5, or one with a unit such as 10Gbps, 5ms or 80km");
        }
        double number = bounded(key, measure.group(1));
        if (number < 0 && quantity != Quantity.DEMAND) {
            throw draft.error(line, key + " is " + Words.quote(text) + ", but cannot be negative");
        }
        boolean bare = measure.group(2).isEmpty();
        if (number > 0) {
            draft.checkBasis(quantity, bare ? key + " with no unit" : "a value with a unit", line);
        }
        return bare ? number : number * quantity.unit(measure.group(2)).orElseThrow();
    }

    private double coordinate(String... keys) {
        String text = get(keys).orElse("");
        if (isNothing(text)) {
            return Double.NaN;
        }
        if (!text.matches(NUMBER)) {
            throw draft.error(line, keys[0] + " is " + Words.quote(text) + "; expected a number such as 2.5");
        }
        return bounded(keys[0], text);
    }

    private double bounded(String key, String number) {
        double value = Double.parseDouble(number);
        if (Math.abs(value) > 1e18) {
            throw draft.error(line, key + " is " + number + "; the limit is 1e18");
        }
        return value;
    }
}
