package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.netloom.runtime.kafka.Topic;
import io.netloom.runtime.service.Service;
import io.netloom.schemas.control.Progress;
import io.netloom.sink.ledger.LedgerLimits;
import io.netloom.sweep.policy.PolicyFolder;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A policy under the simulator service. The Python package's tests have the ways in which one can go wrong. */
class PolicyIT {
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    @TempDir
    Path folder;

    private List<Long> started() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("started"))) {
            return files.map(file -> Long.valueOf(file.getFileName().toString()))
                    .toList();
        }
    }

    private static JsonNode post(String link, String sweep) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(link).resolve("/api/runs"))
                .timeout(Child.LONG)
                .POST(HttpRequest.BodyPublishers.ofString(sweep));
        return new ObjectMapper()
                .readTree(HttpClient.newHttpClient()
                        .send(request.build(), HttpResponse.BodyHandlers.ofString())
                        .body());
    }

    @Test
    void aServiceRunsAPolicyOnlyOnceItsOperatorHasInstalledItAndLeavesNoProcess() throws Exception {
        Path installed = Files.createDirectory(folder.resolve("installed"));
        Path policy = Files.createDirectory(folder.resolve("mine"));
        Files.writeString(
                policy.resolve("policy.yaml"),
                new ObjectMapper()
                        .writeValueAsString(Map.of(
                                "timeout",
                                "300s",
                                "command",
                                List.of(
                                        Path.of(System.getProperty("java.home"), "bin", "java")
                                                .toString(),
                                        "-cp",
                                        System.getProperty("java.class.path"),
                                        PatientPolicy.class.getName(),
                                        Files.createDirectory(folder.resolve("started"))
                                                .toString()))));
        String sweep = Runs.yaml("learned", 4, "levels: {router: {learned: {policy: mine, sha256: '%s'}}}")
                .replace("potential", "learned")
                .formatted(PolicyFolder.read(policy).sha256());

        try (var parts = new PipelineParts(folder);
                Service sink = parts.sink(new LedgerLimits(PATIENCE, Duration.ZERO, 1 << 20));
                var simulator = ServiceProcess.start(
                        "simulator",
                        Map.of(
                                "NETLOOM_BOOTSTRAP", parts.broker.bootstrap(),
                                "NETLOOM_SIMULATORS", "1",
                                "NETLOOM_POLICIES", installed.toString()));
                Child dashboard = Child.netloom("serve", folder, "--bootstrap", parts.broker.bootstrap(), "--port=0")) {
            String link = dashboard.awaitOutput("Dashboard: (\\S+)\\s");
            assertThat(post(link, sweep.replace("policy: mine", "policy: mine, command: [java]"))
                            .path("error")
                            .asText())
                    .contains("unknown key \"command\"");
            simulator.awaitReady();
            String run = post(link, sweep).get("run").asText();
            Runs.until(
                    parts.submissions,
                    run,
                    status -> status.problem().contains("\"mine\", and there is none in NETLOOM_POLICIES"));

            Files.writeString(policy.resolve("more.txt"), "not what the sweep asks for");
            Files.move(policy, installed.resolve("mine"));
            Runs.until(parts.submissions, run, status -> status.problem().contains("has other contents"));
            assertThat(started()).isEmpty();

            Files.delete(installed.resolve("mine/more.txt"));
            Waits.until(() -> !started().isEmpty());
            // Heartbeats are under a second apart, so the wait for the policy has outlasted the patience.
            Waits.until(() -> parts
                    .events(Topic.PROGRESS, run, Progress.Alive.class)
                    .collect(Collectors.groupingBy(Progress.Alive::attempt, Collectors.counting()))
                    .values()
                    .stream()
                    .anyMatch(beats -> beats > PATIENCE.toSeconds() + 2));
            Files.createFile(folder.resolve("go"));
            Runs.done(parts.submissions, run);

            assertThat(parts.events(Topic.PROGRESS, run, Progress.Failed.class)).isEmpty();
            assertThat(started())
                    .as("the first, and the one that it is checked against")
                    .hasSize(2);
            Commands.succeed("verify", folder.resolve("out/learned").toString());
            simulator.child().signal("TERM");
            simulator.child().exitStatus();
            assertThat(started())
                    .noneMatch(pid ->
                            ProcessHandle.of(pid).filter(ProcessHandle::isAlive).isPresent());
        }
    }
}
