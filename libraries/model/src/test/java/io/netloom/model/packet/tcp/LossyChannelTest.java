package io.netloom.model.packet.tcp;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.schemas.spec.TransferTraffic.TcpSettings;
import io.netloom.schemas.spec.TransferTraffic.TransportKind;
import java.util.BitSet;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Both ends over a channel that loses, repeats, reorders and marks what it carries, and is sometimes down. */
class LossyChannelTest {
    private record InFlight(long tick, int serial, Runnable arrival) {}

    private static final long MS = Ticks.of(1e-3);

    private final PriorityQueue<InFlight> channel =
            new PriorityQueue<>(Comparator.comparingLong(InFlight::tick).thenComparingInt(InFlight::serial));
    private final BitSet arrived = new BitSet();
    private Random random;
    private double loss;
    private int jitter;
    private int serial;
    private long now;
    private long sendings;
    private TcpSender sender;
    private TcpReceiver receiver;

    @ParameterizedTest
    @EnumSource
    void everyTransferEndsAndTheSinkClaimsExactlyWhatHasCome(TransportKind kind) {
        for (int seed = 0; seed < 150; seed++) {
            random = new Random(seed * 7919L);
            loss = new double[] {0, 0.01, 0.2}[random.nextInt(3)];
            jitter = new int[] {1, 3, 50}[random.nextInt(3)];
            int segments = 1 + random.nextInt(seed % 10 == 0 ? 5000 : 200);

            transfer(new TcpSettings(kind, 1000, 1 + random.nextInt(12), 0.05, 1 + random.nextInt(3)), segments);

            assertThat(sender.isDone()).as("seed %d", seed).isTrue();
            assertThat(arrived.cardinality()).isEqualTo(segments).isEqualTo(arrived.length());
            assertThat(sendings).isEqualTo(segments + sender.retransmissions());
            assertThat(sender.deadline()).isEqualTo(Ticks.NEVER);
        }
    }

    private void transfer(TcpSettings settings, int segments) {
        channel.clear();
        arrived.clear();
        now = 0;
        sendings = 0;
        receiver = new TcpReceiver(
                settings, segments, (at, upTo, marked) -> carry(() -> sender.acknowledge(now, upTo, marked)));
        sender = new TcpSender(settings, segments, 20 * MS, (at, segment) -> {
            sendings++;
            carry(() -> arrive(segment));
        });
        sender.start(now);
        for (int event = 0; event < 1_000_000 && !sender.isDone(); event++) {
            long landing = channel.isEmpty() ? Ticks.NEVER : channel.element().tick;
            now = Math.min(landing, Math.min(sender.deadline(), receiver.deadline()));
            assertThat(now).as("something is yet to happen").isLessThan(Ticks.NEVER);
            if (now == landing) {
                channel.remove().arrival.run();
            } else if (now == receiver.deadline()) {
                receiver.acknowledge(now);
            } else {
                sender.timeOut(now);
            }
        }
    }

    private void arrive(long segment) {
        arrived.set((int) segment);
        receiver.receive(now, segment, sender.usesEcn() && random.nextInt(20) == 0);
        assertThat(receiver.inOrder()).isEqualTo(arrived.nextClearBit(0));
    }

    private void carry(Runnable arrival) {
        boolean down = loss > 0 && now / (70 * MS) % 7 == 3;
        int copies = down || random.nextDouble() < loss ? 0 : random.nextInt(50) == 0 ? 2 : 1;
        for (int copy = 0; copy < copies; copy++) {
            channel.add(new InFlight(now + (10 + random.nextInt(jitter)) * MS, serial++, arrival));
        }
    }
}
