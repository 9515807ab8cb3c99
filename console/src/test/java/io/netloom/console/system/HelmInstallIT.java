package io.netloom.console.system;

import static io.netloom.console.system.HelmChart.MOST_VALUES;
import static io.netloom.console.system.HelmChart.ofKind;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real API server judges the chart's objects, in namespaces of the restricted pod security level. */
class HelmInstallIT {
    @TempDir
    static Path folder;

    private static HelmChart chart;
    private static KubeApiServer server;

    @BeforeAll
    static void startServer() throws Exception {
        chart = new HelmChart(folder);
        server = new KubeApiServer(folder);
        for (JsonNode kind : HelmChart.objects(Files.readString(HelmChart.FIXTURES.resolve("custom-resources.yaml")))) {
            assertAccepted(kind);
            String list = "/apis/%s/%s/%s"
                    .formatted(
                            kind.at("/spec/group").asText(),
                            kind.at("/spec/versions/0/name").asText(),
                            kind.at("/spec/names/plural").asText());
            Waits.until(() -> server.answers(list));
        }
    }

    @AfterAll
    static void stopServer() {
        Optional.ofNullable(server).ifPresent(KubeApiServer::close);
    }

    /** Makes the namespace, and returns Helm's option for it. */
    private static String restricted(String namespace) throws Exception {
        assertAccepted(HelmChart.objects("""
                        apiVersion: v1
                        kind: Namespace
                        metadata:
                          name: "%s"
                          labels: {pod-security.kubernetes.io/enforce: restricted, pod-security.kubernetes.io/warn: restricted}
                        """.formatted(namespace)).get(0));
        return "--namespace=" + namespace;
    }

    /** What a Deployment's controller would make. The level refuses only pods, and merely warns of a Deployment. */
    private static ObjectNode podOf(JsonNode deployment) {
        ObjectNode pod = deployment.at("/spec/template").deepCopy();
        pod.put("apiVersion", "v1").put("kind", "Pod");
        pod.withObject("/metadata")
                .put("name", deployment.at("/metadata/name").asText())
                .put("namespace", deployment.at("/metadata/namespace").asText());
        return pod;
    }

    private static void assertAccepted(JsonNode object) throws Exception {
        HttpResponse<String> answer = server.create(object);
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(201);
        assertThat(answer.headers().allValues("Warning")).isEmpty();
    }

    private static void assertAcceptedWithTheirPods(List<JsonNode> objects) throws Exception {
        for (JsonNode object : objects) {
            assertAccepted(object);
        }
        for (JsonNode deployment : ofKind(objects, "Deployment")) {
            assertAccepted(podOf(deployment));
        }
    }

    private static void assertRefused(JsonNode object, int status, String reason) throws Exception {
        HttpResponse<String> answer = server.create(object);
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(status);
        assertThat(answer.body()).contains(reason);
    }

    @Test
    void theDefaultsAreAccepted() throws Exception {
        List<JsonNode> objects = chart.render(restricted("least"));

        assertThat(ofKind(objects, "Deployment")).hasSize(4);
        assertAcceptedWithTheirPods(objects);
    }

    @Test
    void everyOptionalValueIsAcceptedInANamespaceWhoseNameLooksLikeANumber() throws Exception {
        List<JsonNode> objects = chart.render(restricted("2026"), MOST_VALUES);

        assertThat(objects).extracting(object -> object.path("kind").asText()).contains("ScaledObject", "PodMonitor");
        assertAcceptedWithTheirPods(objects);
    }

    @Test
    void theDashboardAndTheUsersIdsCanBeLeftOut() throws Exception {
        List<JsonNode> objects = chart.render(
                restricted("bare"), "--set=dashboard.enabled=false,podUser.runAsUser=null,podUser.runAsGroup=null");

        assertThat(ofKind(objects, "Deployment")).hasSize(3);
        assertThat(objects.toString()).doesNotContain("dashboard", "runAsUser");
        assertAcceptedWithTheirPods(objects);
    }

    @Test
    void theSameChecksRefuseAMisspeltFieldAndAPodWithTooManyRights() throws Exception {
        List<JsonNode> objects = chart.render(restricted("controls"), MOST_VALUES);
        for (JsonNode account : ofKind(objects, "ServiceAccount")) {
            assertAccepted(account);
        }
        JsonNode sink = HelmChart.deployment(objects, "sink");

        JsonNode misspelt = sink.deepCopy();
        misspelt.withObject("/spec/template/spec").put("enableServiceLink", false);
        assertRefused(misspelt, 400, "enableServiceLink");

        JsonNode scaler = ofKind(objects, "ScaledObject").get(0);
        scaler.withObject("/spec/triggers/0/metadata").put("treshold", "1");
        assertRefused(scaler, 400, "treshold");

        sink.withObject("/spec/template/spec/containers/0/securityContext").remove("capabilities");
        assertRefused(podOf(sink), 403, "violates PodSecurity");
        assertThat(server.create(sink).headers().allValues("Warning"))
                .singleElement()
                .asString()
                .contains("would violate PodSecurity");
    }

    @Test
    void helmInstallsItAndThenTurnsTheScalerOn() throws Exception {
        String namespace = restricted("installed");
        String kubeconfig = "--kubeconfig=" + server.kubeconfig();
        String scaler = "/apis/keda.sh/v1alpha1/namespaces/installed/scaledobjects/" + HelmChart.RELEASE;

        Child install = chart.release("install", namespace, kubeconfig).succeeds();
        assertThat(install.out()).contains("port-forward service/netloom-dashboard");
        assertThat(server.answers("/api/v1/namespaces/installed/services/netloom-dashboard"))
                .isTrue();
        assertThat(server.answers(scaler)).isFalse();

        chart.release("upgrade", namespace, kubeconfig, MOST_VALUES).succeeds();
        assertThat(server.answers(scaler)).isTrue();
    }
}
