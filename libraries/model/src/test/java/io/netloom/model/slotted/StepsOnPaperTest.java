package io.netloom.model.slotted;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.schemas.telemetry.FlowSummaries;
import io.netloom.schemas.telemetry.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class StepsOnPaperTest {
    private static final String ROUTERS = "io.netloom.model.slotted.Specs#ROUTERS";
    private static final int[][] ONE_FLOW = {{0, 1}};

    @Test
    void aBurstOnOneLinkGivesTheSummaryOfItsDelays() {
        Recording run =
                new Script(new int[][] {{0, 1, 1, 2}}, ONE_FLOW).offer(0, 0, 5).run("shortest_path", 8);
        // Four packets fit the buffer, and arrive after 2, 3, 4 and 5 steps.
        assertThat(run.flows())
                .containsExactly(new FlowSummaries.Row(
                        0,
                        0,
                        1,
                        1,
                        1,
                        2,
                        5,
                        4,
                        1,
                        0,
                        0.2f,
                        3.5f,
                        (float) Math.sqrt(1.25),
                        3.5f,
                        4.85f,
                        4.97f,
                        5,
                        1.5f,
                        2,
                        1,
                        0));
        assertThat(run.summary().meanQueue()).isEqualTo(6 / 16f);
        assertThat(run.summary().linkUtilisation()).isEqualTo(4 / 16f);
    }

    @Test
    void aFlowThatDeliversNothingHasNoDelayAndOneThatOffersNothingNoLoss() {
        FlowSummaries.Row flow = new Script(new int[][] {{0, 1, 1, 1}}, ONE_FLOW)
                .run("ecmp", 2)
                .flows()
                .get(0);
        assertThat(new float[] {flow.meanDelay(), flow.delayStd(), flow.p50Delay(), flow.meanHops()})
                .containsOnly(Float.NaN);
        assertThat(flow.maxDelay()).isZero();
        assertThat(flow.lossRatio()).isZero();
    }

    @Test
    void flowsTakeTurnsAtTheLastPlacesInABuffer() {
        Recording run = new Script(new int[][] {{0, 1, 1, 1}}, new int[][] {{0, 1}, {0, 1}})
                .offer(0, 0, 3)
                .offer(0, 1, 3)
                .offer(1, 0, 3)
                .offer(1, 1, 3)
                .run("shortest_path", 2);
        assertThat(run.step(0).flows().admitted()).containsExactly(3, 1);
        assertThat(run.step(1).flows().admitted()).containsExactly(0, 1);
    }

    @Test
    void linksTakeTurnsAtLandingFirst() {
        int[][] merge = {{0, 2, 1, 1}, {1, 2, 1, 1}, {2, 3, 1, 1}};
        Recording run = new Script(merge, new int[][] {{0, 3}, {1, 3}})
                .offer(0, 0, 1)
                .offer(0, 1, 1)
                .offer(3, 0, 1)
                .offer(3, 1, 1)
                .run("shortest_path", 7);
        assertThat(run.series(s -> s.flows().delivered()[0])).containsExactly(0, 0, 0, 1, 0, 1, 0);
        assertThat(run.series(s -> s.flows().delivered()[1])).containsExactly(0, 0, 1, 0, 0, 0, 1);
    }

    @Test
    void aWaitingPacketDoesNotBlockThoseBehindIt() {
        Recording run = new Script(new int[][] {{0, 1, 1, 1}, {0, 2, 1, 1}}, new int[][] {{0, 1}, {0, 2}})
                .offer(0, 0, 3)
                .offer(0, 1, 1)
                .run("shortest_path", 1);
        assertThat(run.step(0).flows().queued()).containsExactly(2, 0);
    }

    @ParameterizedTest
    @FieldSource(ROUTERS)
    void aFailedLinkDropsWhatIsOnItAndPacketsWaitForItsReturn(String router) {
        Recording run = new Script(new int[][] {{0, 1, 1, 2}}, ONE_FLOW)
                .offer(0, 0, 3)
                .failLink(0, 1, 2, 4)
                .run(router, 7);
        assertThat(run.step(2).nodeDropped()).containsExactly(0, 2);
        assertThat(run.series(Step::queued)).containsExactly(2, 1, 1, 1, 0, 0, 0);
        assertThat(run.series(Step::delivered)).containsExactly(0, 0, 0, 0, 0, 0, 1);
        assertThat(run.paths(0)).containsExactly("0: [0, 1]", "2: [0]", "4: [0, 1]");
    }

    @ParameterizedTest
    @FieldSource(ROUTERS)
    void trafficGoesAroundAFailureInTheSameStep(String router) {
        int[][] triangle = {{0, 1, 1, 1}, {0, 2, 1, 1}, {1, 2, 1, 1}};
        Recording run = new Script(triangle, ONE_FLOW)
                .offer(1, 0, 1)
                .failLink(0, 1, 1, 4)
                .run(router, 4);
        assertThat(run.series(Step::delivered)).containsExactly(0, 0, 0, 1);
        assertThat(run.series(Step::routeChanges)).containsExactly(0, 1, 0, 0);
    }

    @Test
    void overlappingDegradationsLeaveTheLowestCapacityRoundedDown() {
        Recording run = new Script(new int[][] {{0, 1, 10, 1}}, ONE_FLOW)
                .offer(0, 0, 40)
                .degradeLink(0, 1, 1, 5, 0.59f)
                .degradeLink(0, 1, 2, 3, 0.25f)
                .degradeLink(0, 1, 3, 4, 0.05f)
                .run("shortest_path", 6);
        assertThat(run.series(s -> s.loadUv()[0])).containsExactly(10, 5, 2, 1, 5, 10);
    }

    @ParameterizedTest
    @FieldSource(ROUTERS)
    void aFailedNodeLosesItsBufferAndAdmitsNothing(String router) {
        Recording run = new Script(new int[][] {{0, 1, 1, 3}}, ONE_FLOW)
                .offer(0, 0, 4)
                .offer(2, 0, 2)
                .offer(3, 0, 1)
                .failNode(0, 1, 3)
                .run(router, 4);
        assertThat(run.step(1).nodeDropped()).containsExactly(3, 1);
        assertThat(run.step(2).nodeDropped()).containsExactly(2, 0);
        assertThat(run.series(Step::admitted)).containsExactly(4, 0, 0, 1);
    }
}
