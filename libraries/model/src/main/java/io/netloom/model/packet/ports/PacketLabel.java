package io.netloom.model.packet.ports;

/** A packet's size, hops so far, class, ECN bits, flow and route in one word. */
public final class PacketLabel {
    static final int MOST_BITS = (1 << 24) - 1;
    public static final int MOST_HOPS = 255;

    /** Set in the label of a packet that ports may mark. */
    public static final long ECN_CAPABLE = 1L << 36;

    /** Set by a congested port, and in an acknowledgement that echoes this. */
    public static final long MARKED = 1L << 37;

    private PacketLabel() {}

    public static long of(int flow, int trafficClass, int bits) {
        return (long) flow << 40 | (long) trafficClass << 32 | bits;
    }

    public static int bits(long label) {
        return (int) label & MOST_BITS;
    }

    public static int hops(long label) {
        return (int) label >>> 24;
    }

    static int trafficClass(long label) {
        return (int) (label >>> 32) & 0xf;
    }

    public static int flow(long label) {
        return (char) (label >>> 40);
    }

    /** What a router that deals packets out has noted on it. */
    public static int route(long label) {
        return (int) (label >>> 56);
    }

    static long withRoute(long label, int route) {
        return (label << 8 >>> 8) | (long) route << 56;
    }

    static long afterHop(long label) {
        return label + (1 << 24);
    }
}
