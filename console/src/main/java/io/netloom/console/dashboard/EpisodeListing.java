package io.netloom.console.dashboard;

import io.netloom.dataset.Dataset;
import io.netloom.sweep.Plan;
import java.util.List;
import java.util.stream.IntStream;

/** A dataset's committed episodes, a page at a time. */
final class EpisodeListing {
    private static final int PAGE = 500;

    private EpisodeListing() {}

    /** The first few hundred from {@code from} on. Only the shards that they are in are checked. */
    static List<Factors> page(Dataset dataset, int from) {
        Plan plan = dataset.sweep().plan();
        return IntStream.of(dataset.store().shardsWithCommit())
                .filter(shard -> shard < plan.shards() && plan.firstEpisode(shard) + plan.episodeCount(shard) > from)
                .filter(dataset::isCommitted)
                .flatMap(shard -> IntStream.range(
                        Math.max(from, plan.firstEpisode(shard)), plan.firstEpisode(shard) + plan.episodeCount(shard)))
                .limit(PAGE)
                .mapToObj(id -> Factors.of(plan.episode(id)))
                .toList();
    }
}
