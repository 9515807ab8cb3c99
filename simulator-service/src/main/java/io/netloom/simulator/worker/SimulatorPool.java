package io.netloom.simulator.worker;

import io.netloom.policy.program.InstalledPolicies;
import io.netloom.policy.program.PolicyPrograms;
import io.netloom.runtime.kafka.ShareGroup;
import io.netloom.runtime.kafka.Topics;
import io.netloom.runtime.service.BrokerSession;
import io.netloom.runtime.service.Threads;
import io.netloom.runtime.service.WorkQueue;
import io.netloom.runtime.service.Worker;
import io.netloom.schemas.control.Job;
import io.netloom.schemas.control.Roster;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.RetriableException;

/** A process's simulators, with the one producer, queue and heartbeat that they share. */
final class SimulatorPool implements Worker {
    private static final Duration HEARTBEAT = Duration.ofMillis(900);

    /** A policy's program that has had no episode for this long is ended. */
    private static final Duration POLICY_REST = Duration.ofMinutes(1);

    /** A batch must fit the broker's usual limit of 1 MB. */
    private static final int LARGEST_BATCH = 960 << 10;

    private static final int SMALLEST_BATCH = 64 << 10;

    /** Each lane in use holds a whole batch, however little is in it, and a few are on their way. */
    private static final int BATCHES_PER_SIMULATOR = 4;

    private static final int BUFFER = 32 << 20;

    private final BrokerSession session;
    private final KafkaProducer<byte[], byte[]> producer;
    private final PolicyPrograms programs;
    private final List<Simulator> simulators;
    private final CompletableFuture<Throwable> refusal = new CompletableFuture<>();
    private final WorkQueue<Job> queue;
    private final Thread heart;

    SimulatorPool(BrokerSession session, int count, InstalledPolicies policies) {
        this.session = session;
        programs = new PolicyPrograms(policies);
        int batch = Math.max(SMALLEST_BATCH, Math.min(LARGEST_BATCH, BUFFER / (BATCHES_PER_SIMULATOR * count)));
        producer = session.cluster()
                .producer(
                        "steps",
                        Map.of(
                                "batch.size",
                                batch,
                                // Fewer requests spare the broker, but a tap waits this long.
                                "linger.ms",
                                80,
                                "buffer.memory",
                                Math.min(BUFFER, count * (8 << 20)),
                                "send.buffer.bytes",
                                1 << 20));
        simulators = IntStream.range(0, count)
                .mapToObj(worker -> new Simulator(
                        session, producer, programs, Roster.simulatorId(session.service(), worker), refusal::complete))
                .toList();
        queue = new WorkQueue<>(session, ShareGroup.SIMULATORS, Job.class, simulators);
        var unused = refusal.thenAccept(queue::fail);
        heart = Threads.daemon("netloom-simulators-heartbeat", this::beat);
        heart.start();
    }

    /** All simulators' words leave in one request. Each beat waits for the last, so an outage leaves no backlog. */
    private void beat() {
        try {
            while (true) {
                Thread.sleep(HEARTBEAT.toMillis());
                boolean noJobs = queue.idle() && session.board().anyActive();
                speak(noJobs);
                programs.retireIdle(POLICY_REST);
            }
        } catch (InterruptedException | InterruptException closed) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException | Error e) {
            queue.fail(e);
        }
    }

    private void speak(boolean noJobs) {
        try {
            simulators.stream()
                    .flatMap(simulator -> simulator.speak(noJobs).stream())
                    .toList()
                    .forEach(Topics::join);
        } catch (RetriableException brokerAway) {
            // The next beat says the same.
        }
    }

    @Override
    public boolean idle() {
        return queue.idle();
    }

    /** A paced simulator may use no CPU time for minutes, so each counts for as long as it has an episode. */
    @Override
    public List<String> working() {
        return simulators.stream()
                .flatMap(simulator -> simulator.runInHand().stream())
                .toList();
    }

    @Override
    public Optional<Throwable> failure() {
        return queue.failure();
    }

    @Override
    public void stop() {
        queue.stop();
    }

    /** Episodes that are simulated but not yet stored get a moment to finish, and are else handed back. */
    @Override
    public void close() {
        queue.close();
        heart.interrupt();
        programs.close();
        producer.close(Duration.ofSeconds(2));
    }
}
