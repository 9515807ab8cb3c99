package io.netloom.schemas.control;

import io.netloom.schemas.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ledger's memory, on its store's changelog. Timers are left out: they start again with the ledger. */
public sealed interface Saved extends Event {

    /** Shards below {@code released} that are in neither set are open. The sets are the words of bit sets. */
    record SavedRun(
            String run,
            boolean opened,
            int released,
            long[] committed,
            long[] failed,
            int episodesResumed,
            long events,
            long bytes,
            int reissues,
            List<CacheState> caches,
            List<String> errors)
            implements Saved {}

    record SavedEpisode(
            String run,
            int episodeId,
            List<Running> running,
            @Nullable Attempt finished,
            List<Strike> strikes) implements Saved {}

    /** An attempt under way, which needs its partition from {@code offset} on. */
    record Running(String attempt, int partition, long offset) {}

    /** An attempt that counts against its episode. One that only went silent may still finish. */
    record Strike(String attempt, boolean silent, String reason) {}
}
