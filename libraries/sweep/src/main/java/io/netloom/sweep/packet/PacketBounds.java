package io.netloom.sweep.packet;

/** The ranges of the packet engine's values, in seconds and bits. */
final class PacketBounds {
    static final double SHORTEST_TIME = 1e-9;
    static final int PACKET_BITS = Byte.SIZE * 2_000_000;
    static final int PACKET_SIZES = 2000;
    static final int BUFFER_PACKETS = 10_000_000;
    static final long BUFFER_BITS = Byte.SIZE * 1_000_000_000L;

    static final int HOSTS_PER_NODE = 1000;

    /** Also the most classes. */
    static final int QUEUES = 16;

    private PacketBounds() {}
}
