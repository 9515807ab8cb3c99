package io.netloom.model.slotted.packets;

import java.util.Arrays;

/** Counts packets by delay, in an open-addressed table: its size follows the distinct delays, however long they are. */
public final class DelayHistogram {
    private static final int COUNT_BITS = 42;
    private static final long COUNT_MASK = (1L << COUNT_BITS) - 1;

    /** A delay in the high bits and its count in the low ones. No delay is 0, so 0 is a free slot. */
    private long[] slots = new long[16];

    private int used;

    void add(int delay, long packets) {
        int at = delay & (slots.length - 1);
        if (delay(slots[at]) == delay) {
            slots[at] += packets;
        } else {
            probe(delay, packets);
        }
    }

    public void addAll(DelayHistogram other) {
        addAll(other.slots);
    }

    private void addAll(long[] entries) {
        for (long entry : entries) {
            if (entry != 0) {
                add(delay(entry), count(entry));
            }
        }
    }

    private void probe(int delay, long packets) {
        int at = delay & (slots.length - 1);
        while (slots[at] != 0 && delay(slots[at]) != delay) {
            at = (at + 1) & (slots.length - 1);
        }
        if (slots[at] == 0) {
            slots[at] = (long) delay << COUNT_BITS;
            used++;
        }
        slots[at] += packets;
        if (2 * used > slots.length) {
            long[] old = slots;
            slots = new long[2 * old.length];
            used = 0;
            addAll(old);
        }
    }

    private static int delay(long entry) {
        return (int) (entry >>> COUNT_BITS);
    }

    private static long count(long entry) {
        return entry & COUNT_MASK;
    }

    public Distribution distribution() {
        long[] entries = new long[used];
        long packets = 0;
        int filled = 0;
        for (long entry : slots) {
            if (entry != 0) {
                entries[filled++] = entry;
                packets += count(entry);
            }
        }
        Arrays.sort(entries);
        return new Distribution(entries, packets);
    }

    /** The delays in order. With no packets, its deviation and percentiles are NaN. */
    public static final class Distribution {
        private final long[] entries;
        private final long packets;

        private Distribution(long[] entries, long packets) {
            this.entries = entries;
            this.packets = packets;
        }

        public int max() {
            return packets == 0 ? 0 : delay(entries[entries.length - 1]);
        }

        /** The deviation around a mean, dividing by n. */
        public float deviation(double mean) {
            double squares = 0;
            for (long entry : entries) {
                double gap = delay(entry) - mean;
                squares += gap * gap * (double) count(entry);
            }
            return packets == 0 ? Float.NaN : (float) StrictMath.sqrt(squares / (double) packets);
        }

        /** Interpolates linearly between the two nearest ranks. */
        public float percentile(int percent) {
            if (packets == 0) {
                return Float.NaN;
            }
            long hundredths = (packets - 1) * percent;
            int below = atRank(hundredths / 100);
            return (float) (below + (atRank(hundredths / 100 + 1) - below) * (double) (hundredths % 100) / 100);
        }

        private int atRank(long rank) {
            long passed = 0;
            for (long entry : entries) {
                passed += count(entry);
                if (passed > rank) {
                    return delay(entry);
                }
            }
            return max();
        }
    }
}
