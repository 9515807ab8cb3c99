package io.netloom.runtime.service;

import io.netloom.runtime.kafka.Polls;
import io.netloom.runtime.kafka.ShareGroup;
import io.netloom.schemas.NotServed;
import io.netloom.schemas.avro.NewerSchema;
import io.netloom.schemas.avro.Unreadable;
import io.netloom.schemas.control.QueuedWork;
import io.netloom.schemas.control.Seal;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.AcknowledgeType;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaShareConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A process's one member of a share group. It takes a record only when one of its workers is free, so it hoards none.
 *
 * <p>A record is accepted as it is taken, since a consumer cannot hold one record's lock while it fetches the next. From
 * then on the ledger answers for the work, and issues it again if this process dies. Work that is given up goes back to
 * the end of its topic.
 */
public final class WorkQueue<T extends QueuedWork> implements Worker {
    private static final Logger LOG = LoggerFactory.getLogger(WorkQueue.class);
    private static final Duration POLL = Duration.ofMillis(200);

    /** A fetch that brings only the end of a transaction is not repeated until the next poll, so that must come soon. */
    private static final Duration BUSY_POLL = Duration.ofMillis(10);

    private static final int EMPTY_POLLS_OF_AN_IDLE_QUEUE = 30;
    private static final Duration BROKER_WAIT = Duration.ofSeconds(2);

    /** After leaving a record to others, so that this process is not the first to take it again. */
    private static final Duration REST = Duration.ofSeconds(2);

    /** What one worker does with the queue's records. */
    public interface Task<T> extends AutoCloseable {
        /** Throws {@link NotServed} for work that is to stay in the queue for others. It is called on any thread. */
        default void admit(T item) {}

        /**
         * Does the work, and returns false to put it back in the queue. An interrupt asks for that. {@link NotServed} tells
         * the ledger why the work waits, and any other exception ends the queue.
         */
        boolean work(T item);

        @Override
        default void close() {}
    }

    private final BrokerSession session;
    private final ShareGroup group;
    private final Class<T> type;
    private final Task<T> admission;
    private final List<WorkSlot<T>> slots;
    private final BlockingQueue<WorkSlot<T>> free = new LinkedBlockingQueue<>();
    private final KafkaShareConsumer<byte[], byte[]> consumer;
    private final ExecutorService executor;
    private final Thread poller;
    private int emptyPolls;
    private long sweptAt = System.nanoTime();
    private volatile String leftBecause = "";
    private volatile boolean idle;
    private volatile boolean stopping;
    private volatile @Nullable Throwable failure;

    /** Joins the group, with a worker for each task. */
    public WorkQueue(BrokerSession session, ShareGroup group, Class<T> type, List<? extends Task<T>> tasks) {
        this.session = session;
        this.group = group;
        this.type = type;
        admission = tasks.get(0);
        slots = tasks.stream().map(task -> new WorkSlot<T>(task)).toList();
        free.addAll(slots);
        consumer = session.cluster().shareConsumer(group.word(), group);
        executor = Executors.newFixedThreadPool(
                slots.size(), work -> Threads.daemon("netloom-" + group.word() + "-work", work));
        poller = Threads.daemon("netloom-" + group.word() + "-queue", this::run);
        poller.start();
    }

    private void run() {
        try {
            try {
                consumer.subscribe(List.of(session.cluster().names().of(group.topic())));
                while (!stopping) {
                    turn();
                }
            } finally {
                stopping = true;
                idle = false;
                executor.shutdown();
                slots.forEach(slot -> slot.interruptIf(item -> true));
                try {
                    consumer.close(BROKER_WAIT); // This releases whatever is not acknowledged.
                } finally {
                    slots.forEach(slot -> slot.interruptIf(item -> true));
                    var unused = executor.awaitTermination(BROKER_WAIT.toMillis(), TimeUnit.MILLISECONDS);
                    slots.forEach(WorkSlot::close);
                }
            }
        } catch (InterruptedException | RuntimeException | Error e) {
            fail(e);
        }
    }

    private void turn() throws InterruptedException {
        if (System.nanoTime() - sweptAt > POLL.toNanos()) {
            sweptAt = System.nanoTime();
            slots.forEach(slot -> slot.interruptIf(this::abandoned));
        }
        WorkSlot<T> slot = free.poll(POLL.toMillis(), TimeUnit.MILLISECONDS);
        if (slot == null) {
            // Short work sends its acknowledgement with the next fetch, and saves this request.
            consumer.commitAsync();
            return;
        }
        Iterator<ConsumerRecord<byte[], byte[]>> records =
                Polls.records(() -> consumer.poll(idle ? POLL : BUSY_POLL)).iterator();
        emptyPolls = records.hasNext() ? 0 : Math.min(emptyPolls + 1, EMPTY_POLLS_OF_AN_IDLE_QUEUE);
        idle = emptyPolls == EMPTY_POLLS_OF_AN_IDLE_QUEUE;
        if (!records.hasNext() || !take(records.next(), slot)) {
            free.add(slot);
        }
        records.forEachRemaining(extra -> consumer.acknowledge(extra, AcknowledgeType.RELEASE));
    }

    /** Returns whether the slot now has work. */
    private boolean take(ConsumerRecord<byte[], byte[]> record, WorkSlot<T> slot) throws InterruptedException {
        T item;
        try {
            item = session.cluster().wire().decode(type, record.value(), record.headers());
        } catch (NewerSchema e) {
            leave(String.valueOf(e.getMessage()));
            release(record);
            return false;
        } catch (Unreadable e) {
            session.bury(record, String.valueOf(e.getMessage()));
            consumer.acknowledge(record, AcknowledgeType.REJECT);
            return false;
        }
        boolean wanted = !abandoned(item);
        if (wanted && (stopping || !admitted(item))) {
            release(record);
            return false;
        }
        consumer.acknowledge(record, AcknowledgeType.ACCEPT);
        if (wanted) {
            executor.execute(() -> work(record, item, slot));
        }
        return wanted;
    }

    private boolean admitted(T item) {
        try {
            admission.admit(item);
            return true;
        } catch (NotServed e) {
            session.blocked(item, -1, leave(String.valueOf(e.getMessage())));
            return false;
        }
    }

    private void release(ConsumerRecord<byte[], byte[]> record) throws InterruptedException {
        consumer.acknowledge(record, AcknowledgeType.RELEASE);
        consumer.commitAsync();
        for (long beats = REST.dividedBy(POLL); beats > 0 && !stopping; beats--) {
            Thread.sleep(POLL.toMillis());
        }
    }

    private void work(ConsumerRecord<byte[], byte[]> record, T item, WorkSlot<T> slot) {
        try {
            if (!done(record, item, slot) && !abandoned(item)) {
                session.publisher().offer(item, item.dataset());
            }
            free.add(slot);
        } catch (RuntimeException | Error e) {
            fail(e);
        }
    }

    private boolean done(ConsumerRecord<byte[], byte[]> record, T item, WorkSlot<T> slot) {
        try {
            return !stopping && slot.work(item);
        } catch (NotServed e) {
            int shard = item instanceof Seal.WholeShard seal ? seal.shard() : -1;
            session.blocked(item, shard, leave(String.valueOf(e.getMessage())));
            return true;
        } catch (Unreadable e) {
            session.bury(record, String.valueOf(e.getMessage()));
            return true;
        } catch (InterruptException e) {
            return false;
        } catch (KafkaException e) {
            fail(e);
            return false;
        }
    }

    /** Logs a reason once, however often the work comes back, and returns it as a sentence. */
    private String leave(String reason) {
        String sentence =
                "A worker of " + session.cluster().names().of(group) + " leaves work to the others: " + reason + ".";
        if (!sentence.equals(leftBecause)) {
            leftBecause = sentence;
            LOG.warn("{}", sentence);
        }
        return sentence;
    }

    private boolean abandoned(T item) {
        return session.board().ended(item.run());
    }

    /** Stops taking work, and gives the service the cause. The first one counts. */
    public synchronized void fail(Throwable cause) {
        if (failure == null) {
            failure = cause;
        }
        stopping = true;
    }

    @Override
    public boolean idle() {
        return idle;
    }

    @Override
    public List<String> working() {
        return slots.stream().flatMap(slot -> slot.advancingKey().stream()).toList();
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
