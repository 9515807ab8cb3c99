package io.netloom.console.dashboard;

import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** The open event streams. There are only so many, and one that has stopped reading gives up its place. */
final class Viewers implements AutoCloseable {
    static final int MOST = 32;

    interface Feed {
        void writeTo(EventStream stream) throws IOException, InterruptedException;
    }

    private final Set<EventStream> open = new HashSet<>();
    private final Semaphore places = new Semaphore(MOST);
    private final ScheduledExecutorService watch = Executors.newSingleThreadScheduledExecutor(Dashboard::daemon);
    private final Future<?> watching;

    Viewers(Duration patience) {
        long every = patience.toMillis() / 4;
        watching = watch.scheduleAtFixedRate(() -> dropStalled(patience), every, every, TimeUnit.MILLISECONDS);
    }

    /** Runs the feed on this thread, until it ends or the viewer leaves. */
    void serve(Exchange exchange, Feed feed) throws IOException, InterruptedException {
        if (!places.tryAcquire()) {
            throw new Refusal(503, MOST + " streams are open, which is the limit.");
        }
        try {
            var stream = new EventStream(exchange.stream("text/event-stream"));
            synchronized (open) {
                open.add(stream);
            }
            try {
                feed.writeTo(stream);
            } finally {
                synchronized (open) {
                    open.remove(stream);
                }
            }
        } finally {
            places.release();
        }
    }

    private void dropStalled(Duration patience) {
        synchronized (open) {
            open.forEach(stream -> stream.dropIfStalled(patience));
        }
    }

    @Override
    public void close() {
        watching.cancel(false);
        watch.shutdown();
    }
}
