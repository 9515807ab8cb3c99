package io.netloom.model.packet;

import static io.netloom.model.packet.PacketSpecs.POISSON;
import static io.netloom.model.packet.PacketSpecs.fifo;
import static io.netloom.model.packet.PacketSpecs.sizes;
import static io.netloom.model.packet.PacketSpecs.tcp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.netloom.schemas.spec.PortKind;
import io.netloom.schemas.spec.TransferTraffic.TcpSettings;
import io.netloom.schemas.spec.TransferTraffic.TransferSizes;
import io.netloom.schemas.spec.TransferTraffic.TransportKind;
import io.netloom.schemas.telemetry.EndedTransfers.TransferResult;
import io.netloom.schemas.telemetry.PacketStep;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** TCP over links. A full segment has 10,000 bits, and an acknowledgement 320. */
class TransfersOnPaperTest {
    private static final int MSS = 1210;

    private static TcpSettings settings(TransportKind kind, int window, int ackEvery) {
        return new TcpSettings(kind, MSS, window, 1, ackEvery);
    }

    /** One flow starts about 20 transfers, so far apart that each is alone. */
    private static PacketRecording alone(PacketSpecs links, TcpSettings settings, long bytes, int... path) {
        links.traffic = tcp(settings, TransferSizes.always((double) bytes), 1);
        links.step = 1e5;
        return links.flow(0, POISSON, 2e-4 * (double) (bytes + 40), sizes(8), path)
                .run();
    }

    /**
     * A segment takes 1 ms to send and 10 ms on the wire. The second lands at 12 ms, and its acknowledgement at 22.032. Four more
     * are sent from then on, of which the last lands 14 ms later.
     */
    @ParameterizedTest
    @EnumSource
    void sixSegmentsTakeTwoRounds(TransportKind kind) {
        PacketRecording run =
                alone(new PacketSpecs().edge(0, 1, 1e7, 0.01, fifo(64)), settings(kind, 2, 2), 6 * MSS, 0, 1);

        assertThat(run.transfers()).hasSizeGreaterThan(10).allSatisfy(row -> {
            assertThat(row.completionS()).isCloseTo(0.036032, within(1e-10));
            assertThat(row.deliveredBytes()).isEqualTo(6 * MSS);
        });
        int transfers = run.transfers().size();
        var flow = run.flows().get(0);
        assertThat(flow.offered())
                .as("with three acknowledgements")
                .isEqualTo(9L * transfers)
                .isEqualTo(flow.delivered());
        assertThat(flow.deliveredBits()).isEqualTo(60_000L * transfers);
        assertThat(flow.meanDelay())
                .as("of the segments alone")
                .isCloseTo((11 + 12 + 11 + 12 + 13 + 14) / 6e3f, within(1e-7f));
    }

    @Test
    void aTransferThatIsAloneAndLosesNothingHasASlowdownOfOne() {
        var random = new Random(1);
        for (int trial = 0; trial < 150; trial++) {
            var links = new PacketSpecs();
            int hops = 1 + random.nextInt(4);
            for (int hop = 0; hop < hops; hop++) {
                links.edge(hop, hop + 1, 1e8 * (1 + random.nextInt(10)), 1e-4 * random.nextInt(30), fifo(10_000));
            }
            int ackEvery = 1 + random.nextInt(3);
            var settings = settings(TransportKind.NEWRENO, ackEvery * (1 + random.nextInt(5)), ackEvery);
            long bytes = (long) Math.exp(random.nextDouble(14));

            assertThat(alone(
                                    links,
                                    settings,
                                    bytes,
                                    IntStream.rangeClosed(0, hops).toArray())
                            .transfers())
                    .as("trial %d", trial)
                    .isNotEmpty()
                    .allSatisfy(row -> assertThat(row.slowdown()).isEqualTo(1));
        }
    }

    /** Of three segments the buffer takes two, and nothing follows the third to show its loss. */
    @Test
    void aLostTailWaitsForTheTimer() {
        PacketRecording run = alone(
                new PacketSpecs().edge(0, 1, 1e7, 0.01, fifo(2)), settings(TransportKind.CUBIC, 4, 2), 3 * MSS, 0, 1);

        assertThat(run.transfers()).isNotEmpty().allSatisfy(row -> {
            assertThat(row.completionS()).isCloseTo(0.022032 + 1 + 0.011, within(1e-10));
            assertThat(row.slowdown()).isCloseTo(1.033032f / 0.013f, within(1e-3f));
            assertThat(List.of(row.retransmissions(), (long) row.timeouts())).containsOnly(1L);
        });
    }

    /** Two paths have the same delay, and one a hundredth of the other's rate. */
    @ParameterizedTest
    @CsvSource({"ecmp, false", "spray, true"})
    void sprayOverUnequalPathsSendsSegmentsAgainThoughNoneIsLost(String router, boolean again) {
        var diamond = new PacketSpecs()
                .edge(0, 1, 1e9, 1e-3, fifo(64))
                .edge(0, 2, 1e7, 1e-3, fifo(64))
                .edge(1, 3, 1e9, 1e-3, fifo(64))
                .edge(2, 3, 1e7, 1e-3, fifo(64));
        diamond.routers = List.of(router);
        PacketRecording run = alone(diamond, settings(TransportKind.NEWRENO, 10, 1), 10 * MSS, 0, 1, 3);

        assertThat(run.summary().dropped()).isZero();
        assertThat(run.transfers()).isNotEmpty().allSatisfy(row -> {
            assertThat(row.retransmissions() > 0).isEqualTo(again);
            assertThat(row.timeouts()).isZero();
        });
    }

    /**
     * The first segment of four finds nothing ahead of it, and the last three. The window of four doubles unless that one is
     * marked. If it is, three acknowledgements have made it seven, and alpha 15/16.
     */
    @ParameterizedTest
    @CsvSource({
        "DCTCP, 3, false, 3.71875",
        "DCTCP, 4, false, 8",
        "DCTCP, 30000, true, 3.71875",
        "DCTCP, 30001, true, 8",
        "NEWRENO, 1, false, 8",
        "CUBIC, 1, false, 8"
    })
    void aPortMarksADctcpSegmentThatFindsItsThresholdAheadOfIt(
            TransportKind kind, long ahead, boolean inBits, double window) {
        var link =
                new PacketSpecs().edge(0, 1, 1e7, 0.01, fifo(64).marking(new PortKind.MarkingThreshold(ahead, inBits)));
        link.traffic = tcp(settings(kind, 4, 1), TransferSizes.ENDLESS, 1);
        link.step = 0.001;
        link.steps = 30;

        PacketRecording run = link.flow(0, POISSON, 1, sizes(8), 0, 1).run();

        PacketStep.TrackedConnections last = run.steps().get(29).connections();
        assertThat(last.window()).containsExactly(Math.round(window * MSS));
        assertThat(last.openTransfers()).containsExactly(1);
        assertThat(last.rtt()[0])
                .as("an eighth of the way from an empty round trip to the first sample")
                .isCloseTo(0.020064f + 0.000968f / 8, within(1e-7f));
        assertThat(run.transfers()).singleElement().satisfies(row -> {
            assertThat(row.bytes()).isEqualTo(-1);
            assertThat(row.deliveredBytes()).isEqualTo(4 * MSS);
            assertThat(row.completionS()).isNaN();
        });
    }

    @Test
    void aTransferOutlivesAFailureOfItsOnlyPath() {
        var link = new PacketSpecs().edge(0, 1, 1e7, 0.01, fifo(64));
        link.traffic = tcp(settings(TransportKind.NEWRENO, 4, 1), TransferSizes.ENDLESS, 1);
        link.step = 0.1;
        link.steps = 50;
        link.events = List.of(PacketSpecs.failure(0, 25, 0, 1));

        PacketRecording run = link.flow(0, POISSON, 1, sizes(8), 0, 1).run();

        // It starts within the first step, and tries again after 1 s and after 2 s more.
        assertThat(Arrays.copyOf(run.series(PacketStep::delivered), 30)).containsOnly(0);
        assertThat(run.series(PacketStep::delivered)[31]).isPositive();
        assertThat(run.transfers())
                .singleElement()
                .extracting(TransferResult::timeouts)
                .isEqualTo(2);
    }
}
