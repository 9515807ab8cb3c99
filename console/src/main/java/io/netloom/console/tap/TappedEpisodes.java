package io.netloom.console.tap;

import io.netloom.runtime.kafka.Cluster;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.telemetry.RouterEnd;
import io.netloom.schemas.telemetry.StepEvent;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;

/**
 * The episodes whose steps a tap is meeting, by attempt. One is forgotten at its end, or else when many others
 * have come since.
 */
final class TappedEpisodes implements AutoCloseable {
    private static final int MOST_ATTEMPTS = 1024;
    private static final int MOST_RUNS = 16;

    private final Cluster cluster;
    private final Consumer<String> notices;
    private final LookBack lookBack;
    private final Map<String, EpisodeOpening> openings = latest(MOST_ATTEMPTS);
    private final Map<String, Optional<TappedEpisode>> episodes = latest(MOST_ATTEMPTS);
    private final Map<String, Optional<Sweep>> sweeps = latest(MOST_RUNS);

    TappedEpisodes(Cluster cluster, Consumer<String> notices) {
        this.cluster = cluster;
        this.notices = notices;
        lookBack = new LookBack(cluster);
    }

    /** Takes every event that is not a step, in order. */
    void note(Telemetry event, String attempt) {
        EpisodeOpening.gather(event, attempt, openings);
        if (event instanceof RouterEnd end
                && known(attempt).filter(episode -> episode.endsWith(end)).isPresent()) {
            episodes.remove(attempt);
        }
    }

    /** After a gap, an opening may lack some of its events. */
    void forgetOpenings() {
        openings.clear();
    }

    /** Null if the broker no longer has what it takes. {@code record} is the step's. */
    @Nullable
    TappedEpisode of(StepEvent step, String attempt, ConsumerRecord<byte[], byte[]> record) {
        if (!episodes.containsKey(attempt)) {
            Optional<Sweep> sweep = sweeps.computeIfAbsent(step.run(), this::sweep);
            episodes.put(
                    attempt,
                    sweep.flatMap(
                            found -> opening(step, attempt, record).map(opening -> new TappedEpisode(opening, found))));
        }
        return known(attempt).orElse(null);
    }

    private Optional<TappedEpisode> known(String attempt) {
        return episodes.getOrDefault(attempt, Optional.empty());
    }

    private Optional<Sweep> sweep(String run) {
        try {
            return Optional.of(SubmittedSweeps.of(cluster, run));
        } catch (IOException | BadInput | KafkaException e) {
            return lacking("run " + run, String.valueOf(e.getMessage()));
        }
    }

    private Optional<EpisodeOpening> opening(StepEvent step, String attempt, ConsumerRecord<byte[], byte[]> record) {
        EpisodeOpening opening = openings.remove(attempt);
        if (opening == null) {
            Map<String, EpisodeOpening> found = lookBack.before(record.partition(), record.offset(), attempt);
            opening = found.remove(attempt);
            openings.putAll(found);
        }
        return opening == null
                ? lacking("episode " + step.episodeId(), "the broker no longer has its start")
                : Optional.of(opening);
    }

    private <T> Optional<T> lacking(String what, String cause) {
        notices.accept("The steps of " + what + " come without buffer, capacity_now and episode: " + cause + ".");
        return Optional.empty();
    }

    private static <V> Map<String, V> latest(int most) {
        return new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, V> eldest) {
                return size() > most;
            }
        };
    }

    @Override
    public void close() {
        lookBack.close();
    }
}
