package io.netloom.sweep.formats;

import io.netloom.sweep.document.Words;
import io.netloom.sweep.formats.FileUnits.Unit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The attributes of one node, link or demand. Every format goes through here, so all know the same names and units. */
final class Attributes {
    static final int MOST = 10_000;
    static final String NUMBER = "[-+]?(?:\\d{1,60}(?:\\.\\d{0,60})?|\\.\\d{1,60})(?:[eE][-+]?\\d{1,3})?";
    private static final Pattern MEASURE = Pattern.compile("(" + NUMBER + ") ?([\\p{L}/]*)");
    private static final Pattern WHOLE = Pattern.compile("\\d{1,18}");
    private static final Pattern PAIR = Pattern.compile("[\\[( ]*+(" + NUMBER + ")[, ]++(" + NUMBER + ")");
    private static final Set<String> NOTHING =
            Set.of("", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none", "unknown");

    private final Draft draft;
    private final int line;
    private final Map<String, String> values = new LinkedHashMap<>();

    /** Each key as it was written, since {@code MBps} is not {@code Mbps}. */
    private final Map<String, String> written = new HashMap<>();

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

    static boolean isWhole(String value) {
        return WHOLE.matcher(value).matches();
    }

    int line() {
        return line;
    }

    /** A repeated key, which is how GML writes a list, keeps its first two values. */
    Attributes put(String key, String value) {
        String folded = fold(key);
        written.putIfAbsent(folded, key);
        values.merge(folded, value.strip(), (first, next) -> first.contains(", ") ? first : first + ", " + next);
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
                        && quantity.dimension().size(measure.group(2)).isEmpty())) {
            throw draft.error(
                    line,
                    key + " is " + Words.quote(text)
                            + "; expected a number such as 2.5, or one with a unit such as 10Gbps, 5ms or 80km");
        }
        double number = bounded(key, measure.group(1));
        if (number < 0 && quantity != Quantity.DEMAND) {
            throw draft.error(line, key + " is " + Words.quote(text) + ", but cannot be negative");
        }
        if (number <= 0) {
            return number;
        }
        OptionalDouble own = quantity.dimension().size(measure.group(2));
        Unit unit = own.isPresent() ? new Unit("a value with a unit", 1) : unitOfBare(quantity, key);
        draft.units().noteWritten(quantity, own.orElse(unit.size()));
        // A round trip crosses the link twice.
        double oneWay = key.startsWith("rtt") || key.startsWith("linkrtt") ? 0.5 : 1;
        return draft.units()
                .convert(quantity, number * own.orElse(1), new Unit(unit.description(), unit.size() * oneWay), line);
    }

    /** The text of an attribute such as {@code delay_unit}, if no attribute that is present has the name in it. */
    Optional<String> unitFor(Quantity quantity) {
        return unitNamed(quantity, name -> !values.containsKey(name));
    }

    private Unit unitOfBare(Quantity quantity, String key) {
        OptionalDouble inKey = quantity.unitIn(written.getOrDefault(key, key));
        if (inKey.isPresent()) {
            return new Unit(key, inKey.getAsDouble());
        }
        Optional<String> beside = draft.reading() == ReadingRules.FIRST_RELEASE
                ? Optional.empty()
                : unitNamed(quantity, key::equals).or(() -> unitFor(quantity)).or(() -> sharedUnit(quantity));
        return beside.map(unit -> new Unit(
                        key + " in " + Words.quote(unit),
                        quantity.dimension().size(unit.replaceAll("[ _]", "")).orElse(Double.NaN)))
                .orElseGet(() -> new Unit(key + " with no unit", Double.NaN));
    }

    private Optional<String> unitNamed(Quantity quantity, Predicate<String> name) {
        return values.entrySet().stream()
                .filter(entry -> entry.getKey().contains("unit") && !isNothing(entry.getValue()))
                .filter(entry ->
                        quantity.measuredBy(entry.getKey()).filter(name).isPresent())
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** A plain {@code unit} may be repeated, once for each quantity. A number there is a port's, and no unit. */
    private Optional<String> sharedUnit(Quantity quantity) {
        return get("unit", "units").stream()
                .flatMap(units -> Arrays.stream(units.split(", ", -1)))
                .filter(unit -> !isNothing(unit) && !isWhole(unit))
                .filter(unit -> quantity == Quantity.DEMAND || owner(unit).equals(Optional.of(quantity)))
                .findFirst();
    }

    /** The link's quantity that has such a unit, where {@code m} is metres and {@code M} is mega; else its first. */
    private Optional<Quantity> owner(String unit) {
        Predicate<Quantity> given =
                quantity -> quantity.keyAmong(values.keySet()).isPresent();
        List<Quantity> fitting = Quantity.OF_LINKS.stream()
                .filter(quantity -> quantity.dimension().size(unit).isPresent())
                .toList();
        return fitting.isEmpty()
                ? Quantity.OF_LINKS.stream().filter(given).findFirst()
                : fitting.stream().filter(given).reduce((first, later) -> unit.equals("m") ? later : first);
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
