package io.netloom.sweep.key;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.formats.Dimension;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A quantity that is written with its unit. Its value is in seconds, bits a second or bits.
 *
 * @param example shows how to write one
 * @param shown the units that a config writes, by their size
 * @param sizeOf gives a unit's size, or nothing if it is not of this kind
 */
public record Amount(
        String what,
        String example,
        String units,
        NavigableMap<BigDecimal, String> shown,
        Function<String, Optional<BigDecimal>> sizeOf) {
    private static final Pattern WRITTEN = Pattern.compile(
            "(?<number>[-+]?(\\d{1,30}(\\.\\d{0,60})?|\\.\\d{1,60})([eE][-+]?\\d{1,2})?)\\h*(?<unit>.*)");
    private static final Pattern PER_SECOND = Pattern.compile("(?i).*(ps|/s|/sec|/second)");

    /** A lone "b" is left out: some mean bits by it, and some bytes. */
    private static final Pattern SIZE_UNIT =
            Pattern.compile("(?<prefix>(?i:[kmg]i?)?)(?:(?<bytes>B|(?i:bytes?))|(?i:bits?))");

    public static final Amount TIME = new Amount(
            "a time",
            "1ms",
            "ns, us, ms and s",
            byThousands("1e-9", "ns", "us", "ms", "s"),
            unit -> exactly(Dimension.TIME.size(unit)).map(nanoseconds -> nanoseconds.movePointLeft(9)));

    public static final Amount RATE = new Amount(
            "a rate",
            "100Mbps",
            "bps, kbps, Mbps, Gbps and Tbps, also as in Mbit/s, and MB/s for bytes",
            byThousands("1", "bps", "kbps", "Mbps", "Gbps", "Tbps"),
            unit -> exactly(Dimension.RATE.size(unit))
                    .filter(size -> PER_SECOND.matcher(unit).matches()));

    public static final Amount SIZE = new Amount(
            "a size",
            "1500B",
            "B, kB, MB, KiB and MiB for bytes, and bit, kbit and Mbit",
            byThousands("8", "B"),
            Amount::sizeUnit);

    public double read(Node node, double least, double most) {
        return read(node.asString(), node, least, most);
    }

    /** Reads {@code text}, which stands at {@code where}. */
    public double read(String text, Node where, double least, double most) {
        Matcher written = WRITTEN.matcher(text.strip());
        if (!written.matches()) {
            throw where.error("expected " + what + " such as " + example + ", found " + Words.quote(text));
        }
        if (written.group("unit").isEmpty()) {
            throw where.error(Words.quote(text) + " has no unit. Write " + what + " such as " + example
                    + "; the units are " + units);
        }
        double value = new BigDecimal(written.group("number"))
                .multiply(unit(written.group("unit"), text, where))
                .doubleValue();
        if (value < least || value > most) {
            throw where.error(
                    Words.quote(text) + " is outside the limits, which are " + text(least) + " to " + text(most));
        }
        return value;
    }

    /** The size of the unit that a node names. */
    public double unit(Node node) {
        return unit(node.asString().strip(), node.asString(), node).doubleValue();
    }

    /** The one text that a config has for a value. It reads back exactly. */
    public String text(double value) {
        BigDecimal exact = Decimals.of(value);
        Map.Entry<BigDecimal, String> unit = Objects.requireNonNullElse(shown.floorEntry(exact), shown.firstEntry());
        if (value == 0) {
            return "0" + shown.lastEntry().getValue();
        }
        return exact.divide(unit.getKey()).stripTrailingZeros().toPlainString() + unit.getValue();
    }

    public KeyForm<Double> form(double least, double most) {
        return new KeyForm<>(
                node -> read(node, least, most), value -> JsonNodeFactory.instance.textNode(text(value)), this::schema);
    }

    public ObjectNode schema() {
        return JsonSchemas.type("string")
                .put("pattern", "^\\s*\\+?[0-9.]+([eE][-+]?[0-9]+)?\\s*[^0-9.\\s]")
                .set("examples", JsonSchemas.texts(List.of(example)));
    }

    private BigDecimal unit(String unit, String text, Node where) {
        return sizeOf.apply(unit)
                .orElseThrow(() -> where.error(Words.quote(text) + " is not " + what
                        + " in a known unit. The units are " + units + ", as in " + example));
    }

    private static Optional<BigDecimal> sizeUnit(String unit) {
        Matcher size = SIZE_UNIT.matcher(unit);
        if (!size.matches()) {
            return Optional.empty();
        }
        String prefix = size.group("prefix").toLowerCase(Locale.ROOT);
        int power = prefix.isEmpty() ? 0 : 1 + "kmg".indexOf(prefix.charAt(0));
        return Optional.of(BigDecimal.valueOf(prefix.endsWith("i") ? 1024 : 1000)
                .pow(power)
                .multiply(BigDecimal.valueOf(size.group("bytes") == null ? 1 : Byte.SIZE)));
    }

    private static Optional<BigDecimal> exactly(OptionalDouble size) {
        return size.stream().mapToObj(Decimals::of).findFirst();
    }

    private static NavigableMap<BigDecimal, String> byThousands(String smallest, String... names) {
        NavigableMap<BigDecimal, String> units = new TreeMap<>();
        for (int power = 0; power < names.length; power++) {
            units.put(new BigDecimal(smallest).movePointRight(3 * power), names[power]);
        }
        return units;
    }
}
