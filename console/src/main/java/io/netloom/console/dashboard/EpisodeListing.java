package io.netloom.console.dashboard;

import io.netloom.dataset.Dataset;
import io.netloom.sweep.Plan;
import java.util.List;
import java.util.stream.IntStream;

/** A dataset's committed episodes, a page at a time. */
final class EpisodeListing {
    private static final int PAGE = 500;

    private EpisodeListing() {}

    /** The first few hundred from {@code from} on. */
    static List<Factors> page(Dataset dataset, int from) {
        Plan plan = dataset.sweep().plan();
        if (from >= plan.episodes()) {
            return List.of();
        }
        return dataset.committedShards(plan.shardOf(from))
                .flatMap(shard -> IntStream.range(
                        Math.max(from, plan.firstEpisode(shard)), plan.firstEpisode(shard) + plan.episodeCount(shard)))
                .limit(PAGE)
                .mapToObj(id -> Factors.of(plan.episode(id)))
                .toList();
    }
}
