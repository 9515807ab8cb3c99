package io.netloom.sweep;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.key.JsonSchemas;
import io.netloom.sweep.key.KeyForm;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * A factor whose levels have names: built-in ones, and the user's own under {@code levels}.
 *
 * @param builtIn the levels that need no definition
 * @param usual the level of a design that does not list the factor
 * @param definition the form of a level's value
 * @param level makes a level of its name and value
 */
record NamedFactor<V, T>(
        String key,
        String meaning,
        List<Map.Entry<String, V>> builtIn,
        String usual,
        String definitionMeaning,
        KeyForm<V> definition,
        BiFunction<String, V, T> level) {

    /** Returns the design's levels, and adds their names and the user's own definitions to the JSON of the two keys. */
    List<T> read(Node design, Node levels, ObjectNode designJson, ObjectNode levelsJson) {
        Map<String, V> known = new LinkedHashMap<>();
        builtIn.forEach(entry -> known.put(entry.getKey(), entry.getValue()));
        Node own = levels.getOrEmpty(key);
        Choices.atMost(own, "there are %s levels", own.entries().size(), SweepLimits.LISTED);
        Set<String> taken = new HashSet<>(known.keySet());
        own.entries()
                .forEach((name, value) -> known.put(
                        Choices.define(name, value, taken), definition.reader().apply(value)));

        List<String> names =
                design.get(key).map(list -> Choices.names(list, known.keySet())).orElse(List.of(usual));
        designJson.set(key, JsonSchemas.texts(names));
        List<T> chosen = new ArrayList<>();
        for (String name : names) {
            V value = requireNonNull(known.get(name));
            chosen.add(level.apply(name, value));
            if (own.get(name).isPresent()) {
                levelsJson.withObjectProperty(key).set(name, definition.writer().apply(value));
            }
        }
        return chosen;
    }

    ObjectNode listSchema() {
        List<String> names = builtIn.stream().map(Map.Entry::getKey).toList();
        return JsonSchemas.described(meaning, JsonSchemas.distinct(JsonSchemas.offering(names, JsonSchemas.name())))
                .set("default", JsonSchemas.texts(List.of(usual)));
    }

    ObjectNode definitionsSchema() {
        return JsonSchemas.described(
                definitionMeaning, JsonSchemas.byName(definition.schema().get()));
    }
}
