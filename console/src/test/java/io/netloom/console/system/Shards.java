package io.netloom.console.system;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.ShardWriter;
import io.netloom.sweep.Plan;
import java.util.stream.IntStream;

/** Makes a dataset's shards with the real engine, and no broker. */
public final class Shards {
    private Shards() {}

    public static void simulate(Dataset dataset, int shard) {
        Plan plan = dataset.sweep().plan();
        try (ShardWriter writer = dataset.newShard(shard, step -> {})) {
            IntStream.range(0, plan.episodeCount(shard))
                    .map(at -> plan.firstEpisode(shard) + at)
                    .forEach(id -> dataset.sweep().engine().simulate("", plan.episode(id), writer));
            writer.commit();
        }
    }
}
