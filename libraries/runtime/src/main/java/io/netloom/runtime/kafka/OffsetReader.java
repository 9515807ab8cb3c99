package io.netloom.runtime.kafka;

import java.time.Duration;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.ApiException;
import org.apache.kafka.common.errors.InterruptException;

/**
 * Reads known stretches of a topic. It keeps the last fetch of a few partitions, since the next stretch is often in it:
 * a fetch is a megabyte, and a short episode a few kilobytes. For one thread.
 */
public final class OffsetReader implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration LOOK = Duration.ofSeconds(3);
    private static final int FETCHES_KEPT = 4;

    /** Takes records in the order of their offsets. */
    public interface RecordListener<X extends Exception> {
        void accept(ConsumerRecord<byte[], byte[]> record) throws X;
    }

    /** All records from the offset {@code from} to before {@code until}. */
    private record Fetched(long from, long until, List<ConsumerRecord<byte[], byte[]>> records) {}

    private final KafkaNames names;
    private final Topic topic;
    private final KafkaConsumer<byte[], byte[]> consumer;
    private final Map<Integer, Fetched> kept = new LinkedHashMap<>(16, 0.75f, true);

    /** Whoever reads must check a checksum of their own, which then covers the bytes from end to end. */
    public OffsetReader(Cluster cluster, Topic topic) {
        this.names = cluster.names();
        this.topic = topic;
        consumer = cluster.consumer(
                topic.word(),
                Map.of(
                        // Any reset would hide that records are lost.
                        "auto.offset.reset",
                        "none",
                        // A fetch that waits at one stretch's end would hold up the next stretch's.
                        "fetch.max.wait.ms",
                        0,
                        "max.poll.records",
                        Integer.MAX_VALUE,
                        "check.crcs",
                        false,
                        "isolation.level",
                        "read_uncommitted",
                        "receive.buffer.bytes",
                        1 << 20));
    }

    /** Waits for as long as the broker is away. The listener may have had some records by the time that this throws. */
    public <X extends Exception> void read(int partition, long first, long last, RecordListener<X> listener)
            throws RecordsGone, X {
        for (long next = first; next <= last; ) {
            Fetched fetched = kept.get(partition);
            if (fetched == null || next < fetched.from || next >= fetched.until) {
                fetched = fetch(partition, next, last);
            }
            for (int at = indexOf(next, fetched.records);
                    at < fetched.records.size() && fetched.records.get(at).offset() <= last;
                    at++) {
                listener.accept(fetched.records.get(at));
            }
            next = fetched.until;
        }
    }

    /** The first offset that each of these partitions still has. */
    public Map<Integer, Long> starts(Set<Integer> partitions) {
        Map<Integer, Long> starts = new HashMap<>();
        consumer.beginningOffsets(
                        partitions.stream()
                                .map(number -> names.partition(topic, number))
                                .toList(),
                        LOOK)
                .forEach((partition, start) -> starts.put(partition.partition(), start));
        return starts;
    }

    /** Lets go of the fetches that are kept. */
    public void forget() {
        kept.clear();
    }

    /** The place of the first record at or after the offset. Offsets may have gaps, which only put it earlier. */
    private static int indexOf(long offset, List<ConsumerRecord<byte[], byte[]>> records) {
        int at = records.isEmpty()
                ? 0
                : (int) Math.max(
                        0, Math.min(records.size(), offset - records.get(0).offset()));
        while (at > 0 && records.get(at - 1).offset() >= offset) {
            at--;
        }
        return at;
    }

    private Fetched fetch(int number, long from, long last) throws RecordsGone {
        TopicPartition partition = names.partition(topic, number);
        if (!consumer.assignment().contains(partition)) {
            consumer.assign(List.of(partition));
        }
        consumer.seek(partition, from);
        try {
            List<ConsumerRecord<byte[], byte[]>> records =
                    Polls.records(() -> consumer.poll(POLL)).records(partition);
            if (records.isEmpty()
                    && consumer.endOffsets(List.of(partition), LOOK).getOrDefault(partition, 0L) <= last) {
                throw new RecordsGone(RecordsGone.Loss.END_LOST, partition + " ends before offset " + last);
            }
            var fetched = new Fetched(from, consumer.position(partition), records);
            kept.put(number, fetched);
            if (kept.size() > FETCHES_KEPT) {
                kept.remove(kept.keySet().iterator().next());
            }
            return fetched;
        } catch (OffsetOutOfRangeException e) {
            throw new RecordsGone(RecordsGone.Loss.DELETED, partition + " has no offset " + from);
        } catch (org.apache.kafka.common.errors.TimeoutException brokerAway) {
            return new Fetched(from, from, List.of());
        } catch (InterruptException | ApiException e) {
            throw e;
        } catch (KafkaException damaged) {
            throw new RecordsGone(RecordsGone.Loss.DAMAGED, partition + ": " + Cluster.reason(damaged));
        }
    }

    @Override
    public void close() {
        boolean interrupted = Thread.interrupted();
        try {
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        } catch (ConcurrentModificationException stillReading) {
            consumer.wakeup();
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
