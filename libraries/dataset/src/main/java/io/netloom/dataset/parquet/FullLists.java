package io.netloom.dataset.parquet;

import java.util.Arrays;

/** The usual page of a list column, with no null and no empty list. Its levels are read by the run, not one by one. */
final class FullLists {
    private final byte[] bytes;
    private int at;

    private FullLists(byte[] bytes, int at) {
        this.bytes = bytes;
        this.at = at;
    }

    /** Whether the definition levels from {@code from} on are a single run of {@code valueLevel}. */
    static boolean allPresent(byte[] page, int from, int valueLevel, int count) {
        FullLists levels = new FullLists(page, from);
        int header = levels.header();
        return (header & 1) == 0 && (header >>> 1) >= count && page[levels.at] == valueLevel;
    }

    /** The places of the zeros among repetition levels of one bit each. */
    static int[] starts(byte[] page, int from, int to, int count) {
        FullLists levels = new FullLists(page, from);
        int[] starts = new int[1024];
        int found = 0;
        for (int done = 0; done < count; ) {
            if (levels.at >= to) {
                throw new IllegalArgumentException("a page ends after " + done + " of its " + count + " values");
            }
            int header = levels.header();
            boolean packed = (header & 1) == 1;
            int end = done + (int) Math.min(count - done, (packed ? 8L : 1L) * (header >>> 1));
            int first = page[levels.at];
            if (packed || first == 0) {
                if (starts.length - found < end - done) {
                    starts = Arrays.copyOf(starts, 2 * (found + end - done));
                }
                for (int i = 0; i < end - done; i++) {
                    starts[found] = done + i;
                    found += packed ? ~(page[levels.at + (i >> 3)] >> (i & 7)) & 1 : 1;
                }
            }
            levels.at += packed ? header >>> 1 : 1;
            done = end;
        }
        return Arrays.copyOf(starts, found);
    }

    private int header() {
        int header = 0;
        int shift = 0;
        do {
            header |= (bytes[at] & 0x7f) << shift;
            shift += 7;
        } while (bytes[at++] < 0);
        return header;
    }
}
