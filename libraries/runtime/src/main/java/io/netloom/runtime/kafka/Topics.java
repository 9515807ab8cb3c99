package io.netloom.runtime.kafka;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.AlterConfigsOptions;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Creates and inspects netloom's topics. Every call gives up with a {@link KafkaException} within seconds. */
public final class Topics implements AutoCloseable {
    private static final int LOOK_MILLIS = 5_000;
    private static final int CHANGE_MILLIS = 20_000;

    private final Cluster cluster;
    private final Admin admin;

    public Topics(Cluster cluster) {
        this.cluster = cluster;
        this.admin = cluster.admin();
    }

    /** Creates what is missing. Returns the topics' ids, which change only if the broker loses its data. */
    public List<Uuid> ensure() {
        Optional<List<Uuid>> ids = ids();
        if (ids.isPresent()) {
            return ids.get();
        }
        // The groups come first, so that no worker can join one that would still start at the log's end.
        configureGroups();
        List<NewTopic> topics = Arrays.stream(Topic.values())
                .map(topic -> topic.description(cluster.stepPartitions()))
                .toList();
        var options = new CreateTopicsOptions().timeoutMs(CHANGE_MILLIS);
        for (KafkaFuture<Void> created :
                admin.createTopics(topics, options).values().values()) {
            try {
                join(created);
            } catch (TopicExistsException expected) {
                // Another process was first.
            }
        }
        for (int tries = 0; tries < 400; tries++) {
            ids = ids();
            if (ids.isPresent()) {
                return ids.get();
            }
            pause();
        }
        throw new KafkaException("the topics were created, but the broker does not list them");
    }

    /** Empty if any topic is missing. */
    public Optional<List<Uuid>> ids() {
        try {
            return Optional.of(describe(Topic.values()).stream()
                    .map(TopicDescription::topicId)
                    .toList());
        } catch (UnknownTopicOrPartitionException e) {
            return Optional.empty();
        }
    }

    /** A share group starts at the log's end and reads uncommitted records, and only Admin can change that. */
    public void configureGroups() {
        List<AlterConfigOp> changes = Stream.of(
                        new ConfigEntry("share.auto.offset.reset", "earliest"),
                        new ConfigEntry("share.isolation.level", "read_committed"))
                .map(entry -> new AlterConfigOp(entry, AlterConfigOp.OpType.SET))
                .toList();
        Map<ConfigResource, Collection<AlterConfigOp>> groups = new HashMap<>();
        for (ShareGroup group : ShareGroup.values()) {
            groups.put(new ConfigResource(ConfigResource.Type.GROUP, group.id()), changes);
        }
        join(admin.incrementalAlterConfigs(groups, new AlterConfigsOptions().timeoutMs(CHANGE_MILLIS))
                .all());
    }

    /** The end offset of each partition of {@code steps}. */
    public long[] stepEnds() {
        var ends = new long[describe(Topic.STEPS).get(0).partitions().size()];
        Map<TopicPartition, OffsetSpec> wanted = new HashMap<>();
        for (int partition = 0; partition < ends.length; partition++) {
            wanted.put(Topic.STEPS.partition(partition), OffsetSpec.latest());
        }
        join(admin.listOffsets(wanted, new ListOffsetsOptions().timeoutMs(LOOK_MILLIS))
                        .all())
                .forEach((partition, end) -> ends[partition.partition()] = end.offset());
        return ends;
    }

    /** Deletes the records of {@code steps} that come before these offsets, by partition. */
    public void trimSteps(Map<Integer, Long> before) {
        Map<TopicPartition, RecordsToDelete> records = new HashMap<>();
        before.forEach((p, offset) -> records.put(Topic.STEPS.partition(p), RecordsToDelete.beforeOffset(offset)));
        var options = new org.apache.kafka.clients.admin.DeleteRecordsOptions().timeoutMs(LOOK_MILLIS);
        join(admin.deleteRecords(records, options).all());
    }

    /** The client ids of the group's workers. */
    public List<String> members(ShareGroup group) {
        var options = new org.apache.kafka.clients.admin.DescribeShareGroupsOptions().timeoutMs(CHANGE_MILLIS);
        try {
            return join(admin.describeShareGroups(List.of(group.id()), options).all()).values().stream()
                    .flatMap(description -> description.members().stream())
                    .map(member -> member.clientId())
                    .toList();
        } catch (org.apache.kafka.common.errors.GroupIdNotFoundException e) {
            return List.of();
        }
    }

    private List<TopicDescription> describe(Topic... topics) {
        List<String> names = Arrays.stream(topics).map(Topic::kafkaName).toList();
        Map<String, TopicDescription> found =
                join(admin.describeTopics(names, new DescribeTopicsOptions().timeoutMs(LOOK_MILLIS))
                        .allTopicNames());
        return names.stream().map(name -> requireNonNull(found.get(name))).toList();
    }

    /** Waits for a client's answer, and throws its failure unchecked. */
    public static <T> T join(Future<T> answer) {
        try {
            return answer.get();
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof KafkaException cause ? cause : new KafkaException(e);
        }
    }

    private static void pause() {
        try {
            Thread.sleep(25);
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        }
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }
}
