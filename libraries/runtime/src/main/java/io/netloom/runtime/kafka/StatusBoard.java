package io.netloom.runtime.kafka;

import io.netloom.runtime.serde.Wire;
import io.netloom.schemas.avro.Unreadable;
import io.netloom.schemas.control.RunStatus;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Follows the {@code status} topic in the background, and holds the latest word on the most recent runs. */
public final class StatusBoard implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(StatusBoard.class);
    private static final int MOST_RUNS = 1000;
    private static final TopicPartition PARTITION = Topic.STATUS.partition(0);

    private final Map<String, RunStatus> runs = new LinkedHashMap<>();
    private final CountDownLatch caughtUp = new CountDownLatch(1);
    private final Thread thread;
    private long version;

    public StatusBoard(Cluster cluster) {
        KafkaConsumer<byte[], byte[]> consumer = cluster.consumer(
                "status", Map.of("isolation.level", "read_committed", "auto.offset.reset", "earliest"));
        thread = new Thread(() -> follow(consumer, cluster.wire()), "netloom-status");
        thread.setDaemon(true);
        thread.start();
    }

    /** Whether the board has read all that the topic held, within this time. */
    public boolean awaitCaughtUp(Duration patience) throws InterruptedException {
        return caughtUp.await(patience.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Waits until the board is past the version {@code seen}, or this long, and returns its version. */
    public synchronized long awaitChange(long seen, Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (version == seen && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        return version;
    }

    public synchronized Optional<RunStatus> run(String id) {
        return Optional.ofNullable(runs.get(id));
    }

    /** The runs, oldest first. */
    public synchronized List<RunStatus> runs() {
        return runs.values().stream()
                .sorted(Comparator.comparingLong(RunStatus::submittedMillis))
                .toList();
    }

    /** Whether work for this run is no longer wanted. */
    public boolean ended(String run) {
        return run(run).filter(status -> status.state().ended()).isPresent();
    }

    public synchronized boolean anyActive() {
        return runs.values().stream().anyMatch(status -> !status.state().ended());
    }

    private void follow(KafkaConsumer<byte[], byte[]> consumer, Wire wire) {
        consumer.assign(List.of(PARTITION));
        try {
            while (!Thread.currentThread().isInterrupted()) {
                try {
                    poll(consumer, wire);
                } catch (InterruptException closing) {
                    break;
                } catch (KafkaException e) {
                    LOG.debug("Could not read the status", e);
                    Thread.sleep(1000);
                }
            }
        } catch (InterruptedException closing) {
            LOG.trace("Closed while waiting for the broker", closing);
        } finally {
            Thread.interrupted();
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    private void poll(KafkaConsumer<byte[], byte[]> consumer, Wire wire) {
        boolean behind = caughtUp.getCount() > 0;
        for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(behind ? 50 : 1000))) {
            try {
                put(wire.decode(RunStatus.class, record.value(), record.headers()));
            } catch (Unreadable e) {
                LOG.debug("Skipped record {} of {}: {}", record.offset(), PARTITION, e.getMessage());
            }
        }
        if (behind && consumer.currentLag(PARTITION).orElse(1) == 0) {
            caughtUp.countDown();
        }
    }

    private synchronized void put(RunStatus status) {
        runs.remove(status.run());
        runs.put(status.run(), status);
        if (runs.size() > MOST_RUNS) {
            runs.remove(runs.keySet().iterator().next());
        }
        version++;
        notifyAll();
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
