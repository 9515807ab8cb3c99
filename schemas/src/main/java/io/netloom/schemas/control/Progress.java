package io.netloom.schemas.control;

import io.netloom.schemas.Event;
import java.util.List;

/** What workers tell the ledger, on {@code progress}. Any of these may be lost, repeated or late. */
public sealed interface Progress extends Event {

    /** A simulator's word on one try at an episode, or a writer's verdict on it. */
    sealed interface OfEpisode extends Progress {
        int episodeId();
    }

    /** Sent before any work, so that an episode that kills its simulator is noticed, and then while it advances. */
    record Alive(String run, int episodeId, String attempt, String simulator, int partition) implements OfEpisode {}

    record Started(String run, int episodeId, String attempt, int partition, long offset) implements OfEpisode {}

    /** Every event of the attempt is acknowledged. */
    record Finished(String run, Attempt attempt) implements OfEpisode {
        @Override
        public int episodeId() {
            return attempt.episodeId();
        }
    }

    record Failed(String run, int episodeId, String attempt, String reason) implements OfEpisode {}

    /** The job is back in the queue, through no fault of the episode. */
    record HandedBack(String run, int episodeId, String attempt) implements OfEpisode {}

    /** A writer could not read the attempt whole. */
    record Rejected(String run, int episodeId, String attempt, String reason) implements OfEpisode {}

    /** The dataset's folder is claimed, and already holds these shards. */
    record Opened(String run, int[] committed) implements Progress {}

    /** The folder belongs to another sweep. */
    record Refused(String run, String reason) implements Progress {}

    record Committed(String run, int shard) implements Progress {}

    /**
     * Work cannot be done for now: the folder cannot be written, or a worker is of the wrong release. {@code shard} is -1
     * unless its seal is to be sent again.
     */
    record Blocked(String run, int shard, String reason) implements Progress {}

    /** The caches after an update. {@code last} means that the update began with every shard committed. */
    record Cached(String run, boolean last, List<CacheState> caches) implements Progress {}

    /** A simulator finds the queue empty. It belongs to no run. */
    record Idle(String run, String simulator) implements Progress {}

    /**
     * The ledger's clock, with the end offset of each partition of {@code steps}. It belongs to no run. Ticks queue
     * with the heartbeats, so neither an outage of the broker nor a backlog can make a live episode look silent.
     */
    record Tick(String run, long millis, long[] endOffsets) implements Progress {}
}
