package io.netloom.console.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.runtime.kafka.Cluster;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import kafka.server.KafkaConfig;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** One Kafka node that is its own controller, and listens on loopback only. */
public final class EmbeddedBroker implements AutoCloseable {
    private static final String CLUSTER_ID = "bmV0bG9vbS1lbWJlZGRlZA";

    private final CombinedNode node;
    private final String bootstrap;

    private EmbeddedBroker(CombinedNode node, String bootstrap) {
        this.node = node;
        this.bootstrap = bootstrap;
    }

    /** Starts a broker on the data in this folder, if it has any. Port 0 picks a free one. */
    public static EmbeddedBroker start(Path folder, int port) throws IOException {
        return start(folder, port, Map.of());
    }

    /** As {@link #start(Path, int)}, with broker settings that replace the usual ones. */
    public static EmbeddedBroker start(Path folder, int port, Map<String, String> overrides) throws IOException {
        Path data = Files.createDirectories(folder).toAbsolutePath();
        format(data);
        Properties settings = settings(data);
        var sockets = new ListenerSockets(port, Integer.parseInt(settings.getProperty("socket.receive.buffer.bytes")));
        settings.putAll(sockets.settings());
        settings.putAll(overrides);
        try {
            var node = new CombinedNode(KafkaConfig.fromProps(settings, false), sockets);
            node.start();
            return new EmbeddedBroker(node, sockets.brokerAddress());
        } catch (Exception e) { // Scala throws checked exceptions undeclared.
            sockets.close(); // Kafka closes only those that it has taken.
            throw new IOException("The broker cannot start in " + folder + ": " + Cluster.reason(e), e);
        }
    }

    public String bootstrap() {
        return bootstrap;
    }

    private static void format(Path data) throws IOException {
        try {
            new Formatter()
                    .setPrintStream(new java.io.PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
                    .setNodeId(1)
                    .setClusterId(CLUSTER_ID)
                    .addDirectory(data.toString())
                    .setMetadataLogDirectory(data.toString())
                    .setControllerListenerName("CONTROLLER")
                    .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                    .setIgnoreFormatted(true)
                    .run();
        } catch (Exception e) {
            throw new IOException("Cannot prepare the broker's folder " + data + ": " + Cluster.reason(e), e);
        }
    }

    private static Properties settings(Path data) throws IOException {
        var settings = new Properties();
        try (InputStream in = EmbeddedBroker.class.getResourceAsStream("broker.properties")) {
            settings.load(in);
        }
        // As a list, since Kafka would split a string at the commas that a folder's name may have.
        settings.put("log.dirs", List.of(data.toString()));
        return settings;
    }

    @Override
    public void close() {
        node.stop();
    }
}
