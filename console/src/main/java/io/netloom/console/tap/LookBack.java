package io.netloom.console.tap;

import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Topic;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Finds the opening of an attempt that began before the tap did. The pipeline keeps it in the attempt's partition until
 * the shard commits.
 */
final class LookBack implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LookBack.class);
    private static final long FIRST_REACH = 1024;

    private final Tail<Telemetry> steps;

    LookBack(Cluster cluster) {
        steps = new Tail<>(cluster, Topic.STEPS, Telemetry.class);
    }

    /** By attempt: the wanted opening, unless it is gone, and those of the other attempts that were met on the way. */
    Map<String, EpisodeOpening> before(int partition, long offset, String wanted) {
        for (long reach = FIRST_REACH; reach > 0; reach *= 4) {
            long oldest = steps.start(partition);
            try {
                Map<String, EpisodeOpening> found = between(partition, Math.max(oldest, offset - reach), offset);
                if (found.containsKey(wanted) || offset - reach <= oldest) {
                    return found;
                }
            } catch (OffsetOutOfRangeException trimmedMeanwhile) {
                LOG.debug("Partition {} was trimmed past offset {}", partition, oldest, trimmedMeanwhile);
            }
        }
        return new HashMap<>();
    }

    /** Of each attempt, it decodes nothing past the opening. */
    private Map<String, EpisodeOpening> between(int partition, long from, long until) {
        Map<String, EpisodeOpening> found = new HashMap<>();
        Set<String> opened = new HashSet<>();
        steps.readBetween(partition, from, until, record -> {
            String attempt = Tapped.attemptOf(record);
            if (!opened.contains(attempt)
                    && steps.decode(record)
                            .filter(event -> EpisodeOpening.gather(event, attempt, found))
                            .isEmpty()) {
                opened.add(attempt);
            }
        });
        return found;
    }

    @Override
    public void close() {
        steps.close();
    }
}
