package io.netloom.simulator.worker;

import static java.util.Objects.requireNonNull;

import io.netloom.model.Engines;
import io.netloom.policy.program.PolicyPrograms;
import io.netloom.runtime.kafka.KafkaTrouble;
import io.netloom.runtime.kafka.Topic;
import io.netloom.runtime.kafka.Topics;
import io.netloom.runtime.memory.OutOfMemory;
import io.netloom.runtime.service.BrokerSession;
import io.netloom.runtime.service.WorkQueue;
import io.netloom.schemas.control.Attempt;
import io.netloom.schemas.control.Job;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.spec.EpisodeSpec;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.errors.RetriableException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Does one job at a time. It needs no transaction, because any other try at an episode gives the same events. It takes
 * the next episode while the last one's events are still on their way, and reports each once the broker has them all.
 */
final class Simulator implements WorkQueue.Task<Job> {
    private static final Logger LOG = LoggerFactory.getLogger(Simulator.class);

    private final BrokerSession session;
    private final KafkaProducer<byte[], byte[]> producer;
    private final PolicyPrograms programs;
    private final String id;
    private final Consumer<Throwable> refused;

    /** The attempts that the ledger has heard of, and that have no outcome yet. */
    private final Set<AttemptPublisher> open = ConcurrentHashMap.newKeySet();

    private volatile @Nullable AttemptPublisher current;
    private volatile boolean busy;

    /** {@code refused} hears when Kafka will not take this process's events, which is no episode's fault. */
    Simulator(
            BrokerSession session,
            KafkaProducer<byte[], byte[]> producer,
            PolicyPrograms programs,
            String id,
            Consumer<Throwable> refused) {
        this.session = session;
        this.producer = producer;
        this.programs = programs;
        this.id = id;
        this.refused = refused;
    }

    @Override
    public void admit(Job job) {
        for (EpisodeSpec episode : job.episodes()) {
            Engines.simulating(episode, job.graph() != null);
        }
        programs.admit(job.episode());
    }

    @Override
    public boolean work(Job job) {
        busy = true;
        Deque<AttemptPublisher> waiting = new ArrayDeque<>();
        try {
            int partitions = producer.partitionsFor(session.cluster().names().of(Topic.STEPS))
                    .size();
            var pace = new Pace(job.pace());
            for (EpisodeSpec episode : job.episodes()) {
                waiting.add(new AttemptPublisher(
                        session, producer, job, episode, Math.floorMod(job.lane(), partitions), pace));
            }
            announce(waiting);
            for (; !waiting.isEmpty(); waiting.remove()) {
                simulate(waiting.element());
            }
            return true;
        } catch (KafkaException e) {
            Thread.interrupted();
            noteRefusal(e);
            if (waiting.isEmpty()) {
                return false;
            }
            handBack(List.copyOf(waiting));
            return true;
        } finally {
            current = null;
            busy = false;
        }
    }

    /** The ledger hears before any work, so that it notices an episode that kills its simulator. */
    private void announce(Collection<AttemptPublisher> attempts) {
        open.addAll(attempts);
        attempts.stream()
                .map(attempt -> session.publisher()
                        .start(attempt.alive(id), attempt.job().dataset()))
                .toList()
                .forEach(Topics::join);
    }

    /** Throws {@link KafkaException} if the episode is to be handed back. */
    private void simulate(AttemptPublisher attempt) {
        current = attempt;
        try {
            var unused = attempt.simulate(programs)
                    .whenComplete((stored, refusal) ->
                            conclude(attempt, stored, refusal == null ? null : refusal.getCause()));
        } catch (CancellationException e) {
            throw new InterruptException(e.getMessage());
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            if (e instanceof KafkaException ofKafka && !isEpisodesFault(e)) {
                throw ofKafka;
            }
            fail(attempt, e);
        }
    }

    private void conclude(AttemptPublisher attempt, @Nullable Attempt stored, @Nullable Throwable refusal) {
        if (stored != null) {
            report(attempt, new Progress.Finished(attempt.job().run(), stored), "finished");
        } else if (isEpisodesFault(requireNonNull(refusal))) {
            fail(attempt, refusal);
        } else {
            noteRefusal(refusal);
            handBack(List.of(attempt));
        }
    }

    private static boolean isEpisodesFault(Throwable refusal) {
        return KafkaTrouble.has(refusal, RecordTooLargeException.class);
    }

    private void noteRefusal(Throwable cause) {
        if (!(cause instanceof InterruptException || cause instanceof RetriableException)) {
            refused.accept(cause);
        }
    }

    private void fail(AttemptPublisher attempt, Throwable cause) {
        String reason = cause instanceof RuntimeException && cause.getMessage() != null
                ? cause.getMessage()
                : OutOfMemory.explain(cause);
        LOG.warn(
                "Episode {} of {} failed: {}",
                attempt.episodeId(),
                attempt.job().dataset(),
                reason);
        report(attempt, new Progress.Failed(attempt.job().run(), attempt.episodeId(), attempt.id(), reason), "failed");
    }

    /** The attempts are of one job. The ledger hears first, or it might hear of the next attempt before this one's end. */
    private void handBack(List<AttemptPublisher> attempts) {
        Job job = attempts.get(0).job();
        attempts.forEach(attempt ->
                report(attempt, new Progress.HandedBack(job.run(), attempt.episodeId(), attempt.id()), "handed_back"));
        if (!session.board().ended(job.run())) {
            session.publisher()
                    .offer(
                            job.only(attempts.stream()
                                    .map(AttemptPublisher::episode)
                                    .toList()),
                            job.dataset());
        }
    }

    /** Under the heartbeat's lock, so that no {@code Alive} follows an attempt's outcome and revives it. */
    private synchronized void report(AttemptPublisher attempt, Progress outcome, String label) {
        open.remove(attempt);
        session.publisher().offer(outcome, attempt.job().dataset());
        session.meters().counter("netloom.episodes", "outcome", label).increment();
    }

    Optional<String> runInHand() {
        return Optional.ofNullable(current).map(attempt -> attempt.job().run());
    }

    /** Says that its attempts advance, if they do, or else that it has no job. Returns the last word's receipt. */
    synchronized Optional<Future<RecordMetadata>> speak(boolean noJobs) {
        Future<RecordMetadata> last = null;
        AttemptPublisher now = current;
        if (now == null || now.advanced()) {
            for (AttemptPublisher attempt : open) {
                last = session.publisher()
                        .start(attempt.alive(id), attempt.job().dataset());
            }
        }
        return Optional.ofNullable(noJobs && !busy ? session.publisher().start(new Progress.Idle("", id), "") : last);
    }
}
