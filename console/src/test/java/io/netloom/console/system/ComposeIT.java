package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;

/**
 * Runs netloom's part of {@code docker-compose.yml} without Docker: the image's files laid out as the Dockerfile says,
 * and each service's own command, environment and health check, with hosts, ports and volumes mapped to local ones.
 */
class ComposeIT {
    @TempDir
    Path folder;

    private record Container(Map<String, Object> keys) {
        @SuppressWarnings("unchecked")
        <T> T get(String key, T fallback) {
            return (T) keys.getOrDefault(key, fallback);
        }

        boolean ours() {
            return keys.containsKey("build");
        }

        List<String> healthCheck() {
            return get("healthcheck", Map.of("test", List.<String>of())).get("test");
        }
    }

    private static Map<String, Container> containers() throws IOException {
        Map<String, Map<String, Map<String, Object>>> file = new Yaml()
                .load(Files.readString(Child.ROOT.resolve("docker-compose.yml"))
                        .replaceAll("\\$\\{\\w+:-([^}]*)}", "$1"));
        Map<String, Container> containers = new LinkedHashMap<>();
        file.get("services").forEach((name, keys) -> containers.put(name, new Container(keys)));
        return containers;
    }

    @Test
    void imagesArePinnedPortsAreLoopbackAndSimulatorsCanBeScaled() throws IOException {
        containers().forEach((name, container) -> {
            assertThat(container.get("ports", List.<String>of())).allMatch(port -> port.startsWith("127.0.0.1:"));
            assertThat(container.keys()).doesNotContainKey("container_name");
            if (container.ours()) {
                assertThat(container.get("user", "")).matches("[1-9]\\d*:[1-9]\\d*");
            } else {
                assertThat(container.get("image", "")).matches(".+:\\d+\\.\\d+\\.\\d+.*");
            }
            if (!container.get("restart", "").equals("no")) {
                assertThat(container.keys()).as(name).containsKeys("healthcheck", "restart");
            }
        });
        assertThat(containers().get("simulator").keys()).doesNotContainKeys("ports", "volumes");
    }

    @Test
    void theDemoFinishesEvenWithTheRegistryDown() throws Exception {
        Path image = ImageFiles.layOut(folder.resolve("image"));
        HttpServer registry = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        registry.start(); // It has no routes.
        Map<String, Child> children = new LinkedHashMap<>();
        try (var stack = new Stack(folder, 20)) {
            Map<String, String> local = Map.of(
                    "kafka:19092",
                    stack.bootstrap,
                    "registry:8080",
                    "127.0.0.1:" + registry.getAddress().getPort(),
                    "/data",
                    Files.createDirectories(stack.output).toString(),
                    "/opt/netloom",
                    image.toString(),
                    "0.0.0.0",
                    "127.0.0.1");
            Map<String, Container> ours = containers();
            ours.values().removeIf(container -> !container.ours());
            ours.forEach((name, container) -> children.put(name, start(name, container, local)));

            children.get("demo").succeeds();

            ours.values().removeIf(container -> container.healthCheck().isEmpty());
            assertThat(ours).containsOnlyKeys("simulator", "sink", "mlready", "dashboard");
            ours.forEach((name, container) -> awaitHealthy(children.get(name), container, local));
            assertThat(children.get("simulator").out()).contains("The schema registry cannot be used");
            var demo = new RunFolder(stack.output.resolve("demo"));
            assertThat(demo.allHashes()).isEqualTo(Release.hashes("demo"));
            assertAnyoneCanReadAndDelete(demo.folder());
            assertThat(stack.submissions.board().runs()).hasSize(1);
        } finally {
            children.values().forEach(Child::close);
            registry.stop(0);
        }
    }

    /** The process picks its own port. */
    private static Child start(String name, Container container, Map<String, String> local) {
        Stream<String> command = Stream.concat(
                Stream.of("/opt/netloom/entrypoint"), container.get("command", List.<String>of()).stream());
        return new Child(name, words(command, local), environment(container, local, 0));
    }

    /** Runs the container's health check, against the port that its process announced, until it passes. */
    private static void awaitHealthy(Child process, Container container, Map<String, String> local) {
        int port = Integer.parseInt(process.awaitOutput("(?:Listening on|Dashboard): http://127.0.0.1:(\\d+)\\D"));
        List<String> check = words(container.healthCheck().stream().skip(1), local);
        Waits.until(() -> {
            assertThat(process.alive())
                    .as("ended early:%n%s%s", process.out(), process.err())
                    .isTrue();
            try (var probe = new Child("healthy", check, environment(container, local, port))) {
                return probe.exitStatus() == 0;
            }
        });
    }

    private static Map<String, String> environment(Container container, Map<String, String> local, int port) {
        Map<String, String> environment = new HashMap<>(container.get("environment", Map.<String, String>of()));
        environment.replaceAll((name, value) -> localised(value, local));
        environment.put("NETLOOM_PORT", Integer.toString(port));
        // Should the file's addresses change, fail here, before any process could try them.
        assertThat(environment.get("NETLOOM_BOOTSTRAP")).startsWith("127.0.0.1:");
        assertThat(environment.get("NETLOOM_REGISTRY_URL")).startsWith("http://127.0.0.1:");
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("JAVA_OPTS", String.join(" ", Child.LIGHT));
        return environment;
    }

    private static List<String> words(Stream<String> words, Map<String, String> local) {
        return words.map(word -> localised(word, local)).toList();
    }

    private static String localised(String text, Map<String, String> local) {
        return local.entrySet().stream()
                .filter(entry -> text.contains(entry.getKey()))
                .findAny()
                .map(entry -> text.replace(entry.getKey(), entry.getValue()))
                .orElse(text);
    }

    private static void assertAnyoneCanReadAndDelete(Path dataset) throws IOException {
        try (Stream<Path> paths = Files.walk(dataset)) {
            for (Path path : paths.toList()) {
                assertThat(java.nio.file.attribute.PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                        .as("%s", path)
                        .matches(Files.isDirectory(path) ? ".*rwx" : ".*r..");
            }
        }
    }
}
