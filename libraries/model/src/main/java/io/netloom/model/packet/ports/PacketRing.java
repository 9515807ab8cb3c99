package io.netloom.model.packet.ports;

/**
 * Packets in order, four words each: a stamp whose meaning the owner gives, the {@link PacketLabel}, the tick of its
 * offer, and the ticks that it has spent on wires. Places count from the oldest.
 */
public final class PacketRing {
    private static final int WORDS = 4;

    /** 4 GB. */
    private static final int MOST_WORDS = 1 << 29;

    private long[] words = new long[4 * WORDS];
    private int first;
    private int size;

    public int size() {
        return size;
    }

    long stamp(int place) {
        return words[index(place)];
    }

    public long label(int place) {
        return words[index(place) + 1];
    }

    public long offeredAt(int place) {
        return words[index(place) + 2];
    }

    public long travelled(int place) {
        return words[index(place) + 3];
    }

    void restamp(int place, long stamp) {
        words[index(place)] = stamp;
    }

    void add(long stamp, long label, long offeredAt, long travelled) {
        if (size * WORDS == words.length) {
            grow();
        }
        int at = index(size++);
        long[] into = words;
        into[at] = stamp;
        into[at + 1] = label;
        into[at + 2] = offeredAt;
        into[at + 3] = travelled;
    }

    void removeFirst() {
        first = index(1);
        size--;
    }

    void clear() {
        size = 0;
    }

    private int index(int place) {
        return (first + place * WORDS) & (words.length - 1);
    }

    private void grow() {
        if (words.length == MOST_WORDS) {
            throw new ArithmeticException("one link has more than " + size + " packets, which is the limit");
        }
        long[] larger = new long[2 * words.length];
        System.arraycopy(words, first, larger, 0, words.length - first);
        System.arraycopy(words, 0, larger, words.length - first, first);
        words = larger;
        first = 0;
    }
}
