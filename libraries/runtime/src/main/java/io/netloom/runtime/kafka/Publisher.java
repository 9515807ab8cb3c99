package io.netloom.runtime.kafka;

import io.netloom.runtime.serde.Wire;
import io.netloom.schemas.Event;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends control events, each to its topic under its key. Thread-safe. */
public final class Publisher implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Publisher.class);

    private final Wire wire;
    private final KafkaNames names;
    private final KafkaProducer<byte[], byte[]> producer;

    public Publisher(Cluster cluster) {
        this.wire = cluster.wire();
        this.names = cluster.names();
        this.producer =
                cluster.producer("control", Map.of("linger.ms", 2, "buffer.memory", 4 << 20, "max.block.ms", 10_000));
    }

    /** Returns once the broker has the event, however long that takes. */
    public void send(Event event, String dataset) {
        Topics.join(start(event, dataset));
    }

    /** Begins to send the event. */
    public Future<RecordMetadata> start(Event event, String dataset) {
        var headers = new RecordHeaders();
        byte[] value = wire.encode(event, headers);
        return hand(new ProducerRecord<>(names.of(Topic.of(event)), null, Topic.key(event, dataset), value, headers));
    }

    /** Sends an event whose loss the ledger makes good, without waiting. */
    public void offer(Event event, String dataset) {
        try {
            var unused = start(event, dataset);
        } catch (InterruptException e) {
            throw e;
        } catch (KafkaException e) {
            LOG.debug("Could not send {}", event, e);
        }
    }

    /** Copies a record that cannot be read to {@code dead-letters}, without waiting. */
    public void bury(ConsumerRecord<byte[], byte[]> record, String reason) {
        Headers headers = DeadLetter.headers(
                record.headers(), new TopicPartition(record.topic(), record.partition()), record.offset(), reason);
        var unused = hand(new ProducerRecord<>(
                names.of(Topic.DEAD_LETTERS), null, record.key(), DeadLetter.value(record.value()), headers));
    }

    /** A thread that was stuck on a broker may outlive its session. To it, that is one more failure of Kafka's. */
    private Future<RecordMetadata> hand(ProducerRecord<byte[], byte[]> record) {
        try {
            return producer.send(record);
        } catch (IllegalStateException closed) {
            throw new KafkaException(closed);
        }
    }

    @Override
    public void close() {
        producer.close(Duration.ofSeconds(1));
    }
}
