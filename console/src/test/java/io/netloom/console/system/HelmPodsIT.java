package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.netloom.bucket.LocalStore;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the chart's pods without Kubernetes, from the files that the Dockerfile lays out, on a real broker and bucket. */
@EnabledOnOs(OS.LINUX)
class HelmPodsIT {
    private static final String TOKEN = "the-dashboards-own-token";
    private static final String VALUES = """
            kafka: {bootstrap: "%s", configSecret: kafka-client}
            bucket: {url: "%s", endpoint: "%s", keysSecret: bucket-keys}
            simulator: {policies: {persistentVolumeClaim: {claimName: policies}}}
            dashboard: {tokenSecret: dashboard-token}
            """;

    @TempDir
    Path folder;

    @Test
    void aSweepWaitsForTheFirstSimulatorAndThenHasTheFingerprintThatItHasInAFolder() throws Exception {
        var chart = new HelmChart(folder);
        Path image = folder.resolve("image");
        try (var store = LocalStore.start(LocalStore.Kind.MINIO, folder.resolve("store"));
                var stack = new Stack(folder, 20);
                var containers = new Containers(folder, ImageFiles.layOut(image), Path.of("/"))) {
            String output = store.newBucket() + "/datasets";
            String values =
                    VALUES.formatted(stack.bootstrap, output, store.access().endpoint());
            List<JsonNode> objects =
                    chart.render("--values=" + Files.writeString(folder.resolve("values.yaml"), values));
            Map<String, Map<String, String>> secrets = Map.of(
                    "bucket-keys", store.environment(),
                    "kafka-client", Map.of("client.properties", "security.protocol=PLAINTEXT\n"),
                    "dashboard-token", Map.of("NETLOOM_TOKEN", TOKEN));
            var sink = new LocalPod(HelmChart.pod(objects, "sink"), secrets, image, containers);
            var mlready = new LocalPod(HelmChart.pod(objects, "mlready"), secrets, image, containers);
            var dashboard = new LocalPod(HelmChart.pod(objects, "dashboard"), secrets, image, containers);
            List.of(sink, mlready, dashboard).forEach(HelmPodsIT::awaitProbes);

            Sweep sweep = SweepFile.read(Release.sweep("pinned"));
            String run = stack.submissions.submit(sweep, 0);
            Waits.until(() ->
                    sink.scrape("netloom_pending_episodes") == sweep.plan().episodes());
            var simulator = new LocalPod(HelmChart.pod(objects, "simulator"), secrets, image, containers);
            awaitProbes(simulator);
            Runs.done(stack.submissions, run);
            Waits.until(() -> sink.scrape("netloom_pending_episodes") == 0);

            assertAsInAFolder(output + "/pinned", store.environment());
            assertThat(dashboard.get("/api/overview", "")).startsWith("HTTP/1.1 401");
            Waits.until(
                    () -> dashboard.get("/api/overview", "Authorization: Bearer " + TOKEN + "\r\n"),
                    page -> page.contains("\"connected\"")
                            && page.contains(
                                    "\"episodes_present\":" + sweep.plan().episodes()));
            assertThat(simulator.scrape("jvm_memory_max_bytes{area=\"heap\""))
                    .as("half of the limit, less a survivor space")
                    .isCloseTo(simulator.memoryLimit * 0.45, withinPercentage(5));
            for (LocalPod pod : List.of(simulator, sink, mlready, dashboard)) {
                assertStopsInTime(pod);
                assertThat(pod.process.out() + pod.process.err())
                        .doesNotContain(store.access().secret(), TOKEN);
            }
        }
    }

    private static void awaitProbes(LocalPod pod) {
        for (String probe : List.of("startupProbe", "livenessProbe", "readinessProbe")) {
            Waits.until(() -> pod.passes(probe));
        }
    }

    private static void assertAsInAFolder(String dataset, Map<String, String> access) throws IOException {
        try (Child command = Child.netloom(Child.JAVA, access, "info", dataset, "--json")) {
            JsonNode info = new ObjectMapper().readTree(command.succeeds().out());
            assertThat(info.path("fingerprint").asText()).isEqualTo(Release.DATASET.fingerprint());
            assertThat(info.path("caches")).hasSameSizeAs(Release.DATASET.caches());
        }
    }

    private static void assertStopsInTime(LocalPod pod) {
        long began = System.nanoTime();
        pod.process.signal("TERM");
        assertThat(pod.process.exitStatus()).as("the status after SIGTERM").isIn(0, 143);
        assertThat(Duration.ofNanos(System.nanoTime() - began).toSeconds())
                .isLessThan(pod.template
                        .spec()
                        .path("terminationGracePeriodSeconds")
                        .asLong());
    }
}
