package io.netloom.model.slotted;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.netloom.model.Engines;
import io.netloom.model.RecordValues;
import io.netloom.schemas.spec.EpisodeSpec.Logging;
import io.netloom.schemas.telemetry.FlowPaths;
import io.netloom.schemas.telemetry.FlowSummaries;
import io.netloom.schemas.telemetry.RouterSummary;
import io.netloom.schemas.telemetry.Step;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EpisodeTest {
    /** A change here changes users' datasets: the same sweep would no longer give the same rows. */
    @ParameterizedTest
    @CsvSource({
        "barabasi_albert, 128, 2, 0.2, 7cbeaa9e",
        "watts_strogatz, 64, 1, 0.05, 16e875f0",
        "erdos_renyi, 300, 2, 0.2, 2aead190",
        "waxman, 128, 1, 0, 85f6daa0",
        "grid, 100, 0.5, 0.2, 902bf128",
        "fat_tree, 128, 2, 0.2, 4a18c752"
    })
    void valuesAreTheSameInEveryReleaseAndOnEveryMachine(
            String generator, int size, double load, double eventRate, String checksum) {
        Specs specs = new Specs(generator, size);
        specs.routers = Specs.ROUTERS;
        specs.traffic = size == 128 ? Specs.HOTSPOT : Specs.MICROBURST;
        specs.load = load;
        specs.eventRate = eventRate;
        specs.steps = 300;
        specs.logging = new Logging(8, 10, true);
        assertThat(RecordValues.checksum(specs.run().all)).isEqualTo(checksum);
    }

    @Test
    void aRoutersRowsDoNotDependOnTheOtherRouters() {
        Specs specs = new Specs("waxman", 24);
        specs.steps = 200;
        specs.eventRate = 2;
        specs.routers = List.of("potential", "backpressure", "adaptive", "ecmp", "shortest_path");
        Recording together = specs.run();
        for (String router : Specs.ROUTERS) {
            specs.routers = List.of(router);
            assertThat(RecordValues.checksum(specs.run().steps(router)))
                    .isEqualTo(RecordValues.checksum(together.steps(router)));
        }
    }

    @Test
    void whatIsLoggedDoesNotChangeWhatHappens() {
        Specs specs = Specs.random(3);
        Recording everything = specs.run();
        specs.logging = new Logging(0, 1000, false);
        Recording least = specs.run();
        assertThat(least.flows()).isEqualTo(everything.flows());
        assertThat(least.of(FlowPaths.class)).isEmpty();
    }

    @Test
    void eachSeedAndReplicateDrawsAnotherEpisode() {
        Specs specs = new Specs("erdos_renyi", 20);
        short[] first = specs.run().head().edgeV();
        specs.replicate = 1;
        short[] second = specs.run().head().edgeV();
        specs.seed = 2;
        assertThat(specs.run().head().edgeV()).isNotEqualTo(first).isNotEqualTo(second);
        assertThat(second).isNotEqualTo(first);
    }

    @Test
    void manyFlowsAreReportedInPiecesOfBoundedSize() {
        Specs specs = new Specs(line(100, 1));
        specs.flowsPerNode = 50;
        Recording run = specs.run();
        assertThat(run.of(FlowSummaries.class))
                .extracting(s -> s.flows().size())
                .containsExactly(4096, 904);
        assertThat(run.of(FlowPaths.class))
                .hasSizeGreaterThan(1)
                .allMatch(e ->
                        e.paths().stream().mapToInt(row -> row.path().length).sum() <= FlowPaths.MOST_NODES)
                .flatMap(FlowPaths::paths)
                .extracting(FlowPaths.Row::flow)
                .isEqualTo(IntStream.range(0, 5000).boxed().toList());
    }

    @Test
    void theLongestLatencyIsSimulatedAndALongerPathFailsByName() {
        Recording run =
                new Script(line(2, 32767), new int[][] {{0, 1}}).offer(1, 0, 1).run("adaptive", 32769);
        assertThat(run.flows().get(0).maxDelay()).isEqualTo(32767);
        assertThatThrownBy(new Specs(line(3, 20_000), new int[] {0, 2})::run)
                .hasMessage("min_latency is 40000, but its column holds at most 32767");
    }

    @Test
    void moreDropsThanTheirColumnHoldsFailByName() {
        Script script = new Script(line(2, 1), new int[][] {{0, 1}}).offer(0, 0, 40_004);
        assertThatThrownBy(() -> script.run("ecmp", 1))
                .hasMessage("node_dropped is 40000, but its column holds at most 32767");
    }

    @Test
    void aListenerThatThrowsEndsTheEpisodeAtOnce() {
        Recording seen = new Recording();
        assertThatThrownBy(() -> Engines.usual().simulate("run", Specs.random(1).spec(), seen.andThen(telemetry -> {
                    if (telemetry instanceof Step) {
                        throw new IllegalStateException("cancelled");
                    }
                })))
                .hasMessage("cancelled");
        assertThat(seen.of(Step.class)).hasSize(1);
    }

    private static int[][] line(int nodes, int latency) {
        return IntStream.range(1, nodes)
                .mapToObj(v -> new int[] {v - 1, v, 1, latency})
                .toArray(int[][]::new);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aWarmUpChangesNoStepAndIsLeftOutOfTheSummaries(int seed) {
        Specs specs = Specs.random(seed);
        specs.routers = List.of("adaptive");
        Recording cold = specs.run();
        specs.warmupSteps = 25;
        Recording warm = specs.run();
        assertThat(RecordValues.checksum(warm.of(Step.class))).isEqualTo(RecordValues.checksum(cold.of(Step.class)));

        List<Step> counted = warm.of(Step.class).subList(25, specs.steps);
        RouterSummary summary = warm.summary();
        assertThat(summary.offered())
                .isPositive()
                .isEqualTo(counted.stream().mapToInt(Step::offered).sum());
        assertThat(summary.dropped())
                .isEqualTo(counted.stream().mapToInt(Step::dropped).sum());
        assertThat(summary.routeChanges())
                .isEqualTo(counted.stream().mapToInt(Step::routeChanges).sum());
        assertThat(summary.inFlight()).isEqualTo(cold.summary().inFlight());
        assertThat(summary.maxQueue())
                .isEqualTo(counted.stream()
                        .flatMapToInt(step ->
                                IntStream.range(0, step.queueDepth().length).map(node -> step.queueDepth()[node]))
                        .max()
                        .orElseThrow());
        double delays = counted.stream()
                .filter(step -> step.delivered() > 0)
                .mapToDouble(step -> step.delivered() * (double) step.meanDelay())
                .sum();
        assertThat((double) summary.meanDelay())
                .isCloseTo(delays / counted.stream().mapToInt(Step::delivered).sum(), withinPercentage(0.001));
        for (FlowSummaries.Row flow : warm.flows()) {
            assertThat(flow.delivered())
                    .isEqualTo(counted.stream()
                            .mapToInt(step -> step.flows().delivered()[flow.flow()])
                            .sum());
        }
    }
}
