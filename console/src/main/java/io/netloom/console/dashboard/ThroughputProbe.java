package io.netloom.console.dashboard;

import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Topics;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.common.KafkaException;

/** Asks the broker how far {@code steps} has grown, about once a second and only while somebody is looking. */
final class ThroughputProbe implements AutoCloseable {
    private static final long PERIOD_NANOS = TimeUnit.SECONDS.toNanos(1);

    enum Broker {
        NONE,
        CONNECTED,
        UNREACHABLE
    }

    record Reading(Broker broker, long eventsPerSecond) {}

    private final Topics topics;
    private final Semaphore wanted = new Semaphore(0);
    private final Thread thread = Dashboard.daemon(this::beat);
    private volatile Reading reading = new Reading(Broker.CONNECTED, 0);

    ThroughputProbe(Cluster cluster) {
        topics = new Topics(cluster);
        thread.start();
    }

    /** The latest reading. It never waits for the broker. */
    Reading read() {
        if (wanted.availablePermits() == 0) {
            wanted.release();
        }
        return reading;
    }

    private void beat() {
        long events = -1;
        long at = 0;
        try {
            while (true) {
                try {
                    long total = topics.ids().isPresent()
                            ? Arrays.stream(topics.stepEnds()).sum()
                            : 0;
                    long now = System.nanoTime();
                    boolean recent = events >= 0 && now - at < 5 * PERIOD_NANOS;
                    double rate = recent ? 1e9 * (double) (total - events) / (double) (now - at) : 0;
                    reading = new Reading(Broker.CONNECTED, Math.max(0, Math.round(rate)));
                    events = total;
                    at = now;
                } catch (KafkaException e) {
                    reading = new Reading(Broker.UNREACHABLE, 0);
                }
                TimeUnit.NANOSECONDS.sleep(PERIOD_NANOS);
                wanted.acquire();
            }
        } catch (InterruptedException closing) {
            topics.close();
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
