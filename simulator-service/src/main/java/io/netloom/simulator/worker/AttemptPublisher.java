package io.netloom.simulator.worker;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.model.Engine;
import io.netloom.runtime.kafka.StepHeaders;
import io.netloom.runtime.kafka.Topic;
import io.netloom.runtime.service.BrokerSession;
import io.netloom.runtime.service.Stage;
import io.netloom.schemas.control.Attempt;
import io.netloom.schemas.control.Job;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.zip.CRC32C;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.jspecify.annotations.Nullable;

/** One attempt at an episode: it publishes the model's events in order, and sums them up for the writer to check. */
final class AttemptPublisher {
    private final BrokerSession session;
    private final KafkaProducer<byte[], byte[]> producer;
    private final Job job;
    private final String id;
    private final int partition;
    private final Header attemptHeader;
    private final Pace pace;
    private final CRC32C checksum = new CRC32C();
    private final Receipts receipts = new Receipts();
    private final CpuProgress cpu = new CpuProgress();
    private byte @Nullable [] key;
    private boolean announced;
    private int events;
    private long bytes;
    private long serialising;
    private long sending;

    AttemptPublisher(BrokerSession session, KafkaProducer<byte[], byte[]> producer, Job job, String id, int partition) {
        this.session = session;
        this.producer = producer;
        this.job = job;
        this.id = id;
        this.partition = partition;
        this.attemptHeader = StepHeaders.of(id);
        this.pace = new Pace(job.pace());
    }

    Progress.Alive alive(String simulator) {
        return new Progress.Alive(job.run(), job.episode().episodeId(), id, simulator, partition);
    }

    /** Whether the attempt has got any further since this was last asked. */
    boolean advanced() {
        return cpu.advanced() || pace.waiting();
    }

    /** Runs the model, and returns once the broker has every event. */
    Attempt simulate(Engine engine) {
        long start = System.nanoTime();
        engine.simulate(job.run(), job.episode(), this::publish);
        long simulated = System.nanoTime();
        producer.flush();
        receipts.check();
        announce();
        MeterRegistry meters = session.meters();
        Stage.SIMULATE.record(meters, simulated - start - serialising - sending - pace.waited());
        Stage.SERIALISE.record(meters, serialising);
        Stage.BROKER.record(meters, sending + System.nanoTime() - simulated);
        meters.counter("netloom.events").increment(events);
        meters.counter("netloom.bytes").increment((double) bytes);
        return new Attempt(
                job.episode().episodeId(),
                id,
                partition,
                receipts.first,
                receipts.last,
                events,
                bytes,
                checksum.getValue());
    }

    private void publish(Telemetry event) {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptException("the job is handed back");
        }
        receipts.check();
        if (event instanceof Step) {
            pace.awaitTurn();
        }
        if (key == null) {
            key = Topic.key(event, job.dataset());
        }
        long start = System.nanoTime();
        Headers headers = new RecordHeaders().add(attemptHeader);
        byte[] value = session.cluster().wire().encode(event, headers);
        checksum.update(value);
        long serialised = System.nanoTime();
        var unused =
                producer.send(new ProducerRecord<>(Topic.STEPS.kafkaName(), partition, key, value, headers), receipts);
        sending += System.nanoTime() - serialised;
        serialising += serialised - start;
        events++;
        bytes += value.length;
        announce();
    }

    private void announce() {
        if (!announced && receipts.first >= 0) {
            announced = true;
            session.publisher()
                    .offer(
                            new Progress.Started(job.run(), job.episode().episodeId(), id, partition, receipts.first),
                            job.dataset());
        }
    }

    /** The broker's answers, which arrive in order on the producer's thread. */
    private static final class Receipts implements Callback {
        volatile long first = -1;
        volatile long last = -1;
        private volatile @Nullable Exception failure;

        @Override
        public void onCompletion(RecordMetadata stored, @Nullable Exception refusal) {
            if (refusal != null) {
                failure = refusal;
            } else if (stored.hasOffset()) {
                last = stored.offset();
                if (first < 0) {
                    first = stored.offset();
                }
            }
        }

        void check() {
            Exception refusal = failure;
            if (refusal != null) {
                throw refusal instanceof KafkaException known ? known : new KafkaException(refusal);
            }
        }
    }
}
