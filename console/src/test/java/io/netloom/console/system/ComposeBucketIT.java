package io.netloom.console.system;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.netloom.bucket.LastingPorts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code docker-compose.bucket.yml} as the real Compose merges it, and its store's own commands without Docker. */
@EnabledOnOs(OS.LINUX)
class ComposeBucketIT {
    private static final List<String> SERVERS = List.of("master", "volume", "filer", "s3");

    @TempDir
    Path folder;

    private final Map<String, ComposeService> services = new HashMap<>();
    private final List<Integer> ports = LastingPorts.pick(2 * SERVERS.size());

    @BeforeEach
    void merge() {
        List<String> command = List.of(
                InstalledTools.find("docker-compose"),
                "--env-file=/dev/null",
                "--file=" + Child.ROOT.resolve("docker-compose.yml"),
                "--file=" + Child.ROOT.resolve("docker-compose.bucket.yml"),
                "config");
        Map<String, String> shell = Map.of("AWS_SECRET_ACCESS_KEY", "of-a-real-account");
        try (var compose = new Child("docker-compose", command, shell)) {
            assertThat(compose.succeeds().out()).doesNotContain("of-a-real-account");
            services.putAll(ComposeService.parse(compose.out()));
        }
    }

    private ComposeService service(String name) {
        return requireNonNull(services.get(name), name);
    }

    @Test
    void nothingIsMountedFromTheHostPortsAreLoopbackAndSimulatorsGetNoKeys() {
        services.forEach((name, service) -> {
            assertThat(service.get("volumes", List.<Map<String, Object>>of()))
                    .as(name)
                    .allMatch(volume -> "volume".equals(volume.get("type")));
            assertThat(service.get("ports", List.<Map<String, Object>>of()))
                    .as(name)
                    .allMatch(port -> "127.0.0.1".equals(port.get("host_ip")));
        });
        for (String name : List.of("sink", "mlready", "dashboard")) {
            assertThat(service(name).get("user", "")).isEqualTo("1000:1000");
            assertThat(service(name).get("depends_on", Map.<String, Object>of()))
                    .containsKeys("bucket", "folder", "kafka");
            assertThat(service(name).environment())
                    .containsEntry("NETLOOM_OUTPUT", "s3://netloom")
                    .containsAllEntriesOf(service("store").environment());
        }
        assertThat(service("simulator").environment().keySet()).noneMatch(name -> name.startsWith("AWS_"));
    }

    @Test
    void theStoreTakesASweepWithTheSinksSettingsAndKeepsItWhenTheBucketIsMadeAgain() throws IOException {
        InstalledTools.find("weed");
        InstalledTools.find("wget");
        Map<String, String> access = new HashMap<>(service("sink").environment());
        String dataset = access.get("NETLOOM_OUTPUT") + "/pinned";
        access.keySet().removeIf(name -> !name.startsWith("AWS_"));
        access.replaceAll((name, value) -> localised(value));
        assertThat(access).containsEntry("AWS_ENDPOINT_URL", "http://127.0.0.1:" + port("s3"));

        try (Child store = startStore()) {
            List<String> check =
                    localised(service("store").healthCheck().stream().skip(1));
            assertThat(check).last().asString().startsWith("http://127.0.0.1:" + port("s3") + "/");
            Waits.until(() -> {
                assertThat(store.alive()).as("ended early:%n%s", store.err()).isTrue();
                return new Child("healthy", check, Map.of()).exitStatus() == 0;
            });
            makeBucket();
            try (Child run = Child.netloom(Child.JAVA, access, "run", Release.sweep("pinned"), "--out", dataset)) {
                run.succeeds();
            }

            makeBucket();

            try (Child command = Child.netloom(Child.JAVA, access, "info", dataset, "--json")) {
                JsonNode info = new ObjectMapper().readTree(command.succeeds().out());
                assertThat(info.path("fingerprint").asText()).isEqualTo(Release.DATASET.fingerprint());
            }
        } finally {
            deleteSockets();
        }
    }

    private Child startStore() {
        List<String> command = new ArrayList<>(words("store"));
        // Should the file's addresses change, fail here, before the store could listen on them.
        assertThat(command).contains("-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-s3.ip.bind=127.0.0.1");
        assertThat(command).contains("-s3.port.iceberg=0", "-master.telemetry=false");
        for (String server : SERVERS) {
            assertThat(command).contains("-" + server + ".port=" + port(server));
            // It would take the port 10,000 above, which may not be free.
            command.add("-" + server + ".port.grpc=" + grpcPort(server));
        }
        return new Child("store", command, service("store").environment());
    }

    private void makeBucket() {
        List<String> command = words("bucket");
        assertThat(command)
                .last()
                .asString()
                .endsWith("-master=127.0.0.1:" + port("master") + "." + grpcPort("master"));
        try (var job = new Child("bucket", command, Map.of())) {
            job.succeeds();
        }
    }

    private List<String> words(String name) {
        return localised(Stream.of("entrypoint", "command")
                .flatMap(key -> service(name).get(key, List.<String>of()).stream()));
    }

    private List<String> localised(Stream<String> words) {
        return words.map(this::localised).toList();
    }

    private String localised(String text) {
        return text.replaceAll("=8080$", "=" + port("volume"))
                .replaceAll("=8888$", "=" + port("filer"))
                .replaceAll("=9333$", "=" + port("master"))
                .replaceAll(":9333$", ":" + port("master") + "." + grpcPort("master"))
                .replaceAll("\\b8333\\b", Integer.toString(port("s3")))
                .replace("//store:", "//127.0.0.1:")
                .replace("=0.0.0.0", "=127.0.0.1")
                .replace("=/data", "=" + folder);
    }

    private int port(String server) {
        return ports.get(SERVERS.indexOf(server));
    }

    private int grpcPort(String server) {
        return ports.get(SERVERS.size() + SERVERS.indexOf(server));
    }

    /** SeaweedFS names them by port, and leaves them behind when it is killed. */
    private void deleteSockets() throws IOException {
        for (String server : SERVERS) {
            Files.deleteIfExists(Path.of("/tmp/seaweedfs-%s-%d.sock".formatted(server, port(server))));
            Files.deleteIfExists(Path.of("/tmp/seaweedfs-%s-grpc-%d.sock".formatted(server, grpcPort(server))));
        }
    }
}
