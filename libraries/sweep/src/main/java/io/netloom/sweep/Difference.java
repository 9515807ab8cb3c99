package io.netloom.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** Finds the first key at which two configurations differ. */
final class Difference {
    private static final int LONGEST_VALUE = 120;

    private Difference() {}

    static Optional<String> first(String path, JsonNode given, JsonNode stored) {
        if (given.toString().equals(stored.toString())) {
            return Optional.empty();
        }
        if (!given.isObject() || !stored.isObject()) {
            return Optional.of(path + " is " + show(given) + " in this sweep, but " + show(stored) + " in the dataset");
        }
        Set<String> keys = new LinkedHashSet<>();
        given.fieldNames().forEachRemaining(keys::add);
        stored.fieldNames().forEachRemaining(keys::add);
        return keys.stream()
                .flatMap(key ->
                        first(path.isEmpty() ? key : path + "." + key, given.path(key), stored.path(key)).stream())
                .findFirst()
                .or(() -> Optional.of(path + " has its keys in another order than in the dataset"));
    }

    private static String show(JsonNode value) {
        String text = value.isMissingNode() ? "absent" : value.toString();
        return text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "..." : text;
    }
}
