package io.netloom.model.slotted;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.netloom.schemas.telemetry.Step;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RoutersOnPaperTest {
    private static final int[][] DIAMOND = {{0, 1, 1, 1}, {0, 2, 1, 1}, {1, 3, 1, 1}, {2, 3, 1, 1}};
    private static final int[][] SLOW_SHORTCUT = {{0, 1, 1, 1}, {0, 2, 1, 3}, {1, 2, 1, 1}};
    private static final int[][] LINE = {{0, 1, 2, 1}, {1, 2, 2, 1}};

    @Test
    void shortestPathTakesTheLeastLatencyAndEcmpTheFewestHops() {
        Script script = new Script(SLOW_SHORTCUT, new int[][] {{0, 2}}).offer(0, 0, 1);
        assertThat(script.run("shortest_path", 4).series(Step::delivered)).containsExactly(0, 0, 1, 0);
        assertThat(script.run("ecmp", 4).series(Step::delivered)).containsExactly(0, 0, 0, 1);
    }

    @Test
    void shortestPathPicksAmongEqualHopsByTheSumOfNodeAndSink() {
        int[][] square = {{0, 1, 1, 1}, {0, 3, 1, 1}, {1, 2, 1, 1}, {2, 3, 1, 1}};
        assertThat(new Script(square, new int[][] {{0, 2}})
                        .run("shortest_path", 1)
                        .paths(0))
                .containsExactly("0: [0, 1, 2]");
        assertThat(new Script(DIAMOND, new int[][] {{0, 3}})
                        .run("shortest_path", 1)
                        .paths(0))
                .containsExactly("0: [0, 2, 3]");
    }

    @Test
    void ecmpSpreadsFlowsEvenlyAndKeepsEachOnItsPath() {
        int[][] flows = new int[400][];
        Arrays.fill(flows, new int[] {0, 3});
        Recording run = new Script(DIAMOND, flows).run("ecmp", 3);
        assertThat(IntStream.range(0, 400)
                        .filter(f -> run.paths(f).contains("0: [0, 1, 3]"))
                        .count())
                .isBetween(170L, 230L);
        assertThat(run.summary().routeChanges()).isZero();
    }

    @Test
    void adaptiveAvoidsAFullNodeFromItsNextTenthStep() {
        Script script = new Script(DIAMOND, new int[][] {{0, 3}, {1, 3}}).offer(0, 1, 8);
        assertThat(script.run("adaptive", 15).paths(0)).containsExactly("0: [0, 1, 3]", "10: [0, 2, 3]");
    }

    @Test
    void adaptiveLooksAgainAsSoonAsACapacityChanges() {
        int[][] wide = {{0, 1, 1, 1}, {0, 2, 4, 1}, {1, 3, 1, 1}, {2, 3, 1, 1}};
        Script script = new Script(wide, new int[][] {{0, 3}, {1, 3}})
                .offer(0, 1, 8)
                .degradeLink(2, 3, 2, 9, 0.5f)
                .degradeLink(0, 2, 4, 9, 0.5f);
        // The first event leaves a capacity of 1 as it was.
        assertThat(script.run("adaptive", 9).paths(0)).containsExactly("0: [0, 1, 3]", "4: [0, 2, 3]");
    }

    @Test
    void backpressureSpillsOntoItsSecondChoice() {
        Step first = new Script(DIAMOND, new int[][] {{0, 3}})
                .offer(0, 0, 3)
                .run("backpressure", 1)
                .step(0);
        assertThat(first.loadUv()).containsExactly(1, 1, 0, 0);
        assertThat(first.queueDepth()).containsExactly(1, 0, 0, 0);
    }

    @Test
    void backpressureMovesAwayFromTheSinkOnlyPastABacklogOfEight() {
        int[][] flows = {{1, 2}};
        assertThat(new Script(LINE, flows)
                        .offer(0, 0, 8)
                        .run("backpressure", 1)
                        .step(0)
                        .loadVu())
                .containsExactly(0, 0);
        assertThat(new Script(LINE, flows)
                        .offer(0, 0, 9)
                        .run("backpressure", 1)
                        .step(0)
                        .loadVu())
                .containsExactly(2, 0);
    }

    @Test
    void aQueueRaisesThePotentialAtItsNodeAndDownstream() {
        Recording run = new Script(LINE, new int[][] {{0, 2}}).offer(0, 0, 7).run("potential", 2);
        // Each link conducts 2. It carries the charge of the nodes behind it: 1 each, and then 1 + 32 * 1 / 8 for node
        // 0.
        assertThat(run.step(0).potential()).containsExactly(new float[] {1.5f, 1, 0}, within(1e-6f));
        assertThat(run.step(1).potential()).containsExactly(new float[] {5.5f, 3, 0}, within(1e-6f));
    }

    @Test
    void potentialBreaksATieByIdAndThenTurnsFromAFullNode() {
        Recording run = new Script(DIAMOND, new int[][] {{0, 3}, {1, 3}})
                .offer(0, 0, 3)
                .offer(0, 1, 2)
                .run("potential", 2);
        assertThat(run.step(0).loadUv()).containsExactly(1, 1, 1, 0);
        assertThat(run.paths(0)).containsExactly("0: [0, 1, 3]", "1: [0, 2, 3]");
    }

    @Test
    void thePotentialIsNotANumberWhereTheSinkCannotBeReached() {
        Recording run =
                new Script(LINE, new int[][] {{0, 2}}).failLink(0, 1, 0, 1).run("potential", 1);
        assertThat(run.step(0).potential()).containsExactly(Float.NaN, 0.5f, 0);
    }
}
