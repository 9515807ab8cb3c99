package io.netloom.console.broker;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import kafka.server.BrokerServer;
import kafka.server.ControllerServer;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.server.Server;
import kafka.server.SharedServer;
import kafka.server.StandardFaultHandlerFactory;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.raft.QuorumConfig;
import org.apache.kafka.server.ServerSocketFactory;
import org.slf4j.LoggerFactory;

/** A KRaft controller and its broker. Unlike {@link KafkaRaftServer}, it can be given its sockets. */
final class CombinedNode {
    private final ControllerServer controller;
    private final BrokerServer broker;

    CombinedNode(KafkaConfig config, ServerSocketFactory sockets) {
        var stored = KafkaRaftServer.initializeLogDirs(config, LoggerFactory.getLogger(CombinedNode.class), "");
        var folders = stored._1();
        var voters = QuorumConfig.parseVoterConnections(config.quorumConfig().voters());
        var shared = new SharedServer(
                config,
                folders,
                Time.SYSTEM,
                Server.initializeMetrics(
                        config, Time.SYSTEM, folders.clusterId().orElseThrow()),
                CompletableFuture.completedFuture(voters),
                List.of(),
                new StandardFaultHandlerFactory(),
                sockets);
        controller = new ControllerServer(shared, KafkaRaftServer.configSchema(), stored._2());
        broker = new BrokerServer(shared);
    }

    /** Returns once the broker serves clients. If it fails, nothing is left running. */
    void start() {
        try {
            controller.startup();
            broker.startup();
        } catch (Exception e) { // Scala throws checked exceptions undeclared.
            stop();
            throw e;
        }
    }

    /** The broker goes first, since it needs its controller to the end. */
    void stop() {
        broker.shutdown();
        controller.shutdown();
        broker.awaitShutdown();
        controller.awaitShutdown();
    }
}
