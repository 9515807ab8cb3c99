package io.netloom.model.packet.tcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DctcpTest {
    private final Dctcp dctcp = new Dctcp();
    private long acknowledged;

    /** With a window of eight, a count ends at each eighth acknowledgement. */
    private void roundTrip(int marks) {
        for (int segment = 0; segment < 8; segment++) {
            acknowledged++;
            dctcp.count(1, segment < marks, acknowledged, acknowledged + 7);
        }
    }

    private double alpha() {
        return 2 * (1 - dctcp.afterMark(1));
    }

    @Test
    void alphaStartsAtOneAndMovesASixteenthOfTheWayToEachRoundTripsShareOfMarks() {
        assertThat(alpha()).isEqualTo(1);
        dctcp.count(1, false, ++acknowledged, 8);
        assertThat(alpha()).isEqualTo(15 / 16.0);

        roundTrip(2);
        assertThat(alpha()).isEqualTo(225 / 256.0 + 0.25 / 16);

        IntStream.range(0, 200).forEach(unused -> roundTrip(2));
        assertThat(alpha()).isCloseTo(0.25, within(1e-5));
        assertThat(dctcp.afterMark(80)).isCloseTo(70, within(1e-3));
    }

    @Test
    void anAcknowledgementWeighsAsManySegmentsAsItCovers() {
        dctcp.count(1, true, 1, 8);
        dctcp.count(6, true, 7, 14);
        dctcp.count(2, false, 9, 16);

        assertThat(alpha()).isEqualTo(15 / 16.0 + 0.75 / 16);
    }
}
