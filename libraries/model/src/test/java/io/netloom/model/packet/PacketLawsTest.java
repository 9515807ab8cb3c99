package io.netloom.model.packet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.netloom.model.RecordValues;
import io.netloom.schemas.spec.PacketTraffic;
import io.netloom.schemas.telemetry.LinkSummaries;
import io.netloom.schemas.telemetry.PacketStep;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds under every router. */
class PacketLawsTest {
    static IntStream seeds() {
        return IntStream.range(100, 116);
    }

    private static PacketRecording run(int seed, List<String> routers) {
        PacketSpecs specs = RandomEpisodes.of(seed);
        specs.routers = routers;
        return specs.run();
    }

    private static List<PacketStep> steps(PacketRecording run, String router) {
        return run.steps().stream().filter(step -> step.router().equals(router)).toList();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void routersMeetTheSameArrivalsAndLeaveNothingToTheNext(int seed) {
        PacketRecording together = run(seed, PacketSpecs.ROUTERS);
        for (String router : PacketSpecs.ROUTERS) {
            List<PacketStep> alone = run(seed, List.of(router)).steps();
            assertThat(RecordValues.checksum(alone)).isEqualTo(RecordValues.checksum(steps(together, router)));
            assertThat(alone.stream().map(step -> step.flows().offered()))
                    .containsExactlyElementsOf(steps(together, "ecmp").stream()
                            .map(step -> step.flows().offered())
                            .toList());
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aWarmUpChangesNoStep(int seed) {
        PacketSpecs specs = RandomEpisodes.of(seed);
        specs.routers = PacketSpecs.ROUTERS;
        specs.warmupSteps = null;
        String cold = RecordValues.checksum(specs.run().steps());
        specs.warmupSteps = 10;
        assertThat(RecordValues.checksum(specs.run().steps())).isEqualTo(cold);
    }

    /** The engine jumps over the time between events, so the steps must be no more than a way to look at it. */
    @ParameterizedTest
    @EnumSource(names = {"POISSON", "CONSTANT", "ON_OFF"})
    void theLengthOfAStepChangesNoLabelUnderAFixedRouter(PacketTraffic.TimingKind kind) {
        PacketSpecs specs = RandomEpisodes.of(101);
        specs.traffic = new PacketTraffic(
                new PacketTraffic.Timing(kind, 0.02, 0.05), specs.traffic.sizes(), specs.traffic.classes());
        specs.events = List.of();
        specs.warmupSteps = null;
        specs.step = 0.001;
        specs.steps = 1000;
        PacketRecording fine = specs.run();
        specs.step = 1;
        specs.steps = 1;
        PacketRecording coarse = specs.run();
        assertThat(coarse.summary().delivered()).isGreaterThan(500);
        assertThat(coarse.flows()).isEqualTo(fine.flows());
        assertThat(coarse.queues()).isEqualTo(fine.queues());
    }

    @ParameterizedTest
    @EnumSource
    void theBusiestLinkIsOfferedTheLoadUnderEachKindOfArrivals(PacketTraffic.TimingKind kind) {
        PacketSpecs specs = PacketSpecs.generated("barabasi_albert", 8);
        specs.traffic = new PacketTraffic(
                new PacketTraffic.Timing(kind, 0.01, 0.03), PacketSpecs.sizes(500, 3000), new double[] {1});
        specs.rates = new double[] {1e6, 4e6};
        specs.delays = new double[] {0.0011, 0.0023, 0.0047};
        specs.ports = List.of(PacketSpecs.fifo(10_000));
        specs.step = 0.01;
        specs.steps = 20_000;
        specs.load = 0.6;
        assertThat(specs.run().queues().stream()
                        .mapToDouble(LinkSummaries.QueueResult::utilisation)
                        .max()
                        .orElseThrow())
                .isCloseTo(0.6, withinPercentage(3));
    }

    @Test
    void anEpisodeOfFiftyTimesThePacketsAllocatesLittleMore() {
        // The first run loads classes.
        allocated(1);
        assertThat(allocated(50)).isLessThan(2 * allocated(1));
    }

    private static long allocated(double step) {
        PacketSpecs specs = RandomEpisodes.of(103);
        specs.routers = PacketSpecs.ROUTERS;
        specs.events = List.of();
        specs.warmupSteps = null;
        specs.steps = 2;
        specs.step = step;
        var thread = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = thread.getCurrentThreadAllocatedBytes();
        specs.run();
        return thread.getCurrentThreadAllocatedBytes() - before;
    }

    /** A change here changes users' datasets, and needs a new version of the model. */
    @Test
    void valuesAreTheSameInEveryReleaseAndOnEveryMachine() {
        assertThat(IntStream.range(0, 12)
                        .mapToObj(seed -> {
                            PacketSpecs specs = RandomEpisodes.of(seed);
                            specs.routers = PacketSpecs.ROUTERS;
                            return RecordValues.checksum(specs.run().all);
                        })
                        .collect(Collectors.joining(" ")))
                .isEqualTo(
                        "2c35e85 5fe1180 6dbb1544 ce7e43dc b3012fdb 18e95989 c69c5820 d17b6a17 92653518 7bc9a67d 9c6e82ba ec2f868");
    }
}
