package io.netloom.bucket;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Loopback ports for a server that starts later, or starts again. They lie below those that the system hands out for
 * port 0 and for connections, any of which the next process may get as soon as it is closed.
 */
public final class LastingPorts {
    private static final int FIRST = 20_000;
    private static final int FIRST_EPHEMERAL = 32_768;
    private static final int TRIES = 1_000;

    private LastingPorts() {}

    public static int pick() {
        return pick(1).get(0);
    }

    public static List<Integer> pick(int count) {
        List<Integer> ports = ThreadLocalRandom.current()
                .ints(TRIES, FIRST, FIRST_EPHEMERAL)
                .distinct()
                .filter(LastingPorts::isFree)
                .limit(count)
                .boxed()
                .toList();
        if (ports.size() < count) {
            throw new IllegalStateException("fewer than %d of %d ports were free".formatted(count, TRIES));
        }
        return ports;
    }

    public static boolean isFree(int port) {
        try (var probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return probe.isBound();
        } catch (IOException taken) {
            return false;
        }
    }
}
