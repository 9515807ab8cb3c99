package io.netloom.model.packet;

import static io.netloom.model.packet.PacketSpecs.CONSTANT;
import static io.netloom.model.packet.PacketSpecs.POISSON;
import static io.netloom.model.packet.PacketSpecs.failure;
import static io.netloom.model.packet.PacketSpecs.fifo;
import static io.netloom.model.packet.PacketSpecs.sizes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.netloom.schemas.telemetry.PacketStep;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cases small enough to work out by hand. */
class PacketsOnPaperTest {
    /** A flow of 100 packets a step from 0 to 1, which has a link of 10 ms and a way round of 15 and 15 ms. */
    private static PacketSpecs triangle() {
        PacketSpecs specs = new PacketSpecs()
                .edge(0, 1, 1e9, 0.010, fifo(64))
                .edge(0, 2, 1e9, 0.015, fifo(64))
                .edge(1, 2, 1e9, 0.015, fifo(64))
                .flow(0, CONSTANT, 1000, sizes(1000), 0, 1);
        specs.step = 0.1;
        specs.steps = 10;
        specs.events = List.of(failure(2, 6, 0, 1));
        return specs;
    }

    @Test
    void aLonePacketTakesItsSendingAndTheDelayOnEachLink() {
        PacketSpecs specs = new PacketSpecs()
                .edge(0, 1, 1e7, 0.002, fifo(1))
                .edge(1, 2, 1e6, 0.005, fifo(1))
                .flow(0, CONSTANT, 10, sizes(12_000), 0, 1, 2);
        specs.steps = 5;
        var flow = specs.run().flows().get(0);
        assertThat(new float[] {
                    flow.meanDelay(),
                    flow.maxDelay(),
                    flow.minLatency(),
                    flow.meanQueueingDelay(),
                    flow.jitter(),
                    flow.delayStd()
                })
                .containsExactly(0.0202f, 0.0202f, 0.007f, 0.0132f, 0, 0);
        assertThat(flow.offered()).isEqualTo(50);
    }

    @Test
    void sixtyFourBytesTake640PicosecondsAt800GigabitsStillAfterADay() {
        PacketSpecs specs = new PacketSpecs().edge(0, 1, 800e9, 0, fifo(1)).flow(0, CONSTANT, 1, sizes(512), 0, 1);
        specs.step = 3600;
        specs.steps = 25;
        specs.warmupSteps = 24;
        var flow = specs.run().flows().get(0);
        assertThat(flow.delivered()).isEqualTo(3600);
        assertThat(flow.maxDelay()).isEqualTo(flow.meanDelay()).isEqualTo(640e-12f);
    }

    @Test
    void withNoReactionTimeAFailureLosesOnlyWhatTheLinkCarried() {
        PacketRecording run = triangle().run();
        assertThat(run.series(PacketStep::dropped)).containsExactly(0, 0, 10, 0, 0, 0, 0, 0, 0, 0);
        assertThat(run.series(step -> step.loadUv()[1])).containsExactly(0, 0, 100, 100, 100, 100, 0, 0, 0, 0);
        assertThat(run.steps().get(2).nodeDropped()).containsExactly(0, 10, 0);
        assertThat(run.steps().get(4).meanDelay()).isEqualTo(0.030002f);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.11})
    void routersSendIntoAFailureAndRoundARepairUntilTheReactionTimeHasPassed(double reaction) {
        PacketSpecs specs = triangle();
        specs.reaction = reaction;
        PacketRecording run = specs.run();
        assertThat(run.series(PacketStep::dropped)).containsExactly(0, 0, 110, 100, 0, 0, 0, 0, 0, 0);
        assertThat(run.series(step -> step.loadUv()[1])).containsExactly(0, 0, 0, 0, 100, 100, 100, 100, 0, 0);
        assertThat(run.series(PacketStep::routeChanges)).containsExactly(0, 0, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    @Test
    void givenPathsAreKeptThoughTheyAreLongerOrHaveFailed() {
        PacketSpecs specs = triangle().flow(0, CONSTANT, 1000, sizes(1000), 0, 2, 1);
        specs.routers = List.of("given");
        PacketRecording run = specs.run();
        assertThat(run.series(step -> step.flows().dropped()[0])).containsExactly(0, 0, 110, 100, 100, 100, 0, 0, 0, 0);
        assertThat(run.flows().get(1).meanHops()).isEqualTo(2);
        assertThat(run.flows().get(1).dropped()).isZero();
    }

    @Test
    void aDegradedLinkEndsItsPacketAtTheOldRateAndSendsTheNextAtTheNew() {
        PacketSpecs specs = new PacketSpecs().edge(0, 1, 1000, 0, fifo(5)).flow(0, CONSTANT, 1000, sizes(1500), 0, 1);
        specs.steps = 6;
        specs.events = List.of(new TopologyEvents.Row("link_degradation", 1, 6, -1, 0, 1, 0.5f));
        PacketRecording run = specs.run();
        assertThat(run.series(PacketStep::delivered)).containsExactly(0, 1, 0, 0, 1, 0);
        assertThat(run.steps().stream()
                        .mapToDouble(step -> (double) step.bitsUv()[0])
                        .toArray())
                .containsExactly(new double[] {1000, 750, 500, 500, 500, 500}, within(1.0));
    }

    @ParameterizedTest
    @CsvSource({"255, true", "256, false"})
    void aPacketIsDroppedPast255Hops(int hops, boolean arrives) {
        var specs = new PacketSpecs();
        IntStream.range(0, hops).forEach(node -> specs.edge(node, node + 1, 1e12, 0, fifo(1)));
        specs.flow(0, CONSTANT, 10, sizes(1000), IntStream.rangeClosed(0, hops).toArray());
        PacketStep step = specs.run().steps().get(0);
        assertThat(List.of(step.delivered(), step.nodeDropped()[255]))
                .isEqualTo(arrives ? List.of(10, 0) : List.of(0, 10));
    }

    /** The first port holds a step's sending at 100 packets, far short of its buffer. */
    @Test
    void underPotentialAPacketTakesItsSecondChoiceWhileTheFirstHoldsAStepsSending() {
        PacketSpecs specs = new PacketSpecs()
                .edge(0, 1, 1e6, 0.001, fifo(1000))
                .edge(0, 2, 1e6, 0.001, fifo(1000))
                .edge(1, 3, 1e6, 0.001, fifo(1000))
                .edge(2, 3, 1e6, 0.001, fifo(1000))
                .flow(0, POISSON, 2500, sizes(1000), 0, 1, 3);
        specs.step = 0.1;
        specs.routers = List.of("potential");
        PacketRecording run = specs.run();
        assertThat(run.queues().get(0).peakOccupancy()).isEqualTo(100);
        assertThat(run.queues().get(2).offered()).isPositive();
        assertThat(run.summary().dropped()).isZero();
    }
}
