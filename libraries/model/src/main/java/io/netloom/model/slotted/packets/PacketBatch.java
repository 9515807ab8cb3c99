package io.netloom.model.slotted.packets;

import io.netloom.model.routing.Dealer;

/**
 * Packets that are next to each other and alike in every way, in two words. The <em>label</em> holds their number, their
 * flow, and their {@link Dealer lane} with the port that they wait for or travel on. The <em>journey</em> holds the step at
 * which they were offered, and the hops and link latency since. The number is in the lowest bits, so
 * subtracting from a label takes packets away.
 */
public final class PacketBatch {
    /** The most steps that a journey can count, leaving room for a last link of the longest latency. */
    public static final int MOST_STEPS = 2_000_000;

    private static final int BITS = 21;
    private static final int MASK = (1 << BITS) - 1;

    private PacketBatch() {}

    public static long label(int port, int flow, int packets) {
        return inLane(Dealer.lane(port, 0), flow, packets);
    }

    public static long inLane(int lane, int flow, int packets) {
        return ((long) lane << 32) | (flow << 16) | packets;
    }

    public static int lane(long label) {
        return (int) (label >> 32);
    }

    public static int port(long label) {
        return Dealer.port(lane(label));
    }

    public static int flow(long label) {
        return (int) label >>> 16;
    }

    public static int packets(long label) {
        return (char) label;
    }

    static long journey(int offeredAt) {
        return offeredAt;
    }

    static long afterHop(long journey, int latency) {
        return journey + (1L << BITS) + ((long) latency << (2 * BITS));
    }

    static int offeredAt(long journey) {
        return (int) journey & MASK;
    }

    public static int hops(long journey) {
        return (int) (journey >>> BITS) & MASK;
    }

    static int latency(long journey) {
        return (int) (journey >>> (2 * BITS));
    }
}
