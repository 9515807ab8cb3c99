package io.netloom.bucket;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Loopback ports for a server that starts later, or starts again. They lie below those that the system hands out for
 * port 0 and for connections, any of which the next process may get as soon as it is closed. No two JVMs that run
 * at the same time pick the same one.
 */
public final class LastingPorts {
    private static final int FIRST = 20_000;
    private static final int FIRST_EPHEMERAL = 32_768;
    private static final int TRIES = 1_000;

    /** A picked port's number is held in UDP until the JVM ends, which leaves it free in TCP. */
    private static final Queue<DatagramSocket> CLAIMS = new ConcurrentLinkedQueue<>();

    private LastingPorts() {}

    public static int pick() {
        return pick(1).get(0);
    }

    public static List<Integer> pick(int count) {
        List<Integer> ports = ThreadLocalRandom.current()
                .ints(TRIES, FIRST, FIRST_EPHEMERAL)
                .distinct()
                .filter(port -> claim(port) && isFree(port))
                .limit(count)
                .boxed()
                .toList();
        if (ports.size() < count) {
            throw new IllegalStateException("fewer than %d of %d ports were free".formatted(count, TRIES));
        }
        return ports;
    }

    private static boolean claim(int port) {
        try {
            return CLAIMS.add(new DatagramSocket(port, InetAddress.getLoopbackAddress()));
        } catch (IOException claimed) {
            return false;
        }
    }

    public static boolean isFree(int port) {
        try (var probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return probe.isBound();
        } catch (IOException taken) {
            return false;
        }
    }
}
