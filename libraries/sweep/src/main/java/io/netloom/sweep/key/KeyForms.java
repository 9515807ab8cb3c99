package io.netloom.sweep.key;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import java.util.List;
import java.util.function.Supplier;

/** The kinds of value that keys have. */
public final class KeyForms {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    public static final KeyForm<Boolean> BOOLEAN =
            new KeyForm<>(Node::asBoolean, JSON::booleanNode, () -> JsonSchemas.type("boolean"));
    public static final KeyForm<String> NAME = new KeyForm<>(Node::asName, JSON::textNode, JsonSchemas::name);

    private KeyForms() {}

    public static KeyForm<Long> anyWhole() {
        return new KeyForm<>(
                node -> node.asLong(Long.MIN_VALUE, Long.MAX_VALUE),
                JSON::numberNode,
                () -> JsonSchemas.type("integer").put("minimum", Long.MIN_VALUE).put("maximum", Long.MAX_VALUE));
    }

    public static KeyForm<Integer> whole(int least, int most) {
        return new KeyForm<>(
                node -> node.asInt(least, most),
                JSON::numberNode,
                () -> JsonSchemas.type("integer").put("minimum", least).put("maximum", most));
    }

    /** A count from 0, for which {@code all} stands for the most. */
    public static KeyForm<Integer> wholeOrAll(int most) {
        KeyForm<Integer> count = whole(0, most);
        return new KeyForm<>(
                node -> {
                    if (node.isScalar() && Words.fold(node.asString()).equals("all")) {
                        return most;
                    }
                    if (node.isScalar() && !node.asString().matches("[-+.0-9].*")) {
                        throw node.error("expected a whole number or \"all\", found " + Words.quote(node.asString()));
                    }
                    return count.reader().apply(node);
                },
                value -> value == most ? JSON.textNode("all") : JSON.numberNode(value),
                () -> JsonSchemas.anyOf(
                        count.schema().get(), JsonSchemas.empty().put("const", "all")));
    }

    public static KeyForm<Double> number(double least, double most) {
        return new KeyForm<>(
                node -> node.asDouble(least, most),
                value -> JSON.numberNode(Decimals.of(value)),
                () -> JsonSchemas.type("number")
                        .put("minimum", Decimals.of(least))
                        .put("maximum", Decimals.of(most)));
    }

    /** From one to {@code longest} values, which may repeat. */
    public static <T> KeyForm<List<T>> listOf(KeyForm<T> item, int longest) {
        return new KeyForm<>(
                node -> {
                    Choices.atMost(node, "the list has %s values", node.asList().size(), longest);
                    return Choices.some(node).stream().map(item.reader()).toList();
                },
                values -> array(values, item),
                () -> JsonSchemas.anyOf(
                        item.schema().get(),
                        JsonSchemas.type("array")
                                .put("minItems", 1)
                                .put("maxItems", longest)
                                .set("items", item.schema().get())));
    }

    /** At least one value, and none twice. */
    public static <T> KeyForm<List<T>> distinct(KeyForm<T> item) {
        return new KeyForm<>(
                node -> Choices.distinct(node, one -> List.of(item.reader().apply(one))),
                values -> array(values, item),
                () -> JsonSchemas.distinct(item.schema().get()));
    }

    public static KeyForm<String> oneOf(List<String> names) {
        return new KeyForm<>(node -> node.oneOf(names), JSON::textNode, () -> JsonSchemas.oneOf(names));
    }

    /** A value whose meaning depends on other keys. Its own reader resolves it, and gives the JSON to write. */
    public static KeyForm<JsonNode> resolvedLater(Supplier<ObjectNode> schema) {
        return new KeyForm<>(node -> JSON.missingNode(), json -> json, schema);
    }

    private static <T> JsonNode array(List<T> values, KeyForm<T> item) {
        return JSON.arrayNode().addAll(values.stream().map(item.writer()).toList());
    }
}
