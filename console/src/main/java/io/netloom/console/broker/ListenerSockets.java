package io.netloom.console.broker;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.util.Map;
import java.util.Objects;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.server.ServerSocketFactory;

/**
 * The two loopback sockets of a broker that is its own controller. They are bound first and then handed to Kafka, which
 * by itself binds seconds after it is told the ports: any other process could take one meanwhile.
 */
final class ListenerSockets implements ServerSocketFactory, AutoCloseable {
    private static final byte[] LOOPBACK = {127, 0, 0, 1};
    private static final String BROKER = "PLAINTEXT";
    private static final String CONTROLLER = "CONTROLLER";

    /** Clients that come while the broker starts wait here. */
    private static final int BACKLOG = 1024;

    private final ServerSocketChannel broker;
    private final ServerSocketChannel controller;

    /** Port 0 picks a free one. The receive buffer must be known before a socket is bound. */
    ListenerSockets(int brokerPort, int receiveBufferBytes) throws IOException {
        broker = bind(BROKER, brokerPort, receiveBufferBytes);
        try {
            controller = bind(CONTROLLER, 0, receiveBufferBytes);
        } catch (IOException e) {
            broker.close();
            throw e;
        }
    }

    private static ServerSocketChannel bind(String listener, int port, int receiveBufferBytes) throws IOException {
        var address = new InetSocketAddress(InetAddress.getByAddress(LOOPBACK), port);
        try {
            return INSTANCE.openServerSocket(listener, address, BACKLOG, receiveBufferBytes);
        } catch (KafkaException e) {
            Throwable reason = Objects.requireNonNullElse(e.getCause(), e);
            throw new IOException("Cannot listen on port " + port + ": " + reason.getMessage() + ".", e);
        }
    }

    String brokerAddress() {
        return address(broker);
    }

    private static String address(ServerSocketChannel channel) {
        return channel.socket().getInetAddress().getHostAddress() + ":"
                + channel.socket().getLocalPort();
    }

    /** The broker settings that name these sockets. */
    Map<String, String> settings() {
        String advertised = BROKER + "://" + address(broker);
        return Map.of(
                "listeners", advertised + "," + CONTROLLER + "://" + address(controller),
                "advertised.listeners", advertised,
                "controller.quorum.voters", "1@" + address(controller));
    }

    @Override
    public ServerSocketChannel openServerSocket(
            String listener, InetSocketAddress address, int backlog, int receiveBufferBytes) {
        return listener.equals(CONTROLLER) ? controller : broker;
    }

    @Override
    public void close() throws IOException {
        try (broker) {
            controller.close();
        }
    }
}
