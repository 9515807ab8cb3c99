package io.netloom.runtime.service;

import io.netloom.runtime.kafka.ShareGroup;
import io.netloom.schemas.NotServed;
import io.netloom.schemas.avro.NewerSchema;
import io.netloom.schemas.avro.Unreadable;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.QueuedWork;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.AcknowledgeType;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaShareConsumer;
import org.apache.kafka.common.errors.InterruptException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One member of a share group. It takes one record at a time, works on it in a second thread, and renews the record's
 * lock meanwhile. The record is accepted only when the work is done, so a worker that dies loses nothing.
 */
public final class WorkQueue<T extends QueuedWork> implements Worker {
    private static final Duration BEAT = Duration.ofMillis(500);
    private static final Duration POLL = Duration.ofMillis(100);
    private static final Duration BROKER_WAIT = Duration.ofSeconds(2);

    /** After handing a record back, so that this worker is not the first to take it again. */
    private static final Duration REST = Duration.ofSeconds(2);

    private static final Logger LOG = LoggerFactory.getLogger(WorkQueue.class);

    /** What to do with the queue's records. */
    public interface Task<T> extends AutoCloseable {
        /**
         * Does the work, and returns false to hand the record back. An interrupt asks for that. {@link NotServed} hands it
         * back too, and tells the ledger why.
         */
        boolean work(T item);

        /** Called on the polling thread during work. Returning false lets the lock run out. */
        default boolean advancing(T item) {
            return true;
        }

        /** Called on the polling thread while the queue is empty. */
        default void idle() {}

        @Override
        default void close() {}
    }

    private final BrokerSession session;
    private final ShareGroup group;
    private final Class<T> type;
    private final Task<T> task;
    private final KafkaShareConsumer<byte[], byte[]> consumer;
    private final ExecutorService executor;
    private final Thread poller;
    private final Deque<ConsumerRecord<byte[], byte[]>> taken = new ArrayDeque<>();
    private @Nullable RecordLock lastLock;
    private volatile String leftBecause = "";
    private volatile boolean stopping;
    private volatile @Nullable Throwable failure;

    /** Joins the group and begins to work. */
    public WorkQueue(BrokerSession session, ShareGroup group, Class<T> type, Task<T> task) {
        this.session = session;
        this.group = group;
        this.type = type;
        this.task = task;
        String name = group.name().toLowerCase(Locale.ROOT);
        consumer = session.cluster().shareConsumer(name, group);
        executor = Executors.newSingleThreadExecutor(work -> {
            var thread = new Thread(work, "netloom-" + name + "-work");
            thread.setDaemon(true);
            return thread;
        });
        poller = new Thread(this::run, "netloom-" + name + "-queue");
        poller.setDaemon(true);
        poller.start();
    }

    private void run() {
        try (task) {
            try {
                consumer.subscribe(List.of(group.topic().kafkaName()));
                while (!stopping) {
                    if (taken.isEmpty()) {
                        poll(POLL);
                    }
                    if (taken.isEmpty()) {
                        task.idle();
                    } else if (!stopping) {
                        handle(taken.remove());
                    }
                }
            } finally {
                executor.shutdownNow();
                consumer.close(BROKER_WAIT); // This releases whatever is not acknowledged.
            }
        } catch (ExecutionException e) {
            failure = e.getCause();
        } catch (InterruptedException | RuntimeException | Error e) {
            failure = e;
        }
    }

    private void handle(ConsumerRecord<byte[], byte[]> record) throws InterruptedException, ExecutionException {
        T item;
        try {
            item = session.cluster().wire().decode(type, record.value(), record.headers());
        } catch (NewerSchema e) {
            leave(String.valueOf(e.getMessage()));
            consumer.acknowledge(record, AcknowledgeType.RELEASE);
            rest();
            return;
        } catch (Unreadable e) {
            session.bury(record, String.valueOf(e.getMessage()));
            consumer.acknowledge(record, AcknowledgeType.REJECT);
            return;
        }
        var work = new Interruptible(() -> work(record, item));
        Future<Boolean> done = executor.submit(work);
        var lock = new RecordLock(consumer, record);
        lastLock = lock;
        for (int beatsLeft = 4; beatsLeft > 0 && !ends(done); beatsLeft -= stopping ? 1 : 0) {
            if (stopping || abandoned(item)) {
                work.interrupt();
            } else if (task.advancing(item)) {
                lock.renewIfDue();
            }
            if (lock.renewing() && taken.isEmpty()) {
                poll(Duration.ZERO);
            }
        }
        boolean finished = (done.isDone() && done.get()) || abandoned(item);
        lock.settle(finished);
        if (!finished) {
            rest();
        }
    }

    private void rest() throws InterruptedException {
        if (!stopping && taken.isEmpty()) {
            consumer.commitAsync();
        }
        for (long beats = REST.dividedBy(POLL); beats > 0 && !stopping; beats--) {
            Thread.sleep(POLL.toMillis());
        }
    }

    /** Logs a reason once, however often the work comes back, and returns it as a sentence. */
    private String leave(String reason) {
        String sentence = "A worker of " + group.id() + " leaves work to the others: " + reason + ".";
        if (!sentence.equals(leftBecause)) {
            leftBecause = sentence;
            LOG.warn("{}", sentence);
        }
        return sentence;
    }

    private void poll(Duration wait) {
        for (ConsumerRecord<byte[], byte[]> record : consumer.poll(wait)) {
            if (lastLock == null || !lastLock.takeBack(record)) {
                taken.add(record);
            }
        }
    }

    private boolean work(ConsumerRecord<byte[], byte[]> record, T item) {
        try {
            return abandoned(item) || task.work(item);
        } catch (NotServed e) {
            session.publisher()
                    .offer(new Progress.Blocked(item.run(), -1, leave(String.valueOf(e.getMessage()))), item.dataset());
            return false;
        } catch (Unreadable e) {
            session.bury(record, String.valueOf(e.getMessage()));
            return true;
        } catch (InterruptException e) {
            return false;
        }
    }

    private boolean abandoned(T item) {
        return session.board().ended(item.run());
    }

    private static boolean ends(Future<Boolean> work) throws InterruptedException, ExecutionException {
        try {
            work.get(BEAT.toMillis(), TimeUnit.MILLISECONDS);
            return true;
        } catch (java.util.concurrent.TimeoutException e) {
            return false;
        }
    }

    @Override
    public Optional<Throwable> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public void stop() {
        stopping = true;
    }

    @Override
    public void close() {
        stop();
        Threads.join(poller, Duration.ofSeconds(8));
    }
}
