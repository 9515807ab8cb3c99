package io.netloom.model.slotted;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.netloom.model.Engines;
import io.netloom.schemas.spec.EpisodeSpec.Logging;
import io.netloom.schemas.telemetry.RouterSummary;
import io.netloom.schemas.telemetry.Step;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LawsTest {
    static IntStream seeds() {
        return IntStream.range(1000, 1024);
    }

    /** What is on the links is counted from their loads, since the model reports it as the remainder. */
    @ParameterizedTest
    @MethodSource("seeds")
    void everyPacketIsDeliveredDroppedQueuedOrOnALink(int seed) {
        Specs specs = Specs.random(seed);
        Recording run = specs.run();
        List<NaiveNetwork> networks = IntStream.range(0, specs.steps)
                .mapToObj(step -> new NaiveNetwork(run.head(), specs.bufferSteps, run.events(), step))
                .toList();
        for (String router : Specs.ROUTERS) {
            int[][] landing = new int[run.head().edgeU().length][specs.steps + 10];
            int inFlight = 0;
            for (Step step : run.steps(router)) {
                int[][] capacity = networks.get(step.step()).capacity;
                int onLinks = 0;
                for (int e = 0; e < landing.length; e++) {
                    if (capacity[run.head().edgeU()[e]][run.head().edgeV()[e]] == 0) {
                        landing[e] = new int[specs.steps + 10];
                    }
                    landing[e][step.step()] = 0;
                    landing[e][step.step() + run.head().latency()[e]] = step.loadUv()[e] + step.loadVu()[e];
                    onLinks += IntStream.of(landing[e]).sum();
                }
                int queued = IntStream.range(0, capacity.length)
                        .map(v -> step.queueDepth()[v])
                        .sum();
                inFlight += step.offered() - step.delivered() - step.dropped();
                assertThat(List.of(step.queued(), step.inTransit(), inFlight))
                        .containsExactly(queued, onLinks, queued + onLinks);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 0.5, 0.8})
    void poissonArrivalsOnOneLinkWaitAsQueueingTheorySays(double rho) {
        Specs specs = new Specs(new int[][] {{0, 1, 1, 1}}, new int[] {0, 1});
        specs.traffic = Specs.POISSON;
        specs.load = rho;
        specs.bufferSteps = 1000;
        specs.steps = 1_000_000;
        Recording summaries = new Recording();
        Engines.usual().simulate("run", specs.spec(), telemetry -> {
            if (!(telemetry instanceof Step)) {
                summaries.accept(telemetry);
            }
        });
        assertThat((double) summaries.flows().get(0).meanQueueingDelay())
                .isCloseTo(rho / (2 * (1 - rho)), withinPercentage(3));
        assertThat(summaries.of(RouterSummary.class).get(0).dropped()).isZero();
    }

    /** Hundreds of corrections pile up here, over conductances as far apart as the columns allow. */
    @ParameterizedTest
    @CsvSource({"erdos_renyi, 32, 4", "barabasi_albert, 32767, 1", "grid, 32767, 300", "fat_tree, 8, 2"})
    void theFieldStaysEqualToADirectSolveThroughManyEvents(String generator, int capacity, int latency) {
        Specs specs = new Specs(generator, 45);
        specs.routers = List.of("potential");
        specs.capacities = new int[] {1, capacity};
        specs.latencies = new int[] {1, latency};
        specs.eventRate = 2;
        specs.steps = 2000;
        specs.logging = new Logging(3, 50, false);
        Recording run = specs.run();
        double[] smoothed = new double[run.head().nodeRole().length];
        for (Step step : run.steps("potential")) {
            assertThat(step.potential()).hasSize(step.step() % 50 == 0 ? 3 * smoothed.length : 0);
            for (int flow = 0; flow < step.potential().length / smoothed.length; flow++) {
                double[] direct = new NaiveNetwork(run.head(), specs.bufferSteps, run.events(), step.step())
                        .potential(run.head().flowSink()[flow], smoothed);
                for (int v = 0; v < smoothed.length; v++) {
                    assertThat((double) step.potential()[flow * smoothed.length + v])
                            .isCloseTo(direct[v], withinPercentage(1e-4));
                }
            }
            for (int v = 0; v < smoothed.length; v++) {
                smoothed[v] = 0.8 * smoothed[v] + 0.2 * step.queueDepth()[v];
            }
        }
    }
}
