package io.netloom.console.broker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.Test;

class PortsTest {
    @Test
    void theBrokerAndItsControllerNeverGetTheSamePort() throws IOException {
        // Two ports that are picked one after the other are equal once in some thousands of times.
        for (int i = 0; i < 20_000; i++) {
            Ports ports = Ports.free(0);
            assertThat(ports.controller()).isNotEqualTo(ports.broker());
        }
    }

    @Test
    void aPortInUseIsNamed() throws IOException {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> Ports.free(taken.getLocalPort()))
                    .hasMessageContaining("Cannot listen on port " + taken.getLocalPort());
        }
    }
}
