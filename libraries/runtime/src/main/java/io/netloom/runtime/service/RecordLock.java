package io.netloom.runtime.service;

import java.time.Duration;
import org.apache.kafka.clients.consumer.AcknowledgeType;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaShareConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A worker's hold on one record of a share group. While a renewal is under way the record cannot be acknowledged: it
 * comes back from a later poll. If it never does, the lock is lost and another worker repeats the work, harmlessly.
 */
final class RecordLock {
    private static final Duration RENEW_EVERY = Duration.ofSeconds(4);

    private final KafkaShareConsumer<byte[], byte[]> consumer;
    private ConsumerRecord<byte[], byte[]> record;
    private long renewedAt = System.nanoTime();
    private boolean renewing;
    private @Nullable AcknowledgeType verdict;

    RecordLock(KafkaShareConsumer<byte[], byte[]> consumer, ConsumerRecord<byte[], byte[]> record) {
        this.consumer = consumer;
        this.record = record;
    }

    boolean renewing() {
        return renewing;
    }

    void renewIfDue() {
        if (!renewing && System.nanoTime() - renewedAt > RENEW_EVERY.toNanos()) {
            consumer.acknowledge(record, AcknowledgeType.RENEW);
            renewing = true;
            renewedAt = System.nanoTime();
        }
    }

    /** Whether a polled record is this one, back from its renewal. */
    boolean takeBack(ConsumerRecord<byte[], byte[]> polled) {
        if (!renewing || polled.offset() != record.offset() || polled.partition() != record.partition()) {
            return false;
        }
        record = polled;
        renewing = false;
        if (verdict != null) {
            consumer.acknowledge(record, verdict);
        }
        return true;
    }

    /** Accepts the record, or releases it for another worker. */
    void settle(boolean done) {
        verdict = done ? AcknowledgeType.ACCEPT : AcknowledgeType.RELEASE;
        if (!renewing) {
            consumer.acknowledge(record, verdict);
        }
    }
}
