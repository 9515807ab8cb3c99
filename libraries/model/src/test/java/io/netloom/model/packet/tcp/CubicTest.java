package io.netloom.model.packet.tcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

/** After a loss at 100 segments the window is 70, and is back at 100 after the cube root of 30 / 0.4 seconds. */
class CubicTest {
    private static final double K = 4.2171633;

    private final Cubic cubic = new Cubic();
    private double now;

    /** Acknowledges one segment after another, a window of them in each round trip. */
    private double growUntil(double seconds, double from, double rtt) {
        double window = from;
        for (; now < seconds; now += rtt / window) {
            window = cubic.grow(window, 1, now, rtt);
        }
        return window;
    }

    @Test
    void anAcknowledgementMovesTheWindowTowardsWhereTheCurveWillBeInARoundTrip() {
        assertThat(cubic.afterLoss(100, 100)).isEqualTo(70);
        cubic.grow(70, 1, 0, 1);

        double inARoundTrip = 100 - 0.4 * Math.pow(K - 2, 3);
        assertThat(cubic.grow(80, 1, 1, 1)).isCloseTo(80 + (inARoundTrip - 80) / 80, within(1e-6));
        assertThat(cubic.grow(80, 1, 30, 1))
                .as("at most half a segment for each")
                .isEqualTo(80.5);
    }

    @Test
    void theWindowRisesToThePlateauRestsThereAndThenProbesFasterAndFaster() {
        double window = cubic.afterLoss(100, 100);

        for (double time : new double[] {1, 2, K, 6, 8, 10}) {
            window = growUntil(time, window, 0.2);
            assertThat(window).isCloseTo(100 + 0.4 * Math.pow(time - K, 3), withinPercentage(1));
        }
    }

    @Test
    void overShortRoundTripsItKeepsUpWithRenoAndNotWithItsCurve() {
        double window = growUntil(0.04, cubic.afterLoss(100, 100), 0.001);
        assertThat(window).isCloseTo(70 + 40 * 9 / 17.0, within(0.1));

        // It has made up the loss after 30 * 17 / 9 round trips, and from then on gains a whole segment in each.
        assertThat(growUntil(0.1, window, 0.001)).isCloseTo(100 + 100 - 30 * 17 / 9.0, within(0.1));
    }

    @Test
    void aLossBelowThePlateauLowersItFurther() {
        cubic.afterLoss(100, 100);
        double window = cubic.afterLoss(80, 80);

        assertThat(growUntil(Math.cbrt((68 - 56) / 0.4), window, 0.2)).isCloseTo(68, within(0.1));
    }

    @Test
    void afterATimeoutTheCurveBeginsOnItsPlateau() {
        double threshold = cubic.afterTimeout(100, 100);

        assertThat(growUntil(5, threshold, 0.2)).isCloseTo(70 + 0.4 * 125, withinPercentage(1));
    }
}
