package io.netloom.console.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.channels.ClosedByInterruptException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ViewersTest {

    @Test
    void aViewerThatStopsReadingBlocksItsFeedAndIsThenDropped() throws Exception {
        var sent = new AtomicInteger();
        var ended = new CompletableFuture<Exception>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        ExecutorService thread = Executors.newSingleThreadExecutor();
        try (var viewers = new Viewers(Duration.ofMillis(400));
                var socket = new Socket()) {
            server.setExecutor(thread);
            server.createContext("/", http -> {
                try {
                    viewers.serve(new Exchange(http), stream -> {
                        while (sent.incrementAndGet() < 10_000) {
                            stream.send("update", "x".repeat(100_000));
                        }
                    });
                } catch (IOException | InterruptedException e) {
                    ended.complete(e);
                }
            });
            server.start();
            socket.connect(server.getAddress());
            socket.getOutputStream().write("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));

            assertThat(ended.get(20, TimeUnit.SECONDS)).isInstanceOf(ClosedByInterruptException.class);
            assertThat(sent.get()).as("no more than the sockets' buffers hold").isLessThan(1000);
        } finally {
            server.stop(0);
            thread.shutdownNow();
        }
    }
}
