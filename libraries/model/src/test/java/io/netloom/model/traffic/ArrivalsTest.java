package io.netloom.model.traffic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.EpisodeSpec.Traffic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArrivalsTest {
    private static final Traffic BURSTY = new Traffic("bursty", 0.02, 0.1, 8, 0);

    private static Arrivals arrivals(Traffic profile, int flows, double rate) {
        double[] mean = new double[flows];
        Arrays.fill(mean, rate);
        return new MarkovArrivals(Rates.of(profile, mean), flows, new SplitMix(5));
    }

    private static long[] draw(Arrivals arrivals, int flows, int steps) {
        long[] offers = new long[flows];
        LongStream.Builder all = LongStream.builder();
        for (int step = 0; step < steps; step++) {
            Arrays.stream(offers, 0, arrivals.next(offers)).forEach(all);
        }
        return all.build().toArray();
    }

    @Test
    void theGeneratorIsSplitMix64() {
        SplitMix ours = new SplitMix(42);
        assertThat(LongStream.generate(ours::nextLong).limit(5).toArray())
                .containsExactly(new SplittableRandom(42).longs(5).toArray());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 3, 40, 1000})
    void countsHaveThePoissonMeanAndVariance(double rate) {
        long[] offers = draw(arrivals(new Traffic("poisson", 0, 1, 1, 0), 1, rate), 1, 50_000);
        assertThat(Arrays.stream(offers).mapToInt(Arrivals::state).sum()).isZero();
        assertThat(Arrays.stream(offers).mapToInt(Arrivals::packets).average().orElseThrow())
                .isCloseTo(rate, within(4 * Math.sqrt(rate / 50_000)));
        assertThat(Arrays.stream(offers)
                        .mapToDouble(o -> Math.pow(Arrivals.packets(o) - rate, 2))
                        .average()
                        .orElseThrow())
                .isCloseTo(rate, withinPercentage(4));
    }

    @Test
    void burstsLastTenStepsAndOfferEightTimesAsMuch() {
        long[] offers = draw(arrivals(BURSTY, 1, 13), 1, 400_000);
        double[] steps = new double[2];
        double[] packets = new double[2];
        int bursts = 0;
        for (int step = 1; step < offers.length; step++) {
            int state = Arrivals.state(offers[step]);
            steps[state]++;
            packets[state] += Arrivals.packets(offers[step]);
            bursts += state > Arrivals.state(offers[step - 1]) ? 1 : 0;
        }
        assertThat(steps[0] / bursts).isCloseTo(50, withinPercentage(4));
        assertThat(steps[1] / bursts).isCloseTo(10, withinPercentage(4));
        assertThat(packets[0] / steps[0]).isCloseTo(6, withinPercentage(1));
        assertThat(packets[1] / steps[1]).isCloseTo(48, withinPercentage(1));
    }

    @Test
    void flowsStartInTheStationaryDistribution() {
        long[] first = draw(arrivals(BURSTY, 30_000, 1), 30_000, 1);
        assertThat(Arrays.stream(first).mapToInt(Arrivals::state).sum()).isCloseTo(5000, within(250));
    }

    @ParameterizedTest
    @ValueSource(ints = {599, 600})
    void aTapeGivesTheSameArrivalsAgainWhetherOrNotTheyFit(int limit) {
        List<Arrivals> drawn = new ArrayList<>();
        Supplier<Arrivals> tape = new ArrivalTape(
                () -> {
                    drawn.add(arrivals(BURSTY, 5, 2));
                    return drawn.get(drawn.size() - 1);
                },
                limit);
        long[] first = draw(tape.get(), 5, 100);
        assertThat(draw(tape.get(), 5, 100)).hasSize(500).isEqualTo(first);
        assertThat(drawn).hasSize(limit == 600 ? 1 : 2);
    }
}
