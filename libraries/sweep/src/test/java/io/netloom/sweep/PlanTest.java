package io.netloom.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.model.topology.Topologies;
import io.netloom.schemas.spec.EpisodeSpec;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanTest {
    @Test
    void theLastFactorVariesFastestAndReplicatesSlowest() {
        Plan plan = plan(
                "design: {topology: [grid, waxman], size: [9, 16], dynamics_level: [static, severe]}\nepisodes_per_shard: 5");
        EpisodeSpec episode = plan.episode(13);
        assertThat(List.of(plan.cells(), plan.episodes(), plan.shards())).containsExactly(8, 24, 5);
        assertThat(List.of(episode.cellId(), episode.replicate(), plan.shardOf(13)))
                .containsExactly(5, 1, 2);
        assertThat(Cell.FACTORS.stream().map(plan.cell(5)::value))
                .containsExactly("waxman", "9", "bursty", "moderate", "severe");
        assertThat(List.of(plan.firstEpisode(4), plan.episodeCount(4))).containsExactly(20, 4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                         | tvettttvte
            {train: 0.5, test: 0.5}                    | tetetetete
            {test: 1}                                  | eeeeeeeeee
            {train: 0.6, validation: 0.2, test: 0.2}   | tvetttvett
            """)
    void eachReplicateGoesToTheSplitFurthestBelowItsShare(String splits, String expected) {
        Plan plan = plan("design: {topology: grid}\nreplicates: 10\nsplits: " + splits);
        Map<String, String> letters = Map.of("train", "t", "validation", "v", "test", "e");
        assertThat(IntStream.range(0, 10)
                        .mapToObj(id -> letters.get(plan.episode(id).split()))
                        .collect(Collectors.joining()))
                .isEqualTo(expected);
    }

    @Test
    void aHeldOutCellGoesWholeToTheFirstRuleThatMatches() {
        Plan plan = plan("""
                design: {topology: [grid, waxman], load_level: [light, overload]}
                levels: {load_level: {overload: 4}}
                holdout: {both: {topology: Waxman, load_level: overload}, busy: {load_level: overload}}
                """);
        assertThat(plan.episodesBySplit())
                .containsExactly(
                        Map.entry("train", 2),
                        Map.entry("validation", 2),
                        Map.entry("test", 2),
                        Map.entry("both", 3),
                        Map.entry("busy", 3));
        assertThat(plan.episode(11).split()).isEqualTo("both");
        assertThat(plan.episode(11).load().value()).isEqualTo(4);
    }

    @Test
    void aBillionEpisodesNeedNoMemoryOfTheirOwn() {
        Plan plan = plan("""
                design: {topology: %s, size: %s, load_level: [light, moderate, heavy], traffic_profile: [poisson, bursty]}
                replicates: 32000
                episodes_per_shard: 10000
                """.formatted(
                        Topologies.names().subList(0, 6),
                        IntStream.range(10, 860).boxed().toList()));
        assertThat(plan.episodes()).isEqualTo(979_200_000);
        assertThat(plan.episode(979_199_999).replicate()).isEqualTo(31_999);
    }

    private static Plan plan(String text) {
        return SweepFile.parse(text, "s").plan();
    }
}
