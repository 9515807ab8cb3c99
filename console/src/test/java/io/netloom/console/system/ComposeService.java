package io.netloom.console.system;

import java.io.IOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.Yaml;

/** One entry of {@code services} in {@code docker-compose.yml}. */
record ComposeService(Map<String, Object> keys) {
    private static final Pattern INNERMOST_VARIABLE = Pattern.compile("\\$\\{(\\w+):([-+])([^${}]*)}");

    /** Reads the file as Compose would in a shell with these variables. */
    static Map<String, ComposeService> read(Map<String, String> variables) throws IOException {
        String text = Files.readString(Child.ROOT.resolve("docker-compose.yml"));
        return parse(fill(fill(text, variables), variables));
    }

    static Map<String, ComposeService> parse(String text) {
        Map<String, Map<String, Map<String, Object>>> file = new Yaml().load(text);
        Map<String, ComposeService> services = new LinkedHashMap<>();
        file.get("services").forEach((name, keys) -> services.put(name, new ComposeService(keys)));
        return services;
    }

    private static String fill(String text, Map<String, String> variables) {
        return INNERMOST_VARIABLE.matcher(text).replaceAll(found -> {
            String value = variables.getOrDefault(found.group(1), "");
            boolean replaced = value.isEmpty() == found.group(2).equals("-");
            return Matcher.quoteReplacement(replaced ? found.group(3) : value);
        });
    }

    @SuppressWarnings("unchecked")
    <T> T get(String key, T fallback) {
        return (T) keys.getOrDefault(key, fallback);
    }

    boolean ours() {
        return get("image", "").startsWith("netloom:");
    }

    Map<String, String> environment() {
        return get("environment", Map.of());
    }

    List<String> healthCheck() {
        return get("healthcheck", Map.of("test", List.<String>of())).get("test");
    }
}
