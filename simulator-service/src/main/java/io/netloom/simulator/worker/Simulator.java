package io.netloom.simulator.worker;

import io.netloom.model.Engine;
import io.netloom.model.Engines;
import io.netloom.runtime.kafka.Ids;
import io.netloom.runtime.kafka.Publisher;
import io.netloom.runtime.kafka.Topic;
import io.netloom.runtime.service.BrokerSession;
import io.netloom.runtime.service.WorkQueue;
import io.netloom.schemas.control.Job;
import io.netloom.schemas.control.Progress;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.errors.InterruptException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Does one job at a time. It needs no transaction, because any other try at the episode gives the same events. */
public final class Simulator implements WorkQueue.Task<Job> {
    private static final Logger LOG = LoggerFactory.getLogger(Simulator.class);
    private static final Duration HEARTBEAT = Duration.ofMillis(900);

    private final String id = Ids.next();
    private final BrokerSession session;
    private final KafkaProducer<byte[], byte[]> producer;
    private volatile @Nullable AttemptPublisher current;
    private long spokeAt = System.nanoTime();

    /** Connects to the broker. */
    public Simulator(BrokerSession session) {
        this.session = session;
        this.producer = session.cluster()
                .producer(
                        "steps",
                        Map.of(
                                "batch.size",
                                512 << 10,
                                // Fewer requests spare the broker, but a tap waits this long.
                                "linger.ms",
                                80,
                                "buffer.memory",
                                8 << 20,
                                "send.buffer.bytes",
                                1 << 20));
    }

    @Override
    public boolean work(Job job) {
        Engine engine = Engines.simulating(job.episode());
        int episode = job.episode().episodeId();
        String attempt = Ids.next();
        Publisher ledger = session.publisher();
        try {
            int partitions = producer.partitionsFor(Topic.STEPS.kafkaName()).size();
            var running = new AttemptPublisher(session, producer, job, attempt, Math.floorMod(job.lane(), partitions));
            ledger.send(running.alive(id), job.dataset());
            current = running;
            ledger.send(new Progress.Finished(job.run(), running.simulate(engine)), job.dataset());
            count("finished");
            return true;
        } catch (org.apache.kafka.common.errors.RetriableException | InterruptException e) {
            Thread.interrupted();
            ledger.offer(new Progress.HandedBack(job.run(), episode, attempt), job.dataset());
            count("handed_back");
            return false;
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            String reason = e instanceof RuntimeException && e.getMessage() != null ? e.getMessage() : e.toString();
            LOG.warn("Episode {} of {} failed: {}", episode, job.dataset(), reason);
            ledger.offer(new Progress.Failed(job.run(), episode, attempt, reason), job.dataset());
            count("failed");
            return true;
        } finally {
            current = null;
        }
    }

    @Override
    public boolean advancing(Job job) {
        AttemptPublisher running = current;
        boolean advanced = running != null && running.advanced();
        if (running != null && advanced && heartbeatDue()) {
            session.publisher().offer(running.alive(id), job.dataset());
        }
        return advanced;
    }

    @Override
    public void idle() {
        if (heartbeatDue() && session.board().anyActive()) {
            session.publisher().offer(new Progress.Idle("", id), "");
        }
    }

    private boolean heartbeatDue() {
        boolean due = System.nanoTime() - spokeAt > HEARTBEAT.toNanos();
        if (due) {
            spokeAt = System.nanoTime();
        }
        return due;
    }

    private void count(String outcome) {
        session.meters().counter("netloom.episodes", "outcome", outcome).increment();
    }

    @Override
    public void close() {
        producer.close(Duration.ZERO);
    }
}
