package io.netloom.console.system;

import static io.netloom.console.system.Tenant.expect;
import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.bucket.LastingPorts;
import io.netloom.console.broker.EmbeddedBroker;
import io.netloom.console.doctor.Doctor.Check;
import io.netloom.console.doctor.Finding.Verdict;
import io.netloom.runtime.kafka.Topics;
import io.netloom.runtime.service.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.FeatureUpdate;
import org.apache.kafka.clients.admin.UpdateFeaturesOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A broker that is away, and one without share groups. */
class UnfitBrokerIT {
    private static final String UNREACHABLE = "Cannot reach Kafka";
    private static final String FEATURE = "share.version is at 0";

    @TempDir
    Path folder;

    @Test
    void onlyAnAbsentBrokerIsCalledUnreachableAndSubmitWaitsForIt() throws Exception {
        int port = LastingPorts.pick();
        try (var tenant = new Tenant("127.0.0.1:" + port, "late", folder, Map.of())) {
            Child submit = tenant.netloom("submit", sweep());
            Child status = tenant.netloom("status");
            var findings = tenant.doctor();
            expect(findings, Check.BROKER, Verdict.FAILED, UNREACHABLE + " at 127.0.0.1:" + port, "Start the broker");
            expect(findings, Check.RIGHTS, Verdict.NOT_CHECKED, "broker");
            assertThat(status.exitStatus()).isEqualTo(1);
            assertThat(status.err()).contains(UNREACHABLE);
            Waits.until(submit::err, err -> err.contains("Trying again for up to 60 s"));

            try (var broker = EmbeddedBroker.start(folder.resolve("broker"), port);
                    var stack = new Tenant(broker.bootstrap(), "late", folder, Map.of())) {
                stack.sink();
                String run = submit.succeeds().out().strip();
                assertThat(Runs.until(stack.submissions(), run, any -> true).dataset())
                        .isEqualTo("small");
            }
        }
    }

    @Test
    void withoutShareGroupsEverythingNamesTheFeature() throws Exception {
        try (var broker = EmbeddedBroker.start(folder.resolve("broker"), 0);
                var used = new Tenant(broker.bootstrap(), "used", folder, Map.of());
                var fresh = new Tenant(broker.bootstrap(), "fresh", folder, Map.of());
                Admin admin = used.cluster.admin()) {
            used.submissions();
            setShareVersion(admin, 0, FeatureUpdate.UpgradeType.SAFE_DOWNGRADE);

            List<Service> simulators = List.of(used.simulators(1), fresh.simulators(1));
            List<Child> commands = List.of(
                    used.netloom("run", sweep(), "--out", folder.resolve("run"), "--bootstrap", broker.bootstrap()),
                    used.netloom("submit"),
                    fresh.netloom("submit"));
            for (Service simulator : simulators) {
                Waits.until(() -> simulator.notReady().orElse("").contains(FEATURE));
            }
            for (Child command : commands) {
                assertThat(command.exitStatus()).isEqualTo(1);
                assertThat(command.err()).contains(FEATURE, "share.version=1").doesNotContain(UNREACHABLE);
            }
            var findings = used.doctor();
            expect(findings, Check.BROKER, Verdict.OK, "1 broker");
            expect(findings, Check.FEATURES, Verdict.FAILED, FEATURE, "kafka-features.sh");
            expect(findings, Check.SERVICES, Verdict.NOT_CHECKED, "features");

            setShareVersion(admin, 1, FeatureUpdate.UpgradeType.UPGRADE);
            Waits.until(() -> simulators.stream()
                    .allMatch(simulator -> simulator.notReady().isEmpty()));
        }
    }

    private Path sweep() throws IOException {
        return Files.writeString(folder.resolve("small.yaml"), Runs.yaml("small", 1, ""));
    }

    private static void setShareVersion(Admin admin, int level, FeatureUpdate.UpgradeType type) {
        Topics.join(admin.updateFeatures(
                        Map.of("share.version", new FeatureUpdate((short) level, type)), new UpdateFeaturesOptions())
                .all());
        Waits.until(() -> admin.describeFeatures()
                        .featureMetadata()
                        .get()
                        .finalizedFeatures()
                        .containsKey("share.version")
                == (level > 0));
    }
}
