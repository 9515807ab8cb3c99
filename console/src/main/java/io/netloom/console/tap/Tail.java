package io.netloom.console.tap;

import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.KafkaNames;
import io.netloom.runtime.kafka.Topic;
import io.netloom.runtime.serde.Wire;
import io.netloom.schemas.Event;
import io.netloom.schemas.avro.Unreadable;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;

/** Reads one partition at a time, in no group. Records that cannot be read are passed over: the pipeline reports them. */
public final class Tail<E extends Event> implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final KafkaConsumer<byte[], byte[]> consumer;
    private final Wire wire;
    private final Class<E> type;
    private final KafkaNames names;
    private final Topic topic;
    private TopicPartition partition;

    public Tail(Cluster cluster, Topic topic, Class<E> type) {
        // A move to another partition waits for the fetch in flight, so that is kept short.
        consumer = cluster.consumer("tail", Map.of("auto.offset.reset", "none", "fetch.max.wait.ms", 100));
        wire = cluster.wire();
        names = cluster.names();
        partition = names.partition(topic, 0);
        this.topic = topic;
        this.type = type;
    }

    public void seek(int number, long offset) {
        partition = names.partition(topic, number);
        consumer.assign(List.of(partition));
        consumer.seek(partition, offset);
    }

    /** Reads the last {@code records} of the first partition, and stays at its end. */
    public void readLast(long records, Consumer<E> listener) {
        long end = Collections.max(consumer.endOffsets(List.of(names.partition(topic, 0)), PATIENCE)
                .values());
        readBetween(
                0,
                Math.max(start(0), end - records),
                end,
                record -> decode(record).ifPresent(listener));
        consumer.seek(partition, end);
    }

    /** The first offset that a partition still has. */
    long start(int number) {
        return Collections.min(consumer.beginningOffsets(List.of(names.partition(topic, number)), PATIENCE)
                .values());
    }

    /** Gives the records from an offset to before another. Throws {@link OffsetOutOfRangeException} once trimmed. */
    void readBetween(int number, long from, long until, Consumer<ConsumerRecord<byte[], byte[]>> listener) {
        seek(number, from);
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (consumer.position(partition, PATIENCE) < until) {
            if (System.nanoTime() - deadline >= 0) {
                throw new TimeoutException(partition + " gives no records");
            }
            for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(50))) {
                deadline = System.nanoTime() + PATIENCE.toNanos();
                if (record.offset() < until) {
                    listener.accept(record);
                }
            }
        }
    }

    /** Decodes those of the next records that are wanted. Throws {@link OffsetOutOfRangeException} once trimmed. */
    public void poll(Duration patience, Predicate<ConsumerRecord<byte[], byte[]>> wanted, Consumer<E> listener) {
        for (ConsumerRecord<byte[], byte[]> record : consumer.poll(patience)) {
            if (wanted.test(record)) {
                decode(record).ifPresent(listener);
            }
        }
    }

    public boolean caughtUp() {
        return consumer.currentLag(partition).orElse(1) == 0;
    }

    Optional<E> decode(ConsumerRecord<byte[], byte[]> record) {
        try {
            return Optional.of(wire.decode(type, record.value(), record.headers()));
        } catch (Unreadable e) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        boolean interrupted = Thread.interrupted();
        consumer.close(CloseOptions.timeout(Duration.ZERO));
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
