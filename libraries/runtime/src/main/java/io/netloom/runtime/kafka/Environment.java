package io.netloom.runtime.kafka;

import io.netloom.schemas.BadInput;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The {@code NETLOOM_*} variables. A blank one counts as unset, and a bad one is refused by name. */
public record Environment(Map<String, String> variables) {
    public static Environment ofProcess() {
        return new Environment(System.getenv());
    }

    public Optional<String> text(String name) {
        return Optional.ofNullable(variables.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    /** The address under which the services keep datasets. */
    public String output() {
        return text("NETLOOM_OUTPUT").orElse("out");
    }

    public int number(String name, int fallback, int least, int most) {
        String value = text(name).orElse(null);
        if (value == null) {
            return fallback;
        }
        if (!value.matches("[0-9]{1,9}") || Integer.parseInt(value) < least || Integer.parseInt(value) > most) {
            throw new BadInput(name + ": \"" + value + "\" is not a whole number from " + least + " to " + most + ".");
        }
        return Integer.parseInt(value);
    }

    /** The variables that begin with the prefix, as settings: {@code SASL_MECHANISM} is {@code sasl.mechanism}. */
    Map<String, String> settings(String prefix) {
        Map<String, String> settings = new TreeMap<>();
        variables.forEach((name, value) -> {
            if (name.startsWith(prefix) && !value.isBlank()) {
                String key = name.substring(prefix.length()).toLowerCase(Locale.ROOT);
                settings.put(key.replace("__", "-").replace('_', '.'), value);
            }
        });
        return settings;
    }

    /** Names no value, since some are secrets. */
    @Override
    public String toString() {
        return "Environment";
    }
}
