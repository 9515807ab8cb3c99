package io.netloom.runtime.service;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Publisher;
import io.netloom.runtime.kafka.StatusBoard;
import io.netloom.runtime.kafka.Topics;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.Uuid;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps a service's workers running. It waits for the broker, creates the topics, and starts the workers afresh when
 * Kafka ends one or the broker comes back without its data. A worker that ends for any other reason ends the service.
 */
public final class Service implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Service.class);
    private static final Duration CHECK_EVERY = Duration.ofSeconds(2);

    /** Starts a service's workers, and hands over each as it starts, so that none is lost if a later one fails. */
    public interface Crew {
        void start(BrokerSession session, Consumer<Worker> started);
    }

    private final Cluster cluster;
    private final MeterRegistry meters;
    private final Crew crew;
    private final Supplier<Optional<String>> ownProblem;
    private final List<Worker> workers = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Throwable> failure = new CompletableFuture<>();
    private final Thread thread;
    private volatile String brokerProblem = "starting";
    private volatile boolean closing;
    private @Nullable BrokerSession session;
    private List<Uuid> topicIds = List.of();

    /** Starts the service. {@code ownProblem} says what, besides the broker, keeps it from being ready. */
    public Service(
            String name, Cluster cluster, MeterRegistry meters, Crew crew, Supplier<Optional<String>> ownProblem) {
        this.cluster = cluster;
        this.meters = meters;
        this.crew = crew;
        this.ownProblem = ownProblem;
        meters.counter(BrokerSession.DEAD_LETTERS);
        thread = new Thread(this::supervise, "netloom-" + name);
        thread.start();
    }

    /** Completes with the cause if the service ends by itself. */
    public CompletableFuture<Throwable> failure() {
        return failure;
    }

    public boolean alive() {
        return thread.isAlive() && !failure.isDone();
    }

    /** Why the service cannot take work now, if so. */
    public Optional<String> notReady() {
        String problem = brokerProblem;
        return problem.isEmpty() ? ownProblem.get() : Optional.of(problem);
    }

    private void supervise() {
        try {
            while (!closing) {
                try (var topics = new Topics(cluster)) {
                    while (!closing) {
                        check(topics);
                        Thread.sleep(CHECK_EVERY.toMillis());
                    }
                } catch (KafkaException e) {
                    if (!closing) {
                        report("cannot reach Kafka at " + cluster.bootstrap() + ": " + Cluster.reason(e));
                        Thread.sleep(500);
                    }
                }
            }
        } catch (InterruptedException e) {
            LOG.debug("Closing", e);
        } catch (RuntimeException | Error e) {
            failure.complete(e);
        } finally {
            Thread.interrupted();
            endSession();
        }
    }

    private void check(Topics topics) {
        for (Worker worker : workers) {
            worker.failure().ifPresent(this::workerEnded);
        }
        if (session != null && !topics.ids().equals(Optional.of(topicIds))) {
            LOG.warn("The broker has lost netloom's topics. Submit the sweeps again to resume them.");
            endSession();
        }
        if (session == null) {
            topicIds = topics.ensure();
            topics.configureGroups();
            startSession();
        }
        report("");
    }

    private void startSession() {
        try {
            session = new BrokerSession(cluster, new Publisher(cluster), new StatusBoard(cluster), meters);
            crew.start(session, workers::add);
        } catch (KafkaException e) {
            endSession();
            throw e;
        }
    }

    private void workerEnded(Throwable cause) {
        if (!(cause instanceof KafkaException)) {
            throw new IllegalStateException("a worker ended: " + cause, cause);
        }
        LOG.warn("Starting the workers again after: {}", Cluster.reason(cause));
        endSession();
    }

    private void report(String problem) {
        if (!problem.equals(brokerProblem)) {
            if (problem.isEmpty()) {
                LOG.info("Connected to Kafka at {}.", cluster.bootstrap());
            } else {
                LOG.warn("Not ready: {}.", problem);
            }
        }
        brokerProblem = problem;
    }

    private void endSession() {
        workers.forEach(Worker::stop);
        workers.forEach(Worker::close);
        workers.clear();
        if (session != null) {
            session.board().close();
            session.publisher().close();
            session = null;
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
