package io.netloom.console.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.bucket.LastingPorts;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a kubelet would start from a pod: its user, command, environment and memory limit, with its port on loopback and
 * each of its volumes in a folder that no other pod has.
 */
final class LocalPod {
    private static final Pattern PATH = Pattern.compile("(?<=^|[@ ])(/opt/netloom|/etc/netloom/kafka|/policies|/tmp)");

    final PodTemplate template;
    final Child process;
    final long memoryLimit;
    private final int port = LastingPorts.pick();
    private final Map<String, Path> mounts = new HashMap<>();

    /** {@code secrets} has each Secret's keys and values, by its name. */
    LocalPod(PodTemplate template, Map<String, Map<String, String>> secrets, Path image, Containers containers)
            throws IOException {
        this.template = template;
        JsonNode container = template.container();
        String name = container.path("name").asText();
        mounts.put("/opt/netloom", image);
        for (JsonNode mount : container.path("volumeMounts")) {
            JsonNode volume = template.volume(mount.path("name").asText());
            Path folder = Files.createTempDirectory(containers.temporary, name);
            fill(folder, secrets.getOrDefault(volume.at("/secret/secretName").asText(), Map.of()));
            ComposeHost.setMode(folder, mount.path("readOnly").asBoolean() ? "rwxr-xr-x" : "rwxrwxrwx");
            mounts.put(mount.path("mountPath").asText(), folder);
        }
        String limit = container.at("/resources/limits/memory").asText();
        memoryLimit = Long.parseLong(limit.replace("Gi", "")) << 30;

        Map<String, String> environment = template.environment(secrets);
        environment.replaceAll((variable, value) -> localised(value));
        assertThat(environment.put("NETLOOM_HOST", "127.0.0.1")).isEqualTo("0.0.0.0");
        assertThat(environment.put("NETLOOM_PORT", Integer.toString(port)))
                .isEqualTo(Integer.toString(template.port("http")));
        // Should the chart's addresses change, fail here, before any process could try them.
        assertThat(environment.get("NETLOOM_BOOTSTRAP")).startsWith("127.0.0.1:");
        if (environment.containsKey("NETLOOM_OUTPUT")) {
            assertThat(environment.get("AWS_ENDPOINT_URL")).startsWith("http://127.0.0.1:");
            assertThat(environment)
                    .containsEntry("AWS_EC2_METADATA_DISABLED", "true")
                    .containsKeys("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_REGION");
        }
        environment.merge(
                "JAVA_OPTS", " -XX:MaxRAM=" + memoryLimit + " -Djava.io.tmpdir=" + localised("/tmp"), String::concat);

        List<String> words = Stream.concat(
                        container.path("command").valueStream(),
                        container.path("args").valueStream())
                .map(word -> localised(word.asText()))
                .toList();
        JsonNode ids = template.spec().path("securityContext");
        process =
                containers.start(ids.path("runAsUser") + ":" + ids.path("runAsGroup"), "022", name, words, environment);
    }

    private static void fill(Path folder, Map<String, String> files) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            ComposeHost.setMode(Files.writeString(folder.resolve(file.getKey()), file.getValue()), "rw-r--r--");
        }
    }

    private String localised(String text) {
        return PATH.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        requireNonNull(mounts.get(found.group()), found.group() + " is not mounted")
                                .toString()));
    }

    /** Such as {@code readinessProbe}. */
    boolean passes(String probe) throws IOException {
        assertThat(process.alive())
                .withFailMessage(() -> "ended early:\n" + process.out() + process.err())
                .isTrue();
        JsonNode request = template.container().path(probe).path("httpGet");
        assertThat(request.path("port").asText()).isEqualTo("http");
        try {
            return get(request.path("path").asText(), "").matches("(?s)HTTP/1.. 200 .*");
        } catch (ConnectException notListening) {
            return false;
        }
    }

    /** What Prometheus would get, going by the pod's annotations: the sum of the samples whose line begins with this. */
    double scrape(String prefix) throws IOException {
        JsonNode annotations = template.json().at("/metadata/annotations");
        assertThat(annotations.path("prometheus.io/port").asInt()).isEqualTo(template.port("http"));
        String page = get(annotations.path("prometheus.io/path").asText(), "");
        assertThat(page).contains(prefix);
        return ServiceProcess.sum(page, prefix);
    }

    /** The whole answer. As from a kubelet, the {@code Host} is not loopback, which the JDK's client cannot send. */
    String get(String path, String headers) throws IOException {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.setSoTimeout((int) Child.LONG.toMillis());
            String request = "GET " + path + " HTTP/1.0\r\nHost: pod.invalid:8080\r\n" + headers + "\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
