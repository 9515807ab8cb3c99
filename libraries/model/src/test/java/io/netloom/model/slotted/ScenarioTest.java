package io.netloom.model.slotted;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioTest {
    @Test
    void theBusiestLinkIsAskedForTheLoadWithFlowsSplitEvenlyAtEachNode() {
        int[][] diamond = {{0, 1, 10, 1}, {0, 2, 10, 1}, {1, 3, 10, 1}, {2, 3, 4, 1}};
        Specs specs = new Specs(diamond, new int[] {0, 3, 6}, new int[] {2, 3, 1}, new int[] {3, 2, 2});
        specs.load = 2;
        // From 2 to 3 go half of 6 and all of 1, on a capacity of 4.
        EpisodeHead head = specs.run().head();
        assertThat(head.flowMeanRate()).containsExactly(12, 2, 4);
        assertThat(head.offeredLoad()).isEqualTo(18 / 34f);
        assertThat(head.flowBurstRate()[1]).isEqualTo(8 * head.flowIdleRate()[1]);
        assertThat(head.flowIdleRate()[1] * 5 / 6 + head.flowBurstRate()[1] / 6).isCloseTo(2, within(1e-6f));
    }

    @Test
    void flowsJoinTwoEdgeSwitchesAndHaveLogNormalWeights() {
        Specs specs = new Specs("fat_tree", 20);
        specs.flowsPerNode = 200.04;
        EpisodeHead head = specs.run().head();
        assertThat(head.flowSource()).hasSize(4001);
        assertThat(IntStream.range(0, 4001))
                .allMatch(f -> head.flowSource()[f] != head.flowSink()[f]
                        && head.nodeRole()[head.flowSource()[f]] == 0
                        && head.nodeRole()[head.flowSink()[f]] == 0);
        double[] logs = IntStream.range(0, 4001)
                .mapToDouble(f -> Math.log(head.flowMeanRate()[f]))
                .toArray();
        double mean = IntStream.range(0, 4001).mapToDouble(f -> logs[f]).sum() / 4001;
        double variance = IntStream.range(0, 4001)
                        .mapToDouble(f -> Math.pow(logs[f] - mean, 2))
                        .sum()
                / 4001;
        assertThat(Math.sqrt(variance)).isCloseTo(0.75, within(0.03));
    }

    @Test
    void halfOfTheHotspotFlowsEndAtOneNodeInTwenty() {
        Specs specs = new Specs("grid", 100);
        specs.traffic = Specs.HOTSPOT;
        specs.flowsPerNode = 20;
        short[] sinks = specs.run().head().flowSink();
        Map<Short, Long> counts = IntStream.range(0, sinks.length)
                .boxed()
                .collect(Collectors.groupingBy(f -> sinks[f], Collectors.counting()));
        List<Long> hot = counts.values().stream().filter(count -> count > 100).toList();
        assertThat(hot).hasSize(5);
        assertThat(hot.stream().mapToLong(Long::longValue).sum()).isBetween(1000L, 1080L);
    }

    /** This grid has 180 edges. In doubles, 0.55 * 180 is above 99. */
    @ParameterizedTest
    @CsvSource({"0, 1000, 0", "0.05, 1100, 10", "0.2, 1, 1", "0.55, 1000, 99"})
    void theNumberOfEventsIsTheRateRoundedUp(double rate, int steps, int events) {
        Specs specs = new Specs("grid", 100);
        specs.eventRate = rate;
        specs.steps = steps;
        specs.routers = List.of();
        assertThat(specs.run().events()).hasSize(events);
    }

    @Test
    void eventsComeInOrderWithTheirSharesAndRanges() {
        Specs specs = new Specs("grid", 49);
        specs.eventRate = 50;
        specs.steps = 2000;
        specs.routers = List.of();
        Recording run = specs.run();
        List<TopologyEvents.Row> events = run.events();
        assertThat(run.of(TopologyEvents.class))
                .extracting(e -> e.events().size())
                .containsExactly(4096, 4096, 208);
        assertThat(events).extracting(TopologyEvents.Row::start).isSorted();
        for (int quarter = 1; quarter < 4; quarter++) {
            assertThat(events.get(2100 * quarter).start()).isCloseTo(500 * quarter, within(40));
        }
        assertThat(events.stream()
                        .filter(e -> e.end() < 2000)
                        .mapToInt(e -> e.end() - e.start())
                        .summaryStatistics())
                .matches(lengths -> lengths.getMin() == 50 && lengths.getMax() == 200);
        Map<String, List<TopologyEvents.Row>> byKind =
                events.stream().collect(Collectors.groupingBy(TopologyEvents.Row::kind));
        assertThat(byKind.get("link_failure"))
                .hasSizeBetween(3630, 3930)
                .allMatch(e -> e.node() == -1 && e.edgeU() < e.edgeV() && e.factor() == 0);
        assertThat(byKind.get("link_degradation"))
                .hasSizeBetween(3630, 3930)
                .allMatch(e -> e.node() == -1 && e.factor() >= 0.2 && e.factor() <= 0.6);
        assertThat(byKind.get("node_failure"))
                .hasSizeBetween(750, 930)
                .allMatch(e -> e.node() >= 0 && e.edgeU() == -1 && e.edgeV() == -1 && e.factor() == 0);
    }
}
