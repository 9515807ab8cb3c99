package io.netloom.model.packet.transfers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.TransferTraffic;
import io.netloom.schemas.spec.TransferTraffic.TcpSettings;
import io.netloom.schemas.spec.TransferTraffic.TransferSizes;
import io.netloom.schemas.spec.TransferTraffic.TransportKind;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TransferSourceTest {
    private static final TcpSettings TCP = new TcpSettings(TransportKind.NEWRENO, 1460, 10, 0.2, 2);
    private static final TransferSizes TABLE =
            TransferSizes.table(new double[] {100, 1100, 1100, 101_100}, new double[] {10, 50, 70, 100});

    static Stream<TransferSizes> sizes() {
        return Stream.of(
                TransferSizes.always(1),
                TransferSizes.always(1461),
                TABLE,
                TransferSizes.pareto(0.5, 100, 1e5),
                TransferSizes.pareto(1, 1000, 1e5),
                TransferSizes.pareto(2.5, 1000, 1e6));
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void aFlowOffersItsMeanRateWithItsHeaders(TransferSizes sizes) {
        TransferSource source =
                TransferSource.all(new TransferTraffic(TCP, sizes, 1), new double[] {1e6}, 1, new SplitMix(1))[0];
        double bits = 0;
        for (int transfer = 0; transfer < 300_000; transfer++) {
            long bytes = source.take();
            bits += 8 * ((double) bytes + 40 * Math.ceil((double) bytes / 1460));
        }

        assertThat(bits / Ticks.seconds((double) source.due())).isCloseTo(1e6, withinPercentage(1.5));
    }

    @ParameterizedTest
    @CsvSource({"0, 100", "0.0625, 100", "0.25, 475", "0.5, 1100", "0.625, 1100", "0.875, 59434"})
    void aTableIsLinearBetweenItsPoints(double share, long bytes) {
        assertThat(new SizeDistribution(TABLE).quantile(share)).isEqualTo(bytes);
    }

    /** With shape 1, the share below x is (1 - min / x) / (1 - min / max). */
    @Test
    void aParetoDistributionKeepsToItsBounds() {
        var pareto = new SizeDistribution(TransferSizes.pareto(1, 1000, 5000));

        assertThat(pareto.quantile(0)).isEqualTo(1000);
        assertThat(pareto.quantile(0.5)).isEqualTo(1667);
        assertThat(pareto.quantile(Math.nextDown(1.0))).isEqualTo(5000);
    }

    @Test
    void aFlowWithNoRateStartsNothingUntilItGetsOne() {
        TransferSource source =
                TransferSource.all(new TransferTraffic(TCP, TABLE, 1), new double[] {0}, 1, new SplitMix(1))[0];
        assertThat(source.due()).isEqualTo(Ticks.NEVER);

        source.changeRate(Ticks.of(5), 1e9);
        assertThat(source.due()).isBetween(Ticks.of(5), Ticks.of(5.01));
    }
}
