package io.netloom.console.system;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;

/** {@code deploy/helm}, through the real Helm, which gets none of the user's settings. */
final class HelmChart {
    static final String RELEASE = "netloom";
    static final List<String> SERVICES = List.of("simulator", "sink", "mlready", "dashboard");
    static final Path FIXTURES = Child.ROOT.resolve("console/src/test/resources/kubernetes");
    static final String LEAST_VALUES = "--values=" + FIXTURES.resolve("least-values.yaml");
    static final String MOST_VALUES = "--values=" + FIXTURES.resolve("most-values.yaml");

    private static final String FOLDER = Child.ROOT.resolve("deploy/helm").toString();
    private static final ObjectMapper JSON = new ObjectMapper();

    private final String helm = InstalledTools.find("helm");
    private final Path home;

    HelmChart(Path home) {
        this.home = home;
    }

    Child lint(String... options) {
        return run(List.of("lint", FOLDER, "--strict"), options);
    }

    /** Such as {@code template} or {@code install}, with the values that a user must set. */
    Child release(String command, String... options) {
        return run(List.of(command, RELEASE, FOLDER, LEAST_VALUES), options);
    }

    List<JsonNode> render(String... options) {
        return objects(release("template", options).succeeds().out());
    }

    private Child run(List<String> words, String... options) {
        List<String> command = Stream.of(List.of(helm), words, List.of(options))
                .flatMap(List::stream)
                .toList();
        Map<String, String> environment = new HashMap<>();
        System.getenv().keySet().stream()
                .filter(name -> name.startsWith("HELM_"))
                .forEach(name -> environment.put(name, ""));
        Stream.of("HELM_CACHE_HOME", "HELM_CONFIG_HOME", "HELM_DATA_HOME", "KUBECONFIG")
                .forEach(name -> environment.put(name, home.resolve(name).toString()));
        return new Child("helm", command, environment);
    }

    static List<JsonNode> objects(String yaml) {
        List<JsonNode> objects = new ArrayList<>();
        for (Object document : new Yaml().loadAll(yaml)) {
            if (document != null) {
                objects.add(JSON.valueToTree(document));
            }
        }
        return objects;
    }

    static List<JsonNode> ofKind(List<JsonNode> objects, String kind) {
        return objects.stream()
                .filter(object -> object.path("kind").asText().equals(kind))
                .toList();
    }

    static JsonNode deployment(List<JsonNode> objects, String service) {
        return ofKind(objects, "Deployment").stream()
                .filter(object -> object.at("/metadata/name").asText().equals(RELEASE + "-" + service))
                .findAny()
                .orElseThrow();
    }

    static PodTemplate pod(List<JsonNode> objects, String service) {
        return new PodTemplate(deployment(objects, service).at("/spec/template"));
    }
}
