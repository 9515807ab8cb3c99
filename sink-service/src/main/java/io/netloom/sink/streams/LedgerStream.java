package io.netloom.sink.streams;

import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.KafkaNames;
import io.netloom.runtime.kafka.Topic;
import io.netloom.runtime.kafka.TopicSettings;
import io.netloom.runtime.scratch.TemporaryFolders;
import io.netloom.runtime.service.BrokerSession;
import io.netloom.runtime.service.Threads;
import io.netloom.runtime.service.Worker;
import io.netloom.schemas.control.Presence;
import io.netloom.sink.ledger.LedgerLimits;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.CloseOptions;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.apache.kafka.streams.processor.WallclockTimestampExtractor;
import org.apache.kafka.streams.state.Stores;
import org.jspecify.annotations.Nullable;

/** The Streams application. Every sink joins it, and one of them at a time holds the ledger. */
public final class LedgerStream implements Worker {
    private static final String LEDGER = "ledger";
    private static final Map<String, String> CHANGELOG =
            Map.of("segment.bytes", Integer.toString(4 << 20), "delete.retention.ms", "600000");
    private static final Duration CLOSE_WAIT = Duration.ofSeconds(3);

    /**
     * How long a rebalance waits for a member. Kafka 4.3 can fail to expire a dead one, if its coordinator is elected
     * again while it loads, as happens when a lone broker restarts. No sink has the ledger until this has passed.
     */
    private static final Duration REBALANCE_WAIT = Duration.ofSeconds(30);

    private final KafkaStreams streams;
    private final String scratch = TemporaryFolders.unused("netloom-ledger-");
    private final Thread closer = new Thread(this::leave, "netloom-ledger-close");
    private final AtomicBoolean stopped = new AtomicBoolean();
    private final AtomicBoolean advanced = new AtomicBoolean();
    private volatile @Nullable Throwable failure;

    /** Joins the application. */
    public LedgerStream(BrokerSession session, LedgerLimits limits, LedgerGauges gauges) {
        streams = new KafkaStreams(
                topology(session, limits, gauges), new StreamsConfig(settings(session.cluster(), scratch)));
        streams.setUncaughtExceptionHandler(cause -> {
            failure = cause;
            return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
        });
        streams.start();
    }

    private Topology topology(BrokerSession session, LedgerLimits limits, LedgerGauges gauges) {
        KafkaNames names = session.cluster().names();
        var topology = new Topology()
                .addSource("inputs", names.of(Topic.RUNS), names.of(Topic.PROGRESS))
                .addProcessor(
                        LEDGER, () -> new LedgerProcessor(session, limits, gauges, () -> advanced.set(true)), "inputs")
                .addStateStore(
                        Stores.keyValueStoreBuilder(
                                        Stores.inMemoryKeyValueStore(LedgerProcessor.STORE),
                                        Serdes.String(),
                                        Serdes.ByteArray())
                                .withCachingEnabled()
                                .withLoggingEnabled(
                                        session.cluster().topicSettings().configs(TopicSettings.LEDGER, CHANGELOG)),
                        LEDGER);
        for (Topic topic : List.of(Topic.JOBS, Topic.SEALS, Topic.SHARDS, Topic.STATUS, Topic.DEAD_LETTERS)) {
            topology.addSink(topic.name(), names.of(topic), LEDGER);
        }
        return topology;
    }

    private static Map<String, Object> settings(Cluster cluster, String scratch) {
        Map<String, Object> settings = cluster.settings(
                LEDGER,
                Map.of(
                        StreamsConfig.APPLICATION_ID_CONFIG,
                        cluster.names().ledger(),
                        StreamsConfig.PROCESSING_GUARANTEE_CONFIG,
                        StreamsConfig.EXACTLY_ONCE_V2,
                        StreamsConfig.STATE_DIR_CONFIG,
                        scratch,
                        StreamsConfig.DEFAULT_KEY_SERDE_CLASS_CONFIG,
                        Serdes.ByteArraySerde.class,
                        StreamsConfig.DEFAULT_VALUE_SERDE_CLASS_CONFIG,
                        Serdes.ByteArraySerde.class,
                        StreamsConfig.DEFAULT_TIMESTAMP_EXTRACTOR_CLASS_CONFIG,
                        WallclockTimestampExtractor.class,
                        // The two inputs need no order between them, so neither waits for the other.
                        StreamsConfig.MAX_TASK_IDLE_MS_CONFIG,
                        StreamsConfig.MAX_TASK_IDLE_MS_DISABLED,
                        // The store is tiny. Restoring it is quicker than warming up a copy.
                        StreamsConfig.ACCEPTABLE_RECOVERY_LAG_CONFIG,
                        Long.MAX_VALUE,
                        StreamsConfig.consumerPrefix("auto.offset.reset"),
                        "earliest"));
        // The shortest session that a broker allows by default: another sink takes over this long after a crash.
        settings.putIfAbsent("session.timeout.ms", 6000);
        settings.putIfAbsent("heartbeat.interval.ms", 1000);
        settings.putIfAbsent("max.poll.interval.ms", (int) REBALANCE_WAIT.toMillis());
        settings.putIfAbsent(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, LedgerLimits.BEAT.toMillis());
        settings.putIfAbsent(StreamsConfig.producerPrefix("linger.ms"), 5);
        cluster.topicSettings()
                .replication(TopicSettings.LEDGER)
                .ifPresent(replicas -> settings.put(StreamsConfig.REPLICATION_FACTOR_CONFIG, (int) replicas));
        return settings;
    }

    @Override
    public Optional<Throwable> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public List<String> working() {
        return advanced.getAndSet(false) ? List.of(Presence.LEDGER) : List.of();
    }

    @Override
    public void stop() {
        if (!stopped.getAndSet(true)) {
            closer.setDaemon(true);
            closer.start();
        }
    }

    @Override
    public void close() {
        stop();
        Threads.join(closer, CLOSE_WAIT.multipliedBy(2));
    }

    /** Leaves the group, so that another sink takes the ledger at once. */
    private void leave() {
        streams.close(CloseOptions.timeout(CLOSE_WAIT)
                .withGroupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP));
        TemporaryFolders.delete(scratch);
    }
}
