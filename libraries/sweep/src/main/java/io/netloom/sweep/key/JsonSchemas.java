package io.netloom.sweep.key;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.sweep.document.Names;
import io.netloom.sweep.document.Node;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/** Pieces of JSON Schema, in draft 7. */
public final class JsonSchemas {
    private JsonSchemas() {}

    public static ObjectNode empty() {
        return JsonNodeFactory.instance.objectNode();
    }

    public static ObjectNode type(String... types) {
        return types.length == 1 ? empty().put("type", types[0]) : empty().set("type", texts(List.of(types)));
    }

    public static ObjectNode anyOf(ObjectNode... schemas) {
        return empty().set("anyOf", JsonNodeFactory.instance.arrayNode().addAll(List.of(schemas)));
    }

    /** What {@link Names#check} accepts. */
    public static ObjectNode name() {
        return type("string", "integer").put("pattern", "^[A-Za-z0-9_][A-Za-z0-9_-]{0,99}$");
    }

    /** Values that an editor offers, beside whatever else {@code others} allows. */
    public static ObjectNode offering(Collection<String> values, ObjectNode others) {
        return anyOf(empty().set("enum", texts(values)), others);
    }

    /** What {@link Node#oneOf} accepts. JSON Schema has no flag for letter case. */
    public static ObjectNode oneOf(Collection<String> names) {
        String pattern = names.stream()
                .map(name -> name.chars().mapToObj(JsonSchemas::spellings).collect(Collectors.joining()))
                .collect(Collectors.joining("|", "^(", ")$"));
        return offering(names, type("string").put("pattern", pattern));
    }

    /** A list of different values, or one value that stands for such a list. */
    public static ObjectNode distinct(ObjectNode item) {
        return anyOf(
                item, type("array").put("minItems", 1).put("uniqueItems", true).set("items", item));
    }

    /** A mapping with these keys and no others. */
    public static ObjectNode mapping(ObjectNode properties) {
        return type("object").put("additionalProperties", false).set("properties", properties);
    }

    /** A mapping whose keys the user chooses. */
    public static ObjectNode byName(ObjectNode value) {
        return type("object", "null").<ObjectNode>set("propertyNames", name()).set("additionalProperties", value);
    }

    /** Adds to {@code schema} the keys, at any depth, that only {@code other} has. */
    public static ObjectNode withKeysOf(ObjectNode schema, ObjectNode other) {
        other.path("properties").forEachEntry((key, member) -> {
            if (schema.path("properties").get(key) instanceof ObjectNode both) {
                withKeysOf(both, (ObjectNode) member);
            } else {
                schema.withObjectProperty("properties").set(key, member);
            }
        });
        if (schema.get("additionalProperties") instanceof ObjectNode value
                && other.get("additionalProperties") instanceof ObjectNode otherValue) {
            withKeysOf(value, otherValue);
        }
        return schema;
    }

    public static ObjectNode described(String description, ObjectNode schema) {
        return empty().put("description", description).setAll(schema);
    }

    public static ArrayNode texts(Collection<String> values) {
        ArrayNode array = JsonNodeFactory.instance.arrayNode();
        values.forEach(array::add);
        return array;
    }

    private static String spellings(int character) {
        return character == '_' || character == '-'
                ? "[-_]"
                : "[" + (char) Character.toLowerCase(character) + (char) Character.toUpperCase(character) + "]";
    }
}
