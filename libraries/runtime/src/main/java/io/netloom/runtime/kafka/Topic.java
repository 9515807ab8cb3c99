package io.netloom.runtime.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.schemas.Event;
import io.netloom.schemas.control.Job;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.RunStatus;
import io.netloom.schemas.control.Seal;
import io.netloom.schemas.control.ShardNotice;
import io.netloom.schemas.telemetry.Telemetry;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** The topics, with the settings that netloom creates them with. */
public enum Topic {
    RUNS("runs", control()),
    JOBS("jobs", control()),
    /** The ledger trims it, and trimming frees only whole segments. The time limit is for a stack left stopped. */
    STEPS("steps", log(8, "-1", Duration.ofDays(7))),
    PROGRESS("progress", control()),
    SEALS("seals", control()),
    SHARDS("shards", control()),
    STATUS("status", Map.of("cleanup.policy", "compact", "segment.bytes", mebibytes(1))),
    DEAD_LETTERS("dead-letters", log(8, mebibytes(256), Duration.ofDays(30)));

    private final String kafkaName;

    @SuppressWarnings("ImmutableEnumChecker") // Map.of
    private final Map<String, String> settings;

    Topic(String name, Map<String, String> settings) {
        this.kafkaName = "netloom." + name;
        this.settings = settings;
    }

    public String kafkaName() {
        return kafkaName;
    }

    public TopicPartition partition(int partition) {
        return new TopicPartition(kafkaName, partition);
    }

    /** The topic that carries this event. */
    public static Topic of(Event event) {
        if (event instanceof Telemetry) {
            return STEPS;
        } else if (event instanceof Progress) {
            return PROGRESS;
        } else if (event instanceof Job) {
            return JOBS;
        } else if (event instanceof Seal) {
            return SEALS;
        } else if (event instanceof ShardNotice) {
            return SHARDS;
        } else if (event instanceof RunStatus) {
            return STATUS;
        } else if (event instanceof Request) {
            return RUNS;
        }
        throw new IllegalArgumentException(event.getClass() + " has no topic");
    }

    /** The event's key: jobs have none, and the topics of a dataset have its name. */
    public static byte @Nullable [] key(Event event, String dataset) {
        String key =
                switch (of(event)) {
                    case JOBS -> null;
                    case STEPS -> event.run() + "/" + ((Telemetry) event).episodeId();
                    case SEALS -> event.run() + "/" + (event instanceof Seal.WholeShard seal ? seal.shard() : "open");
                    case STATUS -> event.run();
                    case RUNS, PROGRESS, SHARDS, DEAD_LETTERS -> dataset;
                };
        return key == null ? null : key.getBytes(UTF_8);
    }

    /** Only {@code steps} has several partitions: the ledger needs one view, and a queue needs no more. */
    NewTopic description(int stepPartitions) {
        return new NewTopic(kafkaName, Optional.of(this == STEPS ? stepPartitions : 1), Optional.empty())
                .configs(settings);
    }

    private static Map<String, String> control() {
        return log(8, mebibytes(64), Duration.ofDays(7));
    }

    private static Map<String, String> log(int segmentMebibytes, String retainedBytes, Duration retained) {
        return Map.of(
                "cleanup.policy",
                "delete",
                "segment.bytes",
                mebibytes(segmentMebibytes),
                "segment.index.bytes",
                Integer.toString(128 << 10),
                "retention.bytes",
                retainedBytes,
                "retention.ms",
                Long.toString(retained.toMillis()),
                "file.delete.delay.ms",
                "1000");
    }

    private static String mebibytes(int count) {
        return Integer.toString(count << 20);
    }
}
