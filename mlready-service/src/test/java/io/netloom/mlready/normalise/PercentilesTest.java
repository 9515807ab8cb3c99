package io.netloom.mlready.normalise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PercentilesTest {
    private static final double[] PERCENTS = {0, 5, 33.3, 50, 95, 100};

    static Stream<Function<Random, Double>> distributions() {
        return Stream.of(
                Random::nextGaussian,
                random -> (double) random.nextInt(3),
                random -> random.nextInt(10) == 0 ? random.nextGaussian() : random.nextBoolean() ? 0.0 : -0.0,
                random -> random.nextInt(1000) == 0 ? -1e300 : 1 + (random.nextInt(4) * Math.ulp(1.0)),
                random -> random.nextInt(5) == 0
                        ? Double.NaN
                        : Math.scalb(random.nextGaussian(), random.nextInt(1800) - 900),
                random -> random.nextInt(9) == 0 ? Double.NEGATIVE_INFINITY : random.nextDouble());
    }

    @ParameterizedTest
    @MethodSource("distributions")
    void areThoseOfASortInAtMostFourPasses(Function<Random, Double> distribution) throws IOException {
        var random = new Random(1);
        for (int count : new int[] {7, 400_000}) {
            double[] values = DoubleStream.generate(() -> distribution.apply(random))
                    .limit(count)
                    .toArray();
            double[] sorted =
                    Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
            var passes = new AtomicInteger();

            double[] found = Percentiles.of(
                    reader -> {
                        passes.incrementAndGet();
                        reader.accept(values);
                    },
                    Moments.of(values),
                    PERCENTS);

            for (int i = 0; i < PERCENTS.length; i++) {
                double place = (sorted.length - 1) * (PERCENTS[i] / 100);
                double below = sorted[(int) place];
                double above = sorted[(int) Math.ceil(place)];
                double rounding = 2 * Math.ulp(Math.max(Math.abs(below), Math.abs(above)));
                assertThat(found[i]).isCloseTo(below + ((above - below) * (place % 1)), within(rounding));
            }
            assertThat(passes.get()).isLessThanOrEqualTo(4);
        }
    }
}
