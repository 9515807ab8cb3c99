package io.netloom.console.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.console.tap.EventJson;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Server-sent events to one viewer. Nothing is queued: a write blocks, and what happens meanwhile is never sent. */
final class EventStream {
    private static final long HEARTBEAT_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final OutputStream out;
    private final Thread thread = Thread.currentThread();
    private volatile long writtenAt = System.nanoTime();

    EventStream(OutputStream out) {
        this.out = out;
    }

    void send(String event, Object data) throws IOException {
        write("event: " + event + "\ndata: " + EventJson.of(data) + "\n\n");
    }

    /** Writes a comment if the stream has been quiet, since only a write finds out that the viewer has left. */
    void keepAlive() throws IOException {
        if (System.nanoTime() - writtenAt > HEARTBEAT_NANOS) {
            write(":\n\n");
        }
    }

    /** Ends the stream if nothing has gone through for this long. An interrupt closes a blocked channel. */
    void dropIfStalled(Duration patience) {
        if (System.nanoTime() - writtenAt > patience.toNanos()) {
            thread.interrupt();
        }
    }

    private void write(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
        out.flush();
        writtenAt = System.nanoTime();
    }
}
