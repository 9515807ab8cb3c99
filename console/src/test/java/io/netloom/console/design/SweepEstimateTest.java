package io.netloom.console.design;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.sweep.SweepFile;
import org.junit.jupiter.api.Test;

class SweepEstimateTest {
    private static double cpuSeconds(int steps, int episodes, int perShard) {
        return SweepEstimate.of(
                        SweepFile.parse(
                                "{steps: %d, replicates: %d, episodes_per_shard: %d, routers: [ecmp], design: {topology: grid, size: 9}}"
                                        .formatted(steps, episodes, perShard),
                                "sweep.yaml"),
                        1)
                .cpuSeconds();
    }

    @Test
    void theSameStepsCostFarMoreInTinyEpisodesAndMoreAgainInTinyShards() {
        double few = cpuSeconds(1000, 10, 10);
        double tinyEpisodes = cpuSeconds(5, 2000, 2000);
        double tinyShards = cpuSeconds(5, 2000, 1);

        assertThat(tinyEpisodes).isGreaterThan(5 * few);
        assertThat(tinyShards).isGreaterThan(5 * tinyEpisodes);
    }
}
