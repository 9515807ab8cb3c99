package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A user's checkout, and what Docker would start from it: each container's own user, entrypoint, command and
 * environment, with hosts, ports and volumes mapped to local ones. Unless the test is root, all run as the test's user.
 */
final class ComposeHost implements AutoCloseable {
    static final boolean ROOT = new UnixSystem().getUid() == 0;

    /** The owner of the checkout. */
    static final String USER = ROOT ? "4321:4322" : new UnixSystem().getUid() + ":" + new UnixSystem().getGid();

    final Path out;
    private final Path image;
    private final Path checkout;
    private final Containers containers;
    private final Map<String, ComposeService> services;
    private final Map<String, String> local = new HashMap<>();

    /** {@code variables} are those of the shell that runs Compose. */
    ComposeHost(Path folder, Path image, Map<String, String> variables) throws IOException {
        this.image = image;
        services = ComposeService.read(variables);
        checkout = give(Files.createDirectory(folder.resolve("checkout")), USER);
        containers = new Containers(folder, image, checkout);
        out = checkout.resolve("out");
        Path mounted = image.resolve("checkout");
        Files.deleteIfExists(mounted);
        Files.createSymbolicLink(mounted, give(Files.createFile(checkout.resolve("docker-compose.yml")), USER));
        local.putAll(Map.of("/data", out.toString(), "/opt/netloom", image.toString(), "0.0.0.0", "127.0.0.1"));
        // Until there is a broker, a process refuses this address and tries none.
        connect("no port", 0);
    }

    void connect(String bootstrap, int registryPort) {
        local.putAll(Map.of("kafka:19092", bootstrap, "registry:8080", "127.0.0.1:" + registryPort));
    }

    /** Makes a missing folder as Docker does, and runs the job that all containers wait for. */
    Child prepare() throws IOException {
        if (!Files.exists(out)) {
            setMode(Files.createDirectory(out), "rwxr-xr-x");
        }
        return start("folder").succeeds();
    }

    /** Starts a container, with its own command unless one is given. The process picks its own port. */
    Child start(String name, String... command) {
        ComposeService service = services.get(name);
        List<String> words = Stream.concat(
                        service.get("entrypoint", List.of("/opt/netloom/entrypoint")).stream()
                                .map(this::localised),
                        command.length > 0 ? Stream.of(command) : service.get("command", List.<String>of()).stream())
                .toList();
        return containers.start(service.get("user", ""), "022", name, words, environment(service, 0));
    }

    /** Runs the container's health check, against the port that its process announced, until it passes. */
    void awaitHealthy(String name, Child process) {
        ComposeService service = services.get(name);
        int port = Integer.parseInt(process.awaitOutput("(?:Listening on|Dashboard): http://127.0.0.1:(\\d+)\\D"));
        List<String> check =
                service.healthCheck().stream().skip(1).map(this::localised).toList();
        Waits.until(() -> {
            assertThat(process.alive())
                    .as("ended early:%n%s%s", process.out(), process.err())
                    .isTrue();
            Child probe =
                    containers.start(service.get("user", ""), "022", "healthy", check, environment(service, port));
            return probe.exitStatus() == 0;
        });
    }

    /** The command, in the checkout, as its owner with the most private umask. */
    Child netloom(String... arguments) {
        List<String> words = Stream.concat(
                        Stream.of(image.resolve("bin/netloom").toString()), Stream.of(arguments))
                .toList();
        return containers.start(USER, "077", arguments[0], words, Map.of("NETLOOM_STATE", checkout + "/state"));
    }

    private Map<String, String> environment(ComposeService service, int port) {
        Map<String, String> environment = new HashMap<>(service.environment());
        environment.replaceAll((name, value) -> localised(value));
        environment.put("NETLOOM_PORT", Integer.toString(port));
        // Should the file's addresses change, fail here, before any process could try them.
        assertThat(environment.get("NETLOOM_BOOTSTRAP")).isEqualTo(local.get("kafka:19092"));
        assertThat(environment.get("NETLOOM_REGISTRY_URL")).startsWith("http://127.0.0.1:");
        if (local.get("registry:8080").endsWith(":0")) {
            environment.remove("NETLOOM_REGISTRY_URL");
        }
        return environment;
    }

    private String localised(String text) {
        return local.entrySet().stream()
                .filter(entry -> text.contains(entry.getKey()))
                .findAny()
                .map(entry -> text.replace(entry.getKey(), entry.getValue()))
                .orElse(text);
    }

    static Path give(Path path, String user) throws IOException {
        String[] ids = user.split(":", 2);
        Files.setAttribute(path, "unix:uid", Integer.valueOf(ids[0]));
        return Files.setAttribute(path, "unix:gid", Integer.valueOf(ids[1]));
    }

    static Path setMode(Path path, String mode) throws IOException {
        return Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode));
    }

    /** Such as {@code 1000:1000 rw-r--r--}. */
    static String ownerAndMode(Path path) throws IOException {
        return Files.getAttribute(path, "unix:uid") + ":" + Files.getAttribute(path, "unix:gid") + " "
                + PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    @Override
    public void close() {
        containers.close();
    }
}
