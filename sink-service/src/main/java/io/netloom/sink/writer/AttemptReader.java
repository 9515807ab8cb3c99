package io.netloom.sink.writer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.StepHeaders;
import io.netloom.runtime.kafka.Topic;
import io.netloom.runtime.service.BrokerSession;
import io.netloom.schemas.avro.Unreadable;
import io.netloom.schemas.control.Attempt;
import io.netloom.schemas.telemetry.Telemetry;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;

/** Reads one attempt's events back from {@code steps}, past those of other attempts, and checks that they are whole. */
final class AttemptReader implements AutoCloseable {
    static final String GONE = "its steps were deleted from the broker before they were read";

    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration LOOK = Duration.ofSeconds(3);

    private final BrokerSession session;
    private final KafkaConsumer<byte[], byte[]> consumer;

    AttemptReader(BrokerSession session) {
        this.session = session;
        this.consumer = session.cluster()
                .consumer(
                        "writer",
                        Map.of(
                                // Any reset would hide that steps are lost.
                                "auto.offset.reset",
                                "none",
                                // A fetch that waits at one attempt's end would hold up the next attempt's.
                                "fetch.max.wait.ms",
                                5,
                                // The attempt's own checksum covers the same bytes, end to end.
                                "check.crcs",
                                false,
                                "isolation.level",
                                "read_uncommitted",
                                "receive.buffer.bytes",
                                1 << 20));
    }

    /** Those of the attempts that begin before their partition does, so that all can be issued again at once. */
    List<Attempt> deleted(List<Attempt> attempts) {
        Map<TopicPartition, Long> starts = consumer.beginningOffsets(
                attempts.stream()
                        .map(attempt -> Topic.STEPS.partition(attempt.partition()))
                        .collect(Collectors.toSet()),
                LOOK);
        return attempts.stream()
                .filter(attempt ->
                        attempt.first() < starts.getOrDefault(Topic.STEPS.partition(attempt.partition()), 0L))
                .toList();
    }

    /** Waits for as long as the broker is away. The listener may have had some events by the time that this throws. */
    void read(Attempt attempt, Consumer<Telemetry> listener) throws BadAttempt {
        TopicPartition partition = Topic.STEPS.partition(attempt.partition());
        consumer.assign(List.of(partition));
        consumer.seek(partition, attempt.first());
        byte[] id = attempt.id().getBytes(UTF_8);
        var checksum = new CRC32C();
        int events = 0;
        while (consumer.position(partition) <= attempt.last()) {
            for (ConsumerRecord<byte[], byte[]> record : poll(partition, attempt)) {
                if (record.offset() > attempt.last()) {
                    break;
                }
                byte[] owner = StepHeaders.attempt(record.headers());
                if (owner == null) {
                    session.bury(record, "the record belongs to no attempt");
                } else if (Arrays.equals(owner, id)) {
                    listener.accept(decode(record));
                    checksum.update(record.value());
                    events++;
                }
            }
        }
        if (events != attempt.events()) {
            throw new BadAttempt("the broker has " + events + " of its " + attempt.events() + " events");
        } else if (checksum.getValue() != attempt.checksum()) {
            throw new BadAttempt("its events fail their checksum");
        }
    }

    private List<ConsumerRecord<byte[], byte[]>> poll(TopicPartition partition, Attempt attempt) throws BadAttempt {
        try {
            List<ConsumerRecord<byte[], byte[]>> records = consumer.poll(POLL).records(partition);
            if (records.isEmpty()
                    && consumer.endOffsets(List.of(partition), LOOK).getOrDefault(partition, 0L) <= attempt.last()) {
                throw new BadAttempt("the broker has lost the end of its steps");
            }
            return records;
        } catch (OffsetOutOfRangeException e) {
            throw new BadAttempt(GONE);
        } catch (org.apache.kafka.common.errors.TimeoutException brokerAway) {
            return List.of();
        } catch (InterruptException | org.apache.kafka.common.errors.ApiException e) {
            throw e;
        } catch (KafkaException damaged) {
            throw new BadAttempt("its steps cannot be read from " + partition + ": " + Cluster.reason(damaged));
        }
    }

    private Telemetry decode(ConsumerRecord<byte[], byte[]> record) throws BadAttempt {
        try {
            return session.cluster().wire().decode(Telemetry.class, record.value(), record.headers());
        } catch (Unreadable e) {
            session.bury(record, String.valueOf(e.getMessage()));
            throw new BadAttempt("record " + record.offset() + " of " + record.topic() + "-" + record.partition() + ": "
                    + e.getMessage());
        }
    }

    @Override
    public void close() {
        try {
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        } catch (java.util.ConcurrentModificationException stillReading) {
            consumer.wakeup();
        }
    }
}
