package io.netloom.runtime.service;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Ids;
import io.netloom.runtime.kafka.KafkaTrouble;
import io.netloom.runtime.kafka.Rights;
import io.netloom.runtime.kafka.RosterBoard;
import io.netloom.runtime.kafka.Topics;
import io.netloom.runtime.kafka.Unfit;
import io.netloom.schemas.SharedOutput;
import io.netloom.schemas.control.Presence;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.InterruptException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps a service's workers running, for as long as it is fit to take work, and tells the other services how it stands.
 * It waits for the broker, creates the topics, and starts the workers afresh when Kafka ends one or the broker comes back
 * without its data. A worker that ends for any other reason ends the service.
 */
public final class Service implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Service.class);
    private static final String STARTING = "starting";

    /** Workers that Kafka ended must last this long before the service is ready again. */
    private static final Duration PROBATION = Duration.ofSeconds(20);

    private static final int FAILURES_OF_A_LOOP = 3;

    private final String id = Ids.next();
    private final Cluster cluster;
    private final MeterRegistry meters;
    private final Duty duty;
    private final @Nullable OutputCheck outputCheck;
    private final List<Worker> workers = new ArrayList<>();
    private final CompletableFuture<Throwable> failure = new CompletableFuture<>();
    private final Thread thread;
    private volatile String problem = STARTING;
    private volatile boolean lasting;
    private volatile boolean closing;
    private @Nullable Connection connection;
    private String lastFailure = "";
    private long failedAt;
    private int failuresInARow;

    private record Connection(List<Uuid> topicIds, BrokerSession session, Announcer announcer) {}

    /** Starts the service. */
    public Service(Cluster cluster, MeterRegistry meters, Duty duty) {
        this.cluster = cluster;
        this.meters = meters;
        this.duty = duty;
        outputCheck = duty.output() == null ? null : new OutputCheck(id, duty.output());
        meters.counter(BrokerSession.DEAD_LETTERS);
        thread = new Thread(this::supervise, "netloom-" + duty.role().word());
        thread.start();
    }

    /** Completes with the cause if the service ends by itself. */
    public CompletableFuture<Throwable> failure() {
        return failure;
    }

    public boolean alive() {
        return thread.isAlive() && !failure.isDone();
    }

    /** Why the service cannot be relied on to do work now, if so. */
    public Optional<String> notReady() {
        String now = problem;
        return now.isEmpty() ? Optional.ofNullable(duty.output()).flatMap(SharedOutput::problem) : Optional.of(now);
    }

    /** What keeps it from work and will not pass without the user, as a sentence. */
    public Optional<String> stuck() {
        String now = problem;
        return lasting && !now.isEmpty()
                ? Optional.of("The " + duty.role().word() + " is not ready: " + now + ".")
                : Optional.empty();
    }

    private void supervise() {
        try {
            while (!closing) {
                try (var topics = new Topics(cluster)) {
                    while (!closing) {
                        check(topics);
                        Thread.sleep(RosterBoard.SPEAK_EVERY.toMillis());
                    }
                } catch (KafkaException e) {
                    if (!closing) {
                        KafkaTrouble trouble = KafkaTrouble.of(cluster, e);
                        report(trouble.message(), !trouble.passing());
                        Thread.sleep(trouble.passing() ? 500 : RosterBoard.SPEAK_EVERY.toMillis());
                    }
                }
            }
        } catch (InterruptedException | InterruptException e) {
            LOG.debug("Closing", e);
        } catch (RuntimeException | Error e) {
            failure.complete(e);
        } finally {
            Thread.interrupted();
            leave();
        }
    }

    private void check(Topics topics) throws InterruptedException {
        workers.stream()
                .flatMap(worker -> worker.failure().stream())
                .findFirst()
                .ifPresent(this::workerEnded);
        Connection now = connect(topics);
        String obstacle = obstacle(topics, now);
        if (!obstacle.isEmpty()) {
            stopWorkers();
            failuresInARow = 0; // The obstacle explains them, so the service is ready as soon as it goes.
        } else if (workers.isEmpty()) {
            startWorkers(now.session);
        }
        if (failuresInARow > 0 && System.nanoTime() - failedAt > PROBATION.toNanos()) {
            failuresInARow = 0;
        }
        report(
                obstacle.isEmpty() && failuresInARow > 0 ? lastFailure : obstacle,
                !obstacle.isEmpty() || failuresInARow >= FAILURES_OF_A_LOOP);
        now.announcer.say(workers.isEmpty() ? Presence.Standing.ASIDE : Presence.Standing.SERVING, problem, workers);
    }

    private Connection connect(Topics topics) {
        Connection now = connection;
        if (now != null) {
            Optional<List<Uuid>> ids = topics.ids();
            if (Topics.lost(now.topicIds, ids)) {
                LOG.warn("The broker has lost netloom's topics. Submit the sweeps again to resume them.");
                // Work that was handed back would reach the new topics, and keep a worker busy for a run that is gone.
                now.session.publisher().close();
            }
            if (!ids.equals(Optional.of(now.topicIds))) {
                disconnect();
                now = null;
            }
        }
        if (now == null) {
            List<Uuid> ids = topics.ensure();
            var session = new BrokerSession(id, duty.role(), cluster, meters);
            now = new Connection(ids, session, new Announcer(session, duty));
            connection = now;
        }
        return now;
    }

    /** Why the service must take no work, or empty. */
    private String obstacle(Topics topics, Connection now) throws InterruptedException {
        if (workers.isEmpty()) {
            try {
                topics.checkShareGroups();
                topics.checkRights(Rights.of(duty.role()));
                topics.configureGroups();
            } catch (Unfit | AuthorizationException e) {
                return KafkaTrouble.of(cluster, e).message();
            }
            now.announcer.join();
        }
        if (outputCheck == null) {
            return "";
        }
        RosterBoard others = now.session.others();
        return outputCheck.obstacle(others.roster(), others::lastWord, !workers.isEmpty());
    }

    private void startWorkers(BrokerSession session) {
        try {
            duty.crew().start(session, workers::add);
        } catch (KafkaException e) {
            stopWorkers();
            throw e;
        }
    }

    private void workerEnded(Throwable cause) {
        if (!(cause instanceof KafkaException) || KafkaTrouble.has(cause, Error.class)) {
            throw new IllegalStateException("a worker ended: " + cause, cause);
        }
        lastFailure =
                "its workers had to start again after: " + Cluster.reason(cause).replaceAll("\\.$", "");
        failuresInARow++;
        stopWorkers();
        if (KafkaTrouble.has(cause, AuthorizationException.class)) {
            // A client that Kafka has denied something may stay failed, so the shared ones go too.
            disconnect();
        }
        failedAt = System.nanoTime();
    }

    private void report(String now, boolean lasts) {
        if (!now.equals(problem)) {
            if (now.isEmpty()) {
                LOG.info("Connected to Kafka at {}.", cluster.bootstrap());
            } else {
                LOG.warn("Not ready: {}.", now);
            }
        }
        lasting = false;
        problem = now;
        lasting = lasts;
    }

    private void stopWorkers() {
        workers.forEach(Worker::stop);
        workers.forEach(Worker::close);
        workers.clear();
    }

    private void disconnect() {
        stopWorkers();
        Connection now = connection;
        connection = null;
        if (now != null) {
            now.session.close();
        }
    }

    private void leave() {
        stopWorkers();
        Connection now = connection;
        if (now != null) {
            now.announcer.say(Presence.Standing.LEFT, "", List.of());
        }
        disconnect();
        if (duty.output() != null) {
            duty.output().unmark(id);
        }
    }

    /** Begins to hand the work back, and returns at once. */
    public synchronized void stop() {
        if (!closing) {
            closing = true;
            thread.interrupt();
        }
    }

    @Override
    public void close() {
        stop();
        Threads.join(thread, Duration.ofSeconds(15));
    }
}
