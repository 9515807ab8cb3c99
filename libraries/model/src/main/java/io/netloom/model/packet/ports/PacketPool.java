package io.netloom.model.packet.ports;

import io.netloom.model.packet.clock.Ticks;
import java.util.Arrays;

/**
 * All packets in flight. A packet is the number of a slot, which it keeps for life, so a hop copies nothing. The slot that
 * was freed last is used first, which keeps the slots in use in the processor's cache.
 */
public final class PacketPool {
    /** Ends every list. Its stamp is {@link Ticks#NEVER}. */
    static final int NONE = 0;

    private static final int STAMP = 0;
    private static final int LABEL = 1;
    private static final int OFFERED_AT = 2;
    private static final int TRAVELLED = 3;
    private static final int WORDS = 4;

    /** They take 4.5 GB. */
    private static final int MOST_SLOTS = 1 << 27;

    private long[] words = {Ticks.NEVER, 0, 0, 0};
    private int[] next = {NONE};
    private int free = NONE;

    public int create(long label, long now) {
        if (free == NONE) {
            grow();
        }
        int packet = free;
        free = next[packet];
        words[WORDS * packet + LABEL] = label;
        words[WORDS * packet + OFFERED_AT] = now;
        words[WORDS * packet + TRAVELLED] = 0;
        return packet;
    }

    /** The packet must be in no list. */
    public void release(int packet) {
        next[packet] = free;
        free = packet;
    }

    /** See {@link PacketLabel}. */
    public long label(int packet) {
        return words[WORDS * packet + LABEL];
    }

    public void setRoute(int packet, int route) {
        words[WORDS * packet + LABEL] = PacketLabel.withRoute(label(packet), route);
    }

    void mark(int packet) {
        words[WORDS * packet + LABEL] |= PacketLabel.MARKED;
    }

    public long offeredAt(int packet) {
        return words[WORDS * packet + OFFERED_AT];
    }

    /** The ticks that it has spent on wires. */
    public long travelled(int packet) {
        return words[WORDS * packet + TRAVELLED];
    }

    int bits(int packet) {
        return PacketLabel.bits(label(packet));
    }

    void countHop(int packet, long delay) {
        words[WORDS * packet + LABEL] = PacketLabel.afterHop(label(packet));
        words[WORDS * packet + TRAVELLED] += delay;
    }

    /** The owner of the packet's list says what this means. */
    long stamp(int packet) {
        return words[WORDS * packet + STAMP];
    }

    void restamp(int packet, long stamp) {
        words[WORDS * packet + STAMP] = stamp;
    }

    /** The packet behind this one in its list. */
    int next(int packet) {
        return next[packet];
    }

    void link(int packet, int behind) {
        next[packet] = behind;
    }

    private void grow() {
        int slots = next.length;
        if (slots == MOST_SLOTS) {
            throw new ArithmeticException("more than " + (slots - 1) + " packets are in flight, which is the limit");
        }
        words = Arrays.copyOf(words, 2 * words.length);
        next = Arrays.copyOf(next, 2 * slots);
        for (int packet = 2 * slots - 1; packet >= slots; packet--) {
            release(packet);
        }
    }
}
