package io.netloom.console.broker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.bucket.LastingPorts;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.metrics.KafkaMetric;
import org.apache.kafka.common.metrics.MetricsReporter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedBrokerTest {
    @TempDir
    Path folder;

    /** Kafka makes its reporters while it starts. This one then tries to take the ports that Kafka was given. */
    public static final class PortTaker implements MetricsReporter {
        static final Map<Integer, Boolean> WAS_FREE = new ConcurrentHashMap<>();

        @Override
        public void configure(Map<String, ?> settings) {
            Pattern.compile(":(\\d+)")
                    .matcher(String.valueOf(settings.get("listeners")))
                    .results()
                    .map(match -> Integer.valueOf(match.group(1)))
                    .forEach(port -> WAS_FREE.merge(port, LastingPorts.isFree(port), Boolean::logicalOr));
        }

        @Override
        public void init(List<KafkaMetric> metrics) {}

        @Override
        public void metricChange(KafkaMetric metric) {}

        @Override
        public void metricRemoval(KafkaMetric metric) {}

        @Override
        public void close() {}
    }

    @Test
    void nobodyCanTakeAPortWhileTheBrokerStarts() throws Exception {
        try (var broker = EmbeddedBroker.start(folder, 0, Map.of("metric.reporters", PortTaker.class.getName()));
                Admin admin = Admin.create(Map.<String, Object>of("bootstrap.servers", broker.bootstrap()))) {
            assertThat(PortTaker.WAS_FREE).hasSize(2).doesNotContainValue(true);
            assertThat(admin.describeCluster().nodes().get())
                    .map(node -> node.host() + ":" + node.port())
                    .containsExactly(broker.bootstrap());
        }
    }

    @Test
    void aPortInUseIsNamed() throws IOException {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> EmbeddedBroker.start(folder, taken.getLocalPort()))
                    .isInstanceOf(IOException.class)
                    .hasMessageStartingWith("Cannot listen on port " + taken.getLocalPort() + ": ");
        }
    }

    @Test
    void aStartThatFailsNamesTheFolderAndGivesItsPortBack() {
        int port = LastingPorts.pick();
        Map<String, String> noKeys = Map.of(
                "listener.security.protocol.map", "PLAINTEXT:SSL,CONTROLLER:PLAINTEXT",
                "inter.broker.listener.name", "PLAINTEXT",
                "ssl.keystore.location", folder.resolve("absent.p12").toString(),
                "ssl.keystore.password", "unused");

        assertThatThrownBy(() -> EmbeddedBroker.start(folder, port, noKeys))
                .isInstanceOf(IOException.class)
                .hasMessageStartingWith("The broker cannot start in " + folder)
                .hasMessageContaining("absent.p12");
        assertThat(LastingPorts.isFree(port)).isTrue();
    }
}
