package io.netloom.console.system;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Deployment's pod, which has one container, as a kubelet would read it. */
record PodTemplate(JsonNode json) {
    private static final Pattern EXPANSION = Pattern.compile("\\$\\$|\\$\\((\\w+)\\)");

    JsonNode spec() {
        return json.path("spec");
    }

    JsonNode container() {
        assertThat(spec().path("containers")).hasSize(1);
        return spec().at("/containers/0");
    }

    /** With references filled in, from earlier variables and from these Secrets, by their names and keys. */
    Map<String, String> environment(Map<String, Map<String, String>> secrets) {
        Map<String, String> environment = new LinkedHashMap<>();
        for (JsonNode variable : container().path("env")) {
            String name = variable.path("name").asText();
            assertThat(environment).doesNotContainKey(name);
            JsonNode reference = variable.at("/valueFrom/secretKeyRef");
            if (reference.isMissingNode()) {
                environment.put(name, expand(variable.path("value").textValue(), environment));
                continue;
            }
            Map<String, String> secret =
                    secrets.getOrDefault(reference.path("name").textValue(), Map.of());
            String key = reference.path("key").textValue();
            if (secret.containsKey(key) || !reference.path("optional").asBoolean()) {
                environment.put(name, requireNonNull(secret.get(key), "no Secret has " + reference));
            }
        }
        return environment;
    }

    private static String expand(String text, Map<String, String> earlier) {
        return EXPANSION
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1) == null ? "$" : earlier.getOrDefault(found.group(1), found.group())));
    }

    JsonNode volume(String name) {
        return named(spec().path("volumes"), name);
    }

    int port(String name) {
        return named(container().path("ports"), name).path("containerPort").intValue();
    }

    private static JsonNode named(JsonNode list, String name) {
        return list.valueStream()
                .filter(entry -> entry.path("name").asText().equals(name))
                .findAny()
                .orElseThrow();
    }
}
