package io.netloom.model.packet.tcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.schemas.spec.TransferTraffic.TcpSettings;
import io.netloom.schemas.spec.TransferTraffic.TransportKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A sender whose acknowledgements are written out by hand. A round trip takes 100 ms, so its first timeout is 300 ms. */
class WindowsOnPaperTest {
    private static final long MS = Ticks.of(1e-3);

    private final List<Long> sent = new ArrayList<>();
    private TcpSender sender;
    private long now;

    private List<Long> start(TransportKind kind, int window, int ackEvery) {
        sender = new TcpSender(
                new TcpSettings(kind, 1000, window, 0.2, ackEvery), 1000, 100 * MS, (at, segment) -> sent.add(segment));
        return answerTo(() -> sender.start(now));
    }

    private List<Long> answerTo(Runnable event) {
        sent.clear();
        event.run();
        return List.copyOf(sent);
    }

    private List<Long> ack(long... upTo) {
        return answerTo(() -> Arrays.stream(upTo).forEach(one -> sender.acknowledge(now, one, false)));
    }

    private List<Long> markedAck(long upTo) {
        return answerTo(() -> sender.acknowledge(now, upTo, true));
    }

    private List<Long> timeOut() {
        now = sender.deadline();
        return answerTo(() -> sender.timeOut(now));
    }

    @ParameterizedTest
    @EnumSource
    void slowStartSendsTwoSegmentsForEachThatIsAcknowledged(TransportKind kind) {
        assertThat(start(kind, 2, 2)).containsExactly(0L, 1L);
        assertThat(ack(2)).containsExactly(2L, 3L, 4L, 5L);
        assertThat(ack(3)).containsExactly(6L, 7L);
        assertThat(sender.window()).isEqualTo(5);

        // One acknowledgement for five segments counts for only two.
        assertThat(ack(8)).hasSize(7);
    }

    @ParameterizedTest
    @CsvSource({"NEWRENO, 5", "DCTCP, 5", "CUBIC, 7"})
    void oneLossIsMendedAfterThreeDuplicatesAndCutsTheWindowOnce(TransportKind kind, int cut) {
        start(kind, 10, 1);

        assertThat(ack(0)).containsExactly(10L);
        assertThat(ack(0)).containsExactly(11L);
        assertThat(ack(0)).containsExactly(0L);
        assertThat(sender.window()).isEqualTo(cut);

        // Of twelve segments eleven have left the network. With the one sent again, the new ones fill the window.
        assertThat(ack(0, 0, 0, 0, 0, 0, 0, 0)).hasSize(cut - 1).startsWith(12L);
        assertThat(ack(12)).containsExactly(11L + cut);
        assertThat(sender.window()).isEqualTo(cut);
        assertThat(sender.retransmissions()).isEqualTo(1);
    }

    @Test
    void newRenoThenGainsOneSegmentForEachWindow() {
        start(TransportKind.NEWRENO, 10, 1);
        ack(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 12);

        ack(13, 14, 15, 16);
        assertThat(sender.window()).isEqualTo(5);
        ack(17, 18, 19, 20, 21, 22);
        assertThat(sender.window()).isEqualTo(6);
        ack(23);
        assertThat(sender.window()).isEqualTo(7);
    }

    /** Segments 0, 3 and 6 are lost. */
    @ParameterizedTest
    @CsvSource({"NEWRENO, 5", "DCTCP, 5", "CUBIC, 7"})
    void severalLossesInAWindowTakeARoundTripEachAndCutItOnce(TransportKind kind, int cut) {
        start(kind, 10, 1);
        assertThat(ack(0, 0, 0, 0, 0, 0, 0, 0, 0)).startsWith(10L, 11L, 0L, 12L).endsWith(8L + cut);

        now = 100 * MS;
        assertThat(ack(3)).containsExactly(3L, 9L + cut);
        now = 200 * MS;
        assertThat(ack(6)).containsExactly(6L, 10L + cut);
        assertThat(sender.deadline() / MS)
                .as("only the first hole restarts the timer")
                .isEqualTo(400);

        ack(11 + cut);
        assertThat(sender.window())
                .as("with nothing in flight, a whole window would be a burst")
                .isEqualTo(2);
        ack(LongStream.range(12 + cut, 12 + cut + cut - 2).toArray());
        assertThat(sender.window()).isEqualTo(cut);
        assertThat(sender.retransmissions()).isEqualTo(3);
        assertThat(sender.timeouts()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"NEWRENO, 5", "DCTCP, 5", "CUBIC, 7"})
    void eachTimeoutDoublesTheNextAndOnlyTheFirstLowersTheThreshold(TransportKind kind, int threshold) {
        start(kind, 10, 1);

        for (long due : new long[] {300, 900, 2100}) {
            assertThat(timeOut()).containsExactly(0L);
            assertThat(now / MS).isEqualTo(due);
            assertThat(sender.window()).isEqualTo(1);
        }

        assertThat(ack(1)).containsExactly(1L, 2L);
        assertThat((sender.deadline() - now) / MS)
                .as("a segment that was sent again gives no sample")
                .isEqualTo(2400);
        ack(LongStream.range(2, threshold).toArray());
        assertThat(sender.window()).isEqualTo(threshold);
        ack(threshold);
        assertThat(sender.window()).isBetween(threshold + 0.0, threshold + 0.2);
        assertThat(sender.timeouts()).isEqualTo(3);
    }

    @Test
    void backingOffEndsAtAMinute() {
        start(TransportKind.NEWRENO, 1, 1);
        IntStream.range(0, 12).forEach(unused -> timeOut());

        assertThat(sender.deadline() - now).isEqualTo(60_000 * MS);
    }

    /** The variation goes from 50 to 57.5 ms, and the mean from 100 to 110. */
    @Test
    void aSampleMovesTheTimeoutAsRfc6298Says() {
        start(TransportKind.NEWRENO, 2, 1);
        now = 180 * MS;
        ack(1);

        assertThat(sender.smoothedRtt()).isEqualTo(110.0 * (double) MS);
        assertThat((sender.deadline() - now) / MS).isEqualTo(110 + 230);
    }

    @Test
    void duplicatesOfWhatATimeoutSentAgainAreNoNewLoss() {
        start(TransportKind.NEWRENO, 10, 1);
        timeOut();
        ack(4);

        assertThat(ack(4, 4, 4, 4)).isEmpty();
        assertThat(sender.window()).isEqualTo(2);
    }

    /**
     * As when {@code spray} deals every other segment to a slower path. Nothing is lost, but recovery takes each late one for a
     * hole: 0, 2, 4, 6, and 8, which went out on the first duplicate.
     */
    @ParameterizedTest
    @CsvSource({
        "NEWRENO, 1 0 3 2 5 4 7 6, 0, 12",
        "NEWRENO, 1 3 0 2 5 7 4 6, 0, 12",
        "NEWRENO, 1 3 5 7 0 2 4 6, 5, 4",
        "DCTCP, 1 3 5 7 0 2 4 6, 5, 4",
        "CUBIC, 1 3 5 7 0 2 4 6, 5, 5.6"
    })
    void reorderingCountsAsALossOnlyOnceThreeSegmentsOvertake(
            TransportKind kind, String order, int needless, double window) {
        start(kind, 8, 1);
        var receiver = new TcpReceiver(new TcpSettings(kind, 1000, 8, 0.2, 1), 1000, sender::acknowledge);

        Pattern.compile(" ")
                .splitAsStream(order)
                .forEach(segment -> receiver.receive(now, Long.parseLong(segment), false));

        assertThat(receiver.inOrder()).isEqualTo(8);
        assertThat(sender.retransmissions()).isEqualTo(needless);
        assertThat(sender.window()).isCloseTo(window, within(1e-9));
    }

    @Test
    void marksCutDctcpsWindowOnceInARoundTrip() {
        start(TransportKind.DCTCP, 16, 1);
        ack(1);

        // The first acknowledgement ended a count with no mark, which left alpha at 15/16.
        assertThat(markedAck(2)).isEmpty();
        assertThat(sender.window()).isEqualTo(17 * (1 - 15 / 32.0));
        LongStream.rangeClosed(3, 18).forEach(this::markedAck);
        assertThat(sender.window()).isEqualTo(17 * (1 - 15 / 32.0));

        // Segment 18 is the first that was sent after the cut. All of the second count were marked.
        markedAck(19);
        assertThat(sender.window()).isEqualTo(17 * (1 - 15 / 32.0) * (1 - 241 / 512.0));
        assertThat(sender.retransmissions()).isZero();
    }
}
