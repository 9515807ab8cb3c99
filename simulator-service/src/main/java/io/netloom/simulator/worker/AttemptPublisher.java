package io.netloom.simulator.worker;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.policy.program.PolicyPrograms;
import io.netloom.runtime.kafka.Ids;
import io.netloom.runtime.kafka.StepHeaders;
import io.netloom.runtime.kafka.Topic;
import io.netloom.runtime.service.BrokerSession;
import io.netloom.runtime.service.CpuProgress;
import io.netloom.runtime.service.Stage;
import io.netloom.schemas.control.Attempt;
import io.netloom.schemas.control.Job;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.StepEvent;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.concurrent.CompletableFuture;
import java.util.zip.CRC32C;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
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
    private final EpisodeSpec episode;
    private final String id = Ids.next();
    private final String topic;
    private final int partition;
    private final Header attemptHeader = StepHeaders.of(id);
    private final Pace pace;
    private final CRC32C checksum = new CRC32C();
    private final Receipts receipts = new Receipts();
    private final CpuProgress cpu = new CpuProgress();
    private byte @Nullable [] key;
    private volatile boolean withBroker;
    private boolean announced;
    private int events;
    private long bytes;
    private long serialising;
    private long sending;

    /** To be made on the thread that will simulate. The job's attempts share its {@code pace}. */
    AttemptPublisher(
            BrokerSession session,
            KafkaProducer<byte[], byte[]> producer,
            Job job,
            EpisodeSpec episode,
            int partition,
            Pace pace) {
        this.session = session;
        this.producer = producer;
        this.job = job;
        this.episode = episode;
        this.topic = session.cluster().names().of(Topic.STEPS);
        this.partition = partition;
        this.pace = pace;
    }

    String id() {
        return id;
    }

    Job job() {
        return job;
    }

    EpisodeSpec episode() {
        return episode;
    }

    int episodeId() {
        return episode.episodeId();
    }

    Progress.Alive alive(String simulator) {
        return new Progress.Alive(job.run(), episodeId(), id, simulator, partition);
    }

    /** Whether the attempt has got any further since this was last asked, or waits through no fault of its own. */
    boolean advanced() {
        return cpu.advanced() || pace.waiting() || withBroker;
    }

    /** Runs the model. The answer comes once the broker has every event, perhaps on the producer's thread. */
    CompletableFuture<Attempt> simulate(PolicyPrograms programs) {
        EpisodeSpec whole = job.graph() == null
                ? episode
                : episode.withGraph(session.inputs().graph(job.graph()));
        long start = System.nanoTime();
        long waitedBefore = pace.waited();
        programs.simulate(job.run(), whole, this::publish);
        MeterRegistry meters = session.meters();
        Stage.SIMULATE.record(
                meters, System.nanoTime() - start - serialising - sending - (pace.waited() - waitedBefore));
        Stage.SERIALISE.record(meters, serialising);
        Stage.BROKER.record(meters, sending);
        return receipts.all(events).thenApply(stored -> {
            meters.counter("netloom.events").increment(events);
            meters.counter("netloom.bytes").increment((double) bytes);
            return new Attempt(
                    episodeId(), id, partition, receipts.first(), receipts.last(), events, bytes, checksum.getValue());
        });
    }

    private void publish(Telemetry event) {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptException("the job is handed back");
        }
        receipts.check();
        if (event instanceof StepEvent) {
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
        withBroker = true;
        var unused = producer.send(new ProducerRecord<>(topic, partition, key, value, headers), receipts);
        withBroker = false;
        sending += System.nanoTime() - serialised;
        serialising += serialised - start;
        events++;
        bytes += value.length;
        announce();
    }

    /** An attempt that ends before the broker's first answer is never announced: nobody could follow it. */
    private void announce() {
        if (!announced && receipts.first() >= 0) {
            announced = true;
            session.publisher()
                    .offer(
                            new Progress.Started(job.run(), episodeId(), id, partition, receipts.first()),
                            job.dataset());
        }
    }
}
