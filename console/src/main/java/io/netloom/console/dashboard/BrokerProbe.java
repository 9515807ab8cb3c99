package io.netloom.console.dashboard;

import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.RosterBoard;
import io.netloom.runtime.kafka.Topics;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.errors.InterruptException;

/** Asks the broker once a second whether it answers, whether it still has its data, and how far {@code steps} has grown. */
final class BrokerProbe implements AutoCloseable {
    private static final Duration PERIOD = Duration.ofSeconds(1);

    enum Broker {
        NONE,
        CONNECTED,
        UNREACHABLE
    }

    /** It is {@code steady} once the broker has answered for long enough that a service's silence is its own. */
    record Reading(Broker broker, boolean steady, long eventsPerSecond) {}

    private static final Reading NO_ANSWER = new Reading(Broker.UNREACHABLE, false, 0);

    private final Topics topics;
    private final Runnable onDataLost;
    private final CountDownLatch firstReading = new CountDownLatch(1);
    private final Thread thread = Dashboard.daemon(this::beat);
    private volatile Reading reading = NO_ANSWER;

    private Optional<List<Uuid>> topicIds = Optional.empty();
    private long steadyFrom = System.nanoTime();
    private long events = -1;
    private long eventsAt;

    BrokerProbe(Cluster cluster, Runnable onDataLost) {
        topics = new Topics(cluster);
        this.onDataLost = onDataLost;
        thread.start();
    }

    /** The latest reading, after a wait of this long at most for the first. */
    Reading read(Duration patience) throws InterruptedException {
        return firstReading.await(patience.toNanos(), TimeUnit.NANOSECONDS) ? reading : NO_ANSWER;
    }

    private void beat() {
        try (topics) {
            while (true) {
                try {
                    reading = look();
                } catch (InterruptException closing) {
                    return;
                } catch (KafkaException e) {
                    startOver();
                    reading = NO_ANSWER;
                }
                firstReading.countDown();
                Thread.sleep(PERIOD.toMillis());
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private Reading look() {
        Optional<List<Uuid>> ids = topics.ids();
        if (topicIds.filter(before -> Topics.lost(before, ids)).isPresent()) {
            startOver();
            onDataLost.run();
        }
        topicIds = ids;
        long total = ids.isPresent() ? Arrays.stream(topics.stepEnds()).sum() : 0;
        long now = System.nanoTime();
        double rate = events < 0 ? 0 : 1e9 * (double) (total - events) / (double) (now - eventsAt);
        events = total;
        eventsAt = now;
        return new Reading(Broker.CONNECTED, now - steadyFrom >= 0, Math.max(0, Math.round(rate)));
    }

    private void startOver() {
        events = -1;
        steadyFrom = System.nanoTime() + RosterBoard.FORGET_AFTER.toNanos();
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
