package io.netloom.model.packet.transfers;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.tcp.TcpReceiver;
import io.netloom.schemas.spec.TransferTraffic.TcpSettings;

/**
 * A path with nothing else on it and room for any window, over which acknowledgements return too.
 *
 * @param rates by hop, in bits a second
 * @param propagation of all hops together, in ticks
 */
public record IdlePath(double[] rates, long propagation) {
    /** What a handshake would measure, in ticks. */
    long emptyRoundTrip() {
        return 2 * ackTime();
    }

    /**
     * The ticks until the sink has all of a transfer that never leaves slow start. Each round's first segment waits for the
     * first acknowledgement of the round before. From one of those moments on, the slowest link never rests.
     */
    public long timeAlone(TcpSettings tcp, long bytes) {
        long segments = tcp.segments(bytes);
        int full = TcpSettings.packetBits(tcp.mss());
        int last = TcpSettings.packetBits(tcp.lastSegmentBytes(bytes));
        long end = 0;
        long roundStart = 0;
        for (long before = 0, round = tcp.initialWindow(); before < segments; before += round, round *= 2) {
            end = Math.max(end, roundStart + trainTime(segments - before - 1, full, last));
            roundStart += trainTime(Math.min(round, tcp.ackEvery()) - 1, full, full)
                    + (round < tcp.ackEvery() ? TcpReceiver.ackDelay(tcp) : 0)
                    + ackTime();
        }
        return end;
    }

    private long ackTime() {
        return trainTime(0, 0, TcpSettings.packetBits(0));
    }

    /** Of a packet with {@code lastBits} that follows so many others at once. */
    private long trainTime(long ahead, int bits, int lastBits) {
        long firstSent = 0;
        long slowest = 0;
        long lastSent = 0;
        for (double rate : rates) {
            long each = ticksToSend(bits, rate);
            firstSent += each;
            slowest = Math.max(slowest, each);
            long free = ahead == 0 ? 0 : firstSent + (ahead - 1) * slowest;
            lastSent = Math.max(lastSent, free) + ticksToSend(lastBits, rate);
        }
        return lastSent + propagation;
    }

    private static long ticksToSend(int bits, double rate) {
        return Ticks.toSend(bits, Ticks.PER_SECOND / rate);
    }
}
