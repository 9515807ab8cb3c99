package io.netloom.sweep.document;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Value.Items;
import io.netloom.sweep.document.Value.Members;
import io.netloom.sweep.document.Value.Scalar;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A value of a YAML or JSON document. A getter that does not fit throws a {@link BadInput} with file, line and key. */
public final class Node {
    private final Place place;
    private final Value value;

    Node(Place place, Value value) {
        this.place = place;
        this.value = value;
    }

    Value value() {
        return value;
    }

    int line() {
        return place.line();
    }

    /** The keys that lead here, as in {@code caches[0].objects}. */
    public String path() {
        return place.path(false);
    }

    /** An exception to throw, whose message starts with this value's file, line and key. */
    public BadInput error(String message) {
        return place.error(value instanceof Scalar, message);
    }

    public boolean isMap() {
        return value instanceof Members;
    }

    public boolean isList() {
        return value instanceof Items;
    }

    /** Whether this is one value that is not null. */
    public boolean isScalar() {
        return value instanceof Scalar scalar && !scalar.isNull();
    }

    public boolean isNull() {
        return value instanceof Scalar scalar && scalar.isNull();
    }

    /** Whether this reads as a number, in quotes or not. */
    public boolean isNumber() {
        return value instanceof Scalar scalar && scalar.number().isPresent();
    }

    /** A mapping's members in the order written. A key with nothing after it is an empty mapping. */
    public Map<String, Node> entries() {
        if (value instanceof Members members) {
            return Collections.unmodifiableMap(members.byKey());
        }
        if (isNull()) {
            return Map.of();
        }
        throw expected("a mapping of `key: value`");
    }

    public Optional<Node> get(String key) {
        return Optional.ofNullable(entries().get(key));
    }

    public Node require(String key) {
        return get(key).orElseThrow(() -> error("the key " + Words.quote(key) + " is missing"));
    }

    /** The member {@code key}; when it is absent, a null that reads as an empty mapping or list. */
    public Node getOrEmpty(String key) {
        return get(key).orElseGet(() -> new Node(place.member(key, line()), new Scalar("", false)));
    }

    /** Refuses any other key, offering the nearest, and returns this mapping. */
    public Node allowKeys(String... keys) {
        return allowKeys(List.of(keys));
    }

    public Node allowKeys(Collection<String> keys) {
        entries().forEach((key, member) -> {
            if (!keys.contains(key)) {
                throw member.error("unknown key " + Words.quote(key) + ". " + Words.suggest(key, keys));
            }
        });
        return this;
    }

    /** A list's items. One value stands for a list of one, and nothing for an empty list. */
    public List<Node> asList() {
        if (value instanceof Items items) {
            return Collections.unmodifiableList(items.nodes());
        }
        return isNull() ? List.of() : List.of(this);
    }

    /** A single value, exactly as written. */
    public String asString() {
        return scalar("text").text();
    }

    /** Text that is safe as the name of a folder. */
    public String asName() {
        return Names.check(scalar("a name").text(), this);
    }

    /** The one of {@code names} that this spells, in any letter case and with {@code -} or {@code _}. */
    public String oneOf(Collection<String> names) {
        String text = scalar("a name").text().strip();
        if (names.contains(text)) {
            return text;
        }
        return names.stream()
                .filter(name -> Words.fold(name).equals(Words.fold(text)))
                .findFirst()
                .orElseThrow(() -> error("unknown value " + Words.quote(text) + ". " + Words.suggest(text, names)));
    }

    public boolean asBoolean() {
        return switch (Words.fold(scalar("true or false").text())) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw expected("true or false");
        };
    }

    public int asInt(int least, int most) {
        return (int) asLong(least, most);
    }

    public long asLong(long least, long most) {
        BigDecimal number = number("a whole number");
        if (number.stripTrailingZeros().scale() > 0) {
            throw expected("a whole number");
        }
        if (number.compareTo(BigDecimal.valueOf(least)) < 0 || number.compareTo(BigDecimal.valueOf(most)) > 0) {
            throw outside(BigDecimal.valueOf(least), BigDecimal.valueOf(most));
        }
        return number.longValueExact();
    }

    /** Any finite number. */
    public double asDouble() {
        return asDouble(-Double.MAX_VALUE, Double.MAX_VALUE);
    }

    public double asDouble(double least, double most) {
        double number = number("a number").doubleValue();
        if (number < least || number > most) {
            throw outside(BigDecimal.valueOf(least), BigDecimal.valueOf(most));
        }
        return number;
    }

    /** This tree as JSON, which reads back to the same values. */
    public JsonNode toJson() {
        if (value instanceof Scalar scalar) {
            return scalar.toJson();
        }
        if (isList()) {
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(asList().stream().map(Node::toJson).toList());
        }
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        entries().forEach((key, member) -> object.set(key, member.toJson()));
        return object;
    }

    /** Adds a member to a mapping that is being read. */
    static void put(Map<String, Node> members, String key, Node member) {
        Node first = members.putIfAbsent(key, member);
        if (first != null) {
            throw member.error("the key " + Words.quote(key) + " is repeated; it is also on line " + first.line());
        }
    }

    private Scalar scalar(String wanted) {
        if (value instanceof Scalar scalar && !scalar.isNull()) {
            return scalar;
        }
        throw expected(wanted);
    }

    private BigDecimal number(String wanted) {
        Scalar scalar = scalar(wanted);
        if (scalar.text().matches("[-+]?0[0-9]+")) {
            throw error(Words.quote(scalar.text())
                    + " has a leading zero, which some YAML readers take for octal. Remove it");
        }
        return scalar.number().orElseThrow(() -> expected(wanted));
    }

    private BadInput outside(BigDecimal least, BigDecimal most) {
        return error(asString() + " is outside the limits, which are " + grouped(least) + " to " + grouped(most));
    }

    private static String grouped(BigDecimal number) {
        BigDecimal bare = number.stripTrailingZeros();
        return bare.scale() <= 0 && bare.scale() > -20
                ? String.format(Locale.ROOT, "%,d", bare.toBigInteger())
                : bare.toString();
    }

    private BadInput expected(String wanted) {
        String found = isMap() ? "a mapping" : isList() ? "a list" : isNull() ? "nothing" : Words.quote(asString());
        return error("expected " + wanted + ", found " + found);
    }
}
