package io.netloom.model.packet;

import static io.netloom.model.packet.PacketSpecs.POISSON;
import static io.netloom.model.packet.PacketSpecs.fifo;
import static io.netloom.model.packet.PacketSpecs.port;
import static io.netloom.model.packet.PacketSpecs.sizes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.netloom.schemas.spec.PacketTraffic;
import io.netloom.schemas.spec.PortKind;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One link of 1 Mbit/s, on which 1,000 bits take a millisecond. */
class QueueingTheoryTest {
    private static final double RATE = 1e6;

    private static PacketSpecs link(PortKind port, int seconds) {
        var specs = new PacketSpecs().edge(0, 1, RATE, 0, port);
        specs.step = seconds / 20.0;
        specs.steps = 21;
        specs.warmupSteps = 1;
        return specs;
    }

    private static void near(double found, double theory, double percent) {
        assertThat(found).isCloseTo(theory, withinPercentage(percent));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 0.5, 0.8})
    void packetsOfOneSizeWaitAsInAnMD1Queue(double rho) {
        PacketRecording run = link(fifo(10_000), 2000)
                .flow(0, POISSON, 1000 * rho, sizes(1000), 0, 1)
                .run();
        double wait = 1e-3 * rho / (2 * (1 - rho));
        var flow = run.flows().get(0);
        near(flow.meanDelay() - 1e-3, wait, 2);
        // Takács's formula gives the wait's second moment.
        near(flow.delayStd(), Math.sqrt(wait * wait + 1e-6 * rho / (3 * (1 - rho))), 3);
        near(run.queues().get(0).utilisation(), rho, 0.5);
        // Little's law.
        near(run.queues().get(0).meanOccupancy(), 1000 * rho * (wait + 1e-3), 2);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.4, 0.7})
    void mixedSizesWaitAsPollaczekAndKhinchineSay(double rho) {
        var sizes = new PacketTraffic.PacketSizes(new int[] {200, 1000, 6000}, new double[] {0.5, 0.42, 0.08});
        double secondMoment = 0.5 * 0.2e-3 * 0.2e-3 + 0.42 * 1e-3 * 1e-3 + 0.08 * 6e-3 * 6e-3;
        var flow = link(fifo(10_000), 3000)
                .flow(0, POISSON, 1000 * rho, sizes, 0, 1)
                .run()
                .flows()
                .get(0);
        near((double) flow.deliveredBits() / (double) flow.delivered(), 1000, 0.5);
        near(flow.meanDelay() - 1e-3, 1000 * rho * secondMoment / (2 * (1 - rho)), 2);
    }

    @ParameterizedTest
    @CsvSource({"0.5, 1", "0.8, 2", "0.9, 5", "1.2, 8"})
    void aFiniteBufferLosesWhatAnMD1KQueueDoes(double rho, int packets) {
        var inBits = new PortKind(
                PortKind.Discipline.FIFO, new long[] {1000L * packets + 999}, true, false, new double[0], 0);
        for (PortKind port : List.of(fifo(packets), inBits)) {
            PacketRecording run = link(port, 1000)
                    .flow(0, POISSON, 1000 * rho, sizes(1000), 0, 1)
                    .run();
            near(run.flows().get(0).lossRatio(), lossOfMD1K(rho, packets), 2);
            assertThat(run.queues().get(0).peakOccupancy()).isEqualTo(packets);
        }
    }

    /** From the chain of the packets that a departure leaves behind. K counts the one in service. */
    private static double lossOfMD1K(double rho, int k) {
        double[] arrivals = new double[k];
        arrivals[0] = Math.exp(-rho);
        for (int n = 1; n < k; n++) {
            arrivals[n] = arrivals[n - 1] * rho / n;
        }
        double[] left = new double[k];
        left[0] = 1;
        for (int n = 0; n + 1 < k; n++) {
            double rest = left[n] - left[0] * arrivals[n];
            for (int i = 1; i <= n; i++) {
                rest -= left[i] * arrivals[n - i + 1];
            }
            left[n + 1] = rest / arrivals[0];
        }
        return 1 - 1 / (1 / Arrays.stream(left).sum() + rho);
    }

    @Test
    void classesWaitAsCobhamSaysOfPriorityWithoutPreemption() {
        int[] bits = {500, 1000, 4000};
        double[] perSecond = {400, 250, 75};
        PacketSpecs specs = link(port(PortKind.Discipline.PRIORITY, 10_000, 1, 1, 1), 4000);
        double residual = 0;
        for (int c = 0; c < 3; c++) {
            specs.flow(c, POISSON, perSecond[c], sizes(bits[c]), 0, 1);
            residual += perSecond[c] * Math.pow(bits[c] / RATE, 2) / 2;
        }
        double ahead = 0;
        for (var flow : specs.run().flows()) {
            double service = bits[flow.flow()] / RATE;
            double withOwn = ahead + perSecond[flow.flow()] * service;
            near(flow.meanDelay() - service, residual / ((1 - ahead) * (1 - withOwn)), 2);
            ahead = withOwn;
        }
    }

    /** The classes have packets of 500, 1,000 and 4,000 bits, and weights of 60, 30 and 10. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        VIRTUAL_CLOCK | 2.0 2.0 2.0 | 0.6 0.3 0.1
        WFQ           | 2.0 2.0 2.0 | 0.6 0.3 0.1
        DRR           | 2.0 2.0 2.0 | 0.6 0.3 0.1
        VIRTUAL_CLOCK | 0.2 2.0 2.0 | 0.2 0.6 0.2
        WFQ           | 0.2 2.0 2.0 | 0.2 0.6 0.2
        DRR           | 0.2 2.0 2.0 | 0.2 0.6 0.2
        PRIORITY      | 2.0 2.0 2.0 | 1.0 0.0 0.0
        PRIORITY      | 0.3 0.5 2.0 | 0.3 0.5 0.2
        """)
    void anOverloadedLinkIsSharedAsItsSchedulerSays(PortKind.Discipline scheduler, String offered, String expected) {
        PacketSpecs specs = link(port(scheduler, 100, 60, 30, 10), 200);
        int[] bits = {500, 1000, 4000};
        for (int c = 0; c < 3; c++) {
            specs.flow(c, POISSON, numbers(offered)[c] * RATE / bits[c], sizes(bits[c]), 0, 1);
        }
        assertThat(shares(specs)).containsExactly(numbers(expected), within(0.004));
    }

    @Test
    void anOverloadedFifoLinkIsSharedAsItIsOffered() {
        PacketSpecs specs =
                link(fifo(100), 200).flow(0, POISSON, 500, sizes(1000), 0, 1).flow(1, POISSON, 1500, sizes(1000), 0, 1);
        assertThat(shares(specs)).containsExactly(new double[] {0.25, 0.75}, within(0.004));
    }

    private static double[] shares(PacketSpecs specs) {
        return specs.run().flows().stream()
                .mapToDouble(flow -> (double) flow.deliveredBits() / (200 * RATE))
                .toArray();
    }

    private static double[] numbers(String words) {
        return Arrays.stream(words.split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
