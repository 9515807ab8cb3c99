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
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** One Kafka node that is its own controller, and listens on loopback only. */
public final class EmbeddedBroker implements AutoCloseable {
    private static final String HOST = "127.0.0.1";
    private static final String CLUSTER_ID = "bmV0bG9vbS1lbWJlZGRlZA";
    private static final int PORT_TRIES = 3;

    private final KafkaRaftServer server;
    private final int port;

    private EmbeddedBroker(KafkaRaftServer server, int port) {
        this.server = server;
        this.port = port;
    }

    /** Starts a broker on the data in this folder, if it has any. Port 0 picks a free one. */
    public static EmbeddedBroker start(Path folder, int port) throws IOException {
        return start(folder, port, Map.of());
    }

    /** As {@link #start(Path, int)}, with broker settings that replace the usual ones. */
    public static EmbeddedBroker start(Path folder, int port, Map<String, String> overrides) throws IOException {
        Path data = Files.createDirectories(folder).toAbsolutePath();
        format(data);
        for (int tries = 1; ; tries++) {
            Ports ports = Ports.free(port);
            Properties settings = settings(data, ports.broker(), ports.controller());
            settings.putAll(overrides);
            var server = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
            try {
                server.startup();
                return new EmbeddedBroker(server, ports.broker());
            } catch (Exception e) { // Scala throws checked exceptions undeclared.
                server.shutdown();
                // Another process may take a port between its being found free and its being bound.
                if (tries == PORT_TRIES || !Cluster.reason(e).contains("BindException")) {
                    throw new IOException("The broker cannot start in " + folder + ": " + Cluster.reason(e), e);
                }
            }
        }
    }

    public String bootstrap() {
        return HOST + ":" + port;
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

    private static Properties settings(Path data, int port, int controllerPort) throws IOException {
        var settings = new Properties();
        try (InputStream in = EmbeddedBroker.class.getResourceAsStream("broker.properties")) {
            settings.load(in);
        }
        settings.put("listeners", "PLAINTEXT://" + HOST + ":" + port + ",CONTROLLER://" + HOST + ":" + controllerPort);
        settings.put("advertised.listeners", "PLAINTEXT://" + HOST + ":" + port);
        settings.put("controller.quorum.voters", "1@" + HOST + ":" + controllerPort);
        // As a list, since Kafka would split a string at the commas that a folder's name may have.
        settings.put("log.dirs", List.of(data.toString()));
        return settings;
    }

    @Override
    public void close() {
        server.shutdown();
        server.awaitShutdown();
    }
}
