package io.netloom.console.broker;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** The two loopback ports of a broker that is its own controller. */
record Ports(int broker, int controller) {
    /** Both are held until both are known, since the system may hand out a port again as soon as it is closed. */
    static Ports free(int wanted) throws IOException {
        try (var broker = new ServerSocket(wanted, 1, InetAddress.getLoopbackAddress());
                var controller = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return new Ports(broker.getLocalPort(), controller.getLocalPort());
        } catch (BindException e) {
            throw new IOException("Cannot listen on port " + wanted + ": " + e.getMessage() + ".", e);
        }
    }
}
