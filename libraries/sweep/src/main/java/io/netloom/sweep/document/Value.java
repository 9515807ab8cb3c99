package io.netloom.sweep.document;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What a {@link Node} holds. */
sealed interface Value {
    record Members(Map<String, Node> byKey) implements Value {}

    record Items(List<Node> nodes) implements Value {}

    /** Kept as written, so that the key decides the type: {@code no} is a name wherever a name is wanted. */
    record Scalar(String text, boolean quoted) implements Value {
        private static final Pattern NUMBER =
                Pattern.compile("[-+]?((0|[1-9][0-9_]{0,40})(\\.[0-9]{0,60})?|\\.[0-9]{1,60})([eE][-+]?[0-9]{1,3})?");
        private static final Pattern JSON_NUMBER = Pattern.compile("-?[0-9]+(\\.[0-9]+)?([eE][-+]?[0-9]+)?");
        private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

        boolean isNull() {
            return !quoted && NULLS.contains(text);
        }

        Optional<BigDecimal> number() {
            return NUMBER.matcher(text).matches()
                    ? Optional.of(new BigDecimal(text.replace("_", "")))
                    : Optional.empty();
        }

        JsonNode toJson() {
            JsonNodeFactory json = JsonNodeFactory.instance;
            if (isNull()) {
                return json.nullNode();
            }
            if (!quoted && (text.equals("true") || text.equals("false"))) {
                return json.booleanNode(text.equals("true"));
            }
            Optional<BigDecimal> number = quoted ? Optional.empty() : number();
            // A number that JSON spells otherwise stays text: it may be a name, and reads as the same number anyway.
            if (number.isEmpty()
                    || !JSON_NUMBER.matcher(text).matches()
                    || !number.get().toString().equals(text)) {
                return json.textNode(text);
            }
            return number.get().scale() == 0
                    ? json.numberNode(number.get().toBigInteger())
                    : DecimalNode.valueOf(number.get());
        }
    }
}
