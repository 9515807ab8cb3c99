package io.netloom.console.system;

import static io.netloom.console.system.HelmChart.LEAST_VALUES;
import static io.netloom.console.system.HelmChart.MOST_VALUES;
import static io.netloom.console.system.HelmChart.SERVICES;
import static io.netloom.console.system.HelmChart.deployment;
import static io.netloom.console.system.HelmChart.ofKind;
import static io.netloom.console.system.HelmChart.pod;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the chart renders, and what it refuses. */
class HelmChartIT {
    private static final Map<String, Map<String, String>> SECRETS = Map.of(
            "bucket-keys", Map.of("AWS_ACCESS_KEY_ID", "key", "AWS_SECRET_ACCESS_KEY", "secret"),
            "dashboard-token", Map.of("NETLOOM_TOKEN", "token"),
            "registry", Map.of("1e3", "password"));

    @TempDir
    Path home;

    private HelmChart chart;

    @BeforeEach
    void findHelm() {
        chart = new HelmChart(home);
    }

    @Test
    void itPassesLintAndHasTheReleasesVersion() throws IOException {
        chart.lint().succeeds();
        chart.lint(LEAST_VALUES, MOST_VALUES).succeeds();

        JsonNode about = HelmChart.objects(Files.readString(Child.ROOT.resolve("deploy/helm/Chart.yaml")))
                .get(0);
        assertThat(Commands.succeed("--version").split("\\s+"))
                .contains(about.path("appVersion").asText());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --set=image=                                           | Set image.
            --set=kafka.bootstrap=                                 | Set kafka.bootstrap
            --set=bucket.url=                                      | Set bucket.url
            --set=bucket.region=                                   | Set bucket.region
            --set=bucket.url=/data                                 | bucket/url
            --set=bucket.endpoint=https://me:secret@store.invalid  | bucket/endpoint
            --set=bucket.secretKey=secret                          | 'secretKey' not allowed
            --set=sink.replica=3                                   | 'replica' not allowed
            --set=simulator.workers=129                            | simulator/workers
            --set=sink.resources.limits.memory=512m                | sink/resources/limits/memory
            --set=sink.resources.limits.memory=null                | missing property 'memory'
            --set=podUser.runAsUser=0                              | podUser/runAsUser
            --set=env.NETLOOM_RETAINED_MB=100                      | want string
            --set=env.NETLOOM_PORT=http                            | NETLOOM_PORT is set by the chart
            --set=env.NETLOOM_KAFKA_SASL_JAAS_CONFIG=secret        | name that in secretEnv
            --set=sink.env.AWS_SECRET_ACCESS_KEY=secret            | name that in secretEnv
            --set=secretEnv.AWS_X.name=keys,secretEnv.AWS_X.key=x  | AWS_X would reach the simulators
            --set=autoscaling.enabled=true                         | Set autoscaling.prometheus
            --set=autoscaling.enabled=true,autoscaling.minReplicas=20   | minReplicas is 20, above
            --set=autoscaling.enabled=true,autoscaling.authModes=bearer | Set both
            --set=bucket.serviceAccount.name=a,bucket.serviceAccount.annotations.b=c | has a name and annotations
            """)
    void aBadValueIsRefusedByName(String option, String message) {
        Child helm = chart.release("template", option);

        assertThat(helm.exitStatus()).isEqualTo(1);
        assertThat(helm.err()).contains(message);
    }

    @Test
    void usersValuesReachTheProcessAsTheyWereWrittenAndAServicesOwnComeFirst() {
        List<JsonNode> objects = chart.render(MOST_VALUES);

        assertThat(pod(objects, "simulator").environment(SECRETS))
                .containsEntry("NOTE", "no: [\"$(HOME)\" $$ \\ é] # {{ .Release.Name }}\nnull")
                .containsEntry("NETLOOM_PREFIX", "007")
                .containsEntry("NETLOOM_TOPIC_SEGMENT_BYTES", "52428800")
                .containsEntry("NETLOOM_REGISTRY_AUTH_PASSWORD", "password")
                .containsEntry("NETLOOM_TAP_GRACE_SECONDS", "1");
        assertThat(pod(objects, "sink").environment(SECRETS)).containsEntry("NETLOOM_TAP_GRACE_SECONDS", "0");
    }

    @Test
    void simulatorsGetNothingOfTheBucketAndOnlyTheDashboardGetsItsToken() {
        List<JsonNode> objects = chart.render(MOST_VALUES);
        List<String> accountsWithARole = ofKind(objects, "ServiceAccount").stream()
                .filter(account -> account.path("metadata").has("annotations"))
                .map(account -> account.at("/metadata/name").asText())
                .toList();

        assertThat(ofKind(objects, "Secret")).isEmpty();
        for (String service : SERVICES) {
            PodTemplate pod = pod(objects, service);
            Map<String, String> environment = pod.environment(SECRETS);
            boolean usesBucket = !service.equals("simulator");
            assertThat(List.of(
                            environment.keySet().stream().anyMatch(name -> name.startsWith("AWS_")),
                            environment.containsValue("secret"),
                            accountsWithARole.contains(
                                    pod.spec().path("serviceAccountName").asText())))
                    .as(service)
                    .containsOnly(usesBucket);
            assertThat(environment.containsValue("token")).as(service).isEqualTo(service.equals("dashboard"));
        }
    }

    /** The restricted level asks for none of this. */
    @Test
    void aPodWritesOnlyToBoundedScratchAndGetsNoVariablesOrTokenFromTheCluster() {
        List<JsonNode> objects = chart.render();

        for (String service : SERVICES) {
            PodTemplate pod = pod(objects, service);
            JsonNode container = pod.container();
            assertThat(container.at("/securityContext/readOnlyRootFilesystem")).hasToString("true");
            assertThat(container.path("volumeMounts").findValuesAsText("mountPath"))
                    .containsExactly("/tmp");
            assertThat(pod.volume("scratch").at("/emptyDir/sizeLimit").asText())
                    .endsWith("Gi")
                    .isEqualTo(container
                            .at("/resources/requests/ephemeral-storage")
                            .asText());
            assertThat(pod.spec().path("enableServiceLinks")).hasToString("false");
            assertThat(pod.spec().path("automountServiceAccountToken")).hasToString("false");
        }
    }

    @Test
    void aPodRequestsACoreForEachWorkerUnlessItIsToldOtherwise() {
        List<JsonNode> objects = chart.render(MOST_VALUES);

        PodTemplate simulator = pod(objects, "simulator");
        assertThat(simulator.environment(SECRETS)).containsEntry("NETLOOM_SIMULATORS", "3");
        assertThat(simulator.container().at("/resources/requests/cpu")).hasToString("3");
        assertThat(pod(objects, "sink").container().at("/resources/requests/cpu"))
                .hasToString("0.5");
    }

    @Test
    void theScalerOwnsTheSimulatorsNumberAndAsksForThisReleasesEpisodes() {
        List<JsonNode> fixed = chart.render();
        assertThat(ofKind(fixed, "ScaledObject")).isEmpty();
        assertThat(deployment(fixed, "simulator").path("spec").has("replicas")).isTrue();

        List<JsonNode> scaled = chart.render(MOST_VALUES, "--namespace=lab");
        JsonNode scaler = ofKind(scaled, "ScaledObject").get(0).path("spec");
        JsonNode simulators = deployment(scaled, "simulator");
        assertThat(simulators.path("spec").has("replicas")).isFalse();
        assertThat(deployment(scaled, "sink").path("spec").has("replicas")).isTrue();
        assertThat(scaler.at("/scaleTargetRef/name")).isEqualTo(simulators.at("/metadata/name"));
        assertThat(scaler.at("/triggers/0/metadata/threshold").textValue())
                .as("4 episodes for each of 3 workers")
                .isEqualTo("12");
        assertThat(scaler.at("/triggers/0/metadata/query").asText())
                .isEqualTo("max(netloom_pending_episodes{namespace=\"lab\",app_kubernetes_io_instance=\"netloom\"})");
    }
}
