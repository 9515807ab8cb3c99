package io.netloom.console.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChartSeriesTest {

    @Test
    void aPointWeighsDelayByDeliveriesAndLossByOffers() {
        var series = new ChartSeries(401, null);
        series.add("ecmp", 0, 10, 1, 0, 10, 0);
        series.add("ecmp", 1, 0, 0, 2, Float.NaN, 0);
        assertThat(series.drain()).isEmpty();
        series.add("ecmp", 2, 6, 8, 2, 1, 0);

        assertThat(series.drain()).containsExactly(new ChartSeries.Point("ecmp", 0, 3, 0.25f, 2, null));
    }

    @Test
    void aLongEpisodeHasAtMostTwoHundredPointsAndEndsWithAShortOne() {
        var series = new ChartSeries(999_999, null);
        IntStream.range(0, 999_999).forEach(step -> series.add("ecmp", step, 0, 0, 0, Float.NaN, 0));

        assertThat(series.drain())
                .hasSize(200)
                .last()
                .isEqualTo(new ChartSeries.Point("ecmp", 995_000, 0, 0, Float.NaN, null));
    }
}
