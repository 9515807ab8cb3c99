package io.netloom.model.packet.ports;

import static io.netloom.model.packet.ports.PacketPool.NONE;

/** Packets of a pool, in the order in which they came. A packet is in at most one line. */
final class PacketLine {
    private final PacketPool pool;
    private int first = NONE;
    private int last;

    PacketLine(PacketPool pool) {
        this.pool = pool;
    }

    boolean isEmpty() {
        return first == NONE;
    }

    /** The oldest, or {@link PacketPool#NONE}. */
    int first() {
        return first;
    }

    long firstStamp() {
        return pool.stamp(first);
    }

    int firstBits() {
        return pool.bits(first);
    }

    /** Of a line that is not empty. */
    boolean hasOnlyOne() {
        return first == last;
    }

    void add(int packet, long stamp) {
        pool.restamp(packet, stamp);
        pool.link(packet, NONE);
        if (first == NONE) {
            first = packet;
        } else {
            pool.link(last, packet);
        }
        last = packet;
    }

    int removeFirst() {
        int packet = first;
        first = pool.next(packet);
        return packet;
    }
}
