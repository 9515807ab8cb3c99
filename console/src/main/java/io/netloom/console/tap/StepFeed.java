package io.netloom.console.tap;

import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Topic;
import io.netloom.schemas.avro.Unreadable;
import io.netloom.schemas.telemetry.StepEvent;
import io.netloom.schemas.telemetry.Telemetry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Every partition of {@code steps}, read in no group and with no commits. The pipeline trims the topic without regard
 * to taps, so a feed that has fallen behind finds its place gone, and skips ahead.
 */
final class StepFeed implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration POLL = Duration.ofMillis(200);

    private final Cluster cluster;
    private final KafkaConsumer<byte[], byte[]> consumer;
    private final boolean fromStart;
    private final Consumer<String> notices;
    private final @Nullable StepFilter needsEpisode;
    private final TappedEpisodes episodes;
    private long unreadable;

    /** @param needsEpisode which steps come with their episode; null for none */
    StepFeed(Cluster cluster, boolean fromStart, @Nullable StepFilter needsEpisode, Consumer<String> notices) {
        this.cluster = cluster;
        this.fromStart = fromStart;
        this.needsEpisode = needsEpisode;
        this.notices = notices;
        episodes = new TappedEpisodes(cluster, notices);
        consumer = cluster.consumer("tap", Map.of("auto.offset.reset", "none", "fetch.max.bytes", 4 << 20));
    }

    /** Takes its place in the topic. False if the broker has no such topic yet. */
    boolean attach() {
        List<TopicPartition> partitions = consumer.partitionsFor(cluster.names().of(Topic.STEPS), PATIENCE).stream()
                .map(partition -> cluster.names().partition(Topic.STEPS, partition.partition()))
                .toList();
        if (!partitions.isEmpty()) {
            consumer.assign(partitions);
            places(partitions).forEach(consumer::seek);
            if (needsEpisode != null && !fromStart) {
                learnEpisodesUnderWay();
            }
        }
        return !partitions.isEmpty();
    }

    /** Reading back takes a while, so it is done before the feed takes its place, and no step waits for it. */
    private void learnEpisodesUnderWay() {
        if (!next().isEmpty()) {
            // Whatever else is under way has sent a step meanwhile.
            next();
            places(consumer.assignment()).forEach(consumer::seek);
            episodes.forgetOpenings();
        }
    }

    /** The steps that have arrived, after a short wait if there are none. */
    List<Tapped> next() {
        List<Tapped> steps = new ArrayList<>();
        try {
            for (ConsumerRecord<byte[], byte[]> record : consumer.poll(POLL)) {
                decode(record).ifPresent(steps::add);
            }
        } catch (OffsetOutOfRangeException trimmed) {
            skipAhead(trimmed.offsetOutOfRangePartitions());
        }
        return steps;
    }

    /** Whether the feed has read all that the broker holds now. */
    boolean caughtUp() {
        return consumer.endOffsets(consumer.assignment(), PATIENCE).entrySet().stream()
                .allMatch(end -> consumer.position(end.getKey(), PATIENCE) >= end.getValue());
    }

    /** Events that the broker last said it had, and that have not been read. */
    long unread() {
        return consumer.assignment().stream()
                .mapToLong(partition -> consumer.currentLag(partition).orElse(0))
                .sum();
    }

    private Optional<Tapped> decode(ConsumerRecord<byte[], byte[]> record) {
        try {
            Telemetry event = cluster.wire().decode(Telemetry.class, record.value(), record.headers());
            String attempt = Tapped.attemptOf(record);
            if (event instanceof StepEvent step) {
                TappedEpisode episode =
                        needsEpisode != null && needsEpisode.test(step) ? episodes.of(step, attempt, record) : null;
                return Optional.of(new Tapped(step, attempt, record.timestamp(), episode));
            }
            if (needsEpisode != null && needsEpisode.wantsEpisodeOf(event)) {
                episodes.note(event, attempt);
            }
        } catch (Unreadable e) {
            if (Long.bitCount(++unreadable) == 1) {
                notices.accept("Skipped an unreadable record (" + unreadable + " so far) at offset " + record.offset()
                        + " of partition " + record.partition() + ": " + e.getMessage() + ".");
            }
        }
        return Optional.empty();
    }

    private void skipAhead(Map<TopicPartition, Long> lost) {
        episodes.forgetOpenings();
        long missed = 0;
        for (var place : places(lost.keySet()).entrySet()) {
            missed += Math.max(0, place.getValue() - lost.getOrDefault(place.getKey(), 0L));
            consumer.seek(place.getKey(), place.getValue());
        }
        notices.accept(
                missed > 0
                        ? String.format(Locale.ROOT, "Fell behind, and skipped %,d events.", missed)
                        : "The broker has lost its data. Reading on from what it has now.");
    }

    private Map<TopicPartition, Long> places(Collection<TopicPartition> partitions) {
        return fromStart ? consumer.beginningOffsets(partitions, PATIENCE) : consumer.endOffsets(partitions, PATIENCE);
    }

    @Override
    public void close() {
        episodes.close();
        consumer.close(CloseOptions.timeout(Duration.ZERO));
    }
}
