package io.netloom.model.packet.sources;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.PacketTraffic;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrawsTest {
    private static final int DRAWS = 2_000_000;

    private static void likely(long found, double chance) {
        assertThat((double) found).isCloseTo(DRAWS * chance, within(4 * Math.sqrt(DRAWS * chance * (1 - chance))));
    }

    @Test
    void exponentialDrawsHaveTheRightTailEverywhere() {
        var random = new SplitMix(1);
        double[] draws = DoubleStream.generate(() -> Ziggurat.exponential(random))
                .limit(DRAWS)
                .toArray();
        for (double x : new double[] {0.001, 0.03, 0.06, 0.5, 1, 3, 7, 7.7, 10}) {
            likely(Arrays.stream(draws).filter(draw -> draw > x).count(), Math.exp(-x));
        }
    }

    @Test
    void sizesAreDrawnByTheirShares() {
        double[] shares = {0.5, 0.001, 0, 0.2, 0.299};
        var sizes = new SizeDraw(new PacketTraffic.PacketSizes(new int[] {1, 2, 3, 4, 5}, shares));
        var random = new SplitMix(2);
        long[] counts = new long[shares.length];
        for (int draw = 0; draw < DRAWS; draw++) {
            counts[sizes.next(random) - 1]++;
        }
        IntStream.range(0, shares.length).forEach(size -> likely(counts[size], shares[size]));
    }

    @Test
    void anOnOffSourceSendsOnlyWhileOnAndHasItsMeanPeriods() {
        var sizes = new PacketTraffic.PacketSizes(new int[] {1000}, new double[] {1});
        var timing = new PacketTraffic.Timing(PacketTraffic.TimingKind.ON_OFF, 0.005, 0.02);
        var source =
                new PacketSource(new FlowTraffic(0, timing, sizes, null, 1e6), new SizeDraw(sizes), 1, new SplitMix(3));
        double[] seconds = new double[2];
        long[] packets = new long[2];
        long periods = 0;
        for (long now = 0; periods < 200_000; ) {
            int state = source.state();
            seconds[state] += Ticks.seconds((double) (source.due() - now));
            now = source.due();
            int bits = source.take();
            packets[state] += bits / 1000;
            periods += bits == 0 ? 1 : 0;
        }
        assertThat(packets[0]).isZero();
        assertThat((double) packets[1] / seconds[1]).isCloseTo(5000, withinPercentage(1));
        assertThat(seconds[0] / 100_000).isCloseTo(0.02, withinPercentage(1));
        assertThat(seconds[1] / 100_000).isCloseTo(0.005, withinPercentage(1));
    }

    /** A packet is due every 1,000 ticks, then none, and then one every 4,000. What was left of a gap is left of the next. */
    @Test
    void aConstantFlowKeepsItsPhaseWhenItsRateChanges() {
        var sizes = new PacketTraffic.PacketSizes(new int[] {1000}, new double[] {1});
        var timing = new PacketTraffic.Timing(PacketTraffic.TimingKind.CONSTANT, 0, 0);
        double rate = Ticks.PER_SECOND;
        var source = new PacketSource(
                new FlowTraffic(0, timing, sizes, null, rate), new SizeDraw(sizes), 1, new SplitMix(3));
        long first = source.due();
        source.take();

        source.changeRate(first + 750, 0);
        assertThat(source.due()).isEqualTo(Ticks.NEVER);

        source.changeRate(50_000, rate / 4);
        assertThat(source.due()).isBetween(51_000L, 51_004L);
        long resumed = source.due();
        assertThat(source.take()).isEqualTo(1000);
        assertThat(source.due()).isBetween(resumed + 3999, resumed + 4001);
    }
}
