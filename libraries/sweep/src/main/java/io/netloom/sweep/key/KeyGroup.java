package io.netloom.sweep.key;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.sweep.document.Node;
import java.util.List;
import java.util.stream.Stream;

/** A mapping with these keys and no others. They are written in this order. */
public record KeyGroup(List<SweepKey<?>> keys) {
    public static KeyGroup of(SweepKey<?>... keys) {
        return new KeyGroup(List.of(keys));
    }

    /** These keys, and then the other's. */
    public KeyGroup and(KeyGroup other) {
        return new KeyGroup(Stream.concat(keys.stream(), other.keys.stream()).toList());
    }

    public List<String> names() {
        return keys.stream().map(SweepKey::name).toList();
    }

    /** {@code ignored} are further keys that the mapping may have. */
    public KeyValues read(Node node, String... ignored) {
        node.allowKeys(Stream.concat(names().stream(), Stream.of(ignored).filter(node.entries()::containsKey))
                .toList());
        KeyValues values = KeyValues.DEFAULTS;
        for (SweepKey<?> key : keys) {
            values = read(key, node, values);
        }
        return values;
    }

    public ObjectNode write(KeyValues values) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        keys.forEach(key -> key.write(values, json));
        return json;
    }

    /** The keys that decide rows. */
    public KeyGroup decisive() {
        return new KeyGroup(keys.stream().filter(SweepKey::decisive).toList());
    }

    public ObjectNode schema() {
        ObjectNode properties = JsonSchemas.empty();
        keys.forEach(key -> properties.set(key.name(), key.schema()));
        return JsonSchemas.mapping(properties);
    }

    /** The group as the value of a key. */
    public KeyForm<KeyValues> form() {
        return new KeyForm<>(this::read, this::write, this::schema);
    }

    /** The same, where no key may be left out. */
    public KeyForm<KeyValues> requiredForm() {
        return new KeyForm<>(
                node -> {
                    KeyValues values = read(node);
                    names().forEach(node::require);
                    return values;
                },
                this::write,
                () -> schema().set("required", JsonSchemas.texts(names())));
    }

    private static <T> KeyValues read(SweepKey<T> key, Node node, KeyValues values) {
        return key.read(node).map(value -> values.with(key, value)).orElse(values);
    }
}
