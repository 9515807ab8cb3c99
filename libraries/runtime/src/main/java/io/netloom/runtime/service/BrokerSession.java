package io.netloom.runtime.service;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.runtime.inputs.InputReader;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Publisher;
import io.netloom.runtime.kafka.RosterBoard;
import io.netloom.runtime.kafka.StatusBoard;
import io.netloom.schemas.control.Presence;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.QueuedWork;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** The clients that all of a service's workers share, for as long as the broker keeps its topics. */
public final class BrokerSession implements AutoCloseable {
    public static final String DEAD_LETTERS = "netloom.dead.letters";

    private final String service;
    private final Cluster cluster;
    private final MeterRegistry meters;
    private final Publisher publisher;
    private final StatusBoard board;
    private final InputReader inputs;
    private final @Nullable RosterBoard others;

    /** Simulators do not follow the roster: each of a hundred would hear from all the others. */
    public BrokerSession(String service, Presence.Role role, Cluster cluster, MeterRegistry meters) {
        this.service = service;
        this.cluster = cluster;
        this.meters = meters;
        publisher = new Publisher(cluster);
        board = new StatusBoard(cluster);
        inputs = new InputReader(cluster);
        others = role == Presence.Role.SIMULATOR ? null : new RosterBoard(cluster);
    }

    /** The service's id, as in its {@link Presence}. */
    public String service() {
        return service;
    }

    public Cluster cluster() {
        return cluster;
    }

    public MeterRegistry meters() {
        return meters;
    }

    public Publisher publisher() {
        return publisher;
    }

    public StatusBoard board() {
        return board;
    }

    public InputReader inputs() {
        return inputs;
    }

    public RosterBoard others() {
        return requireNonNull(others, "a simulator has no roster");
    }

    /** Counts a record that cannot be read, and moves it out of the way. */
    public void bury(ConsumerRecord<byte[], byte[]> record, String reason) {
        meters.counter(DEAD_LETTERS).increment();
        publisher.bury(record, reason);
    }

    /** Tells the ledger that the work cannot be done for now. {@code shard} is as in {@link Progress.Blocked}. */
    public void blocked(QueuedWork work, int shard, String reason) {
        publisher.offer(new Progress.Blocked(work.run(), shard, reason), work.dataset());
    }

    @Override
    public void close() {
        board.close();
        if (others != null) {
            others.close();
        }
        inputs.close();
        publisher.close();
    }
}
