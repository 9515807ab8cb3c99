package io.netloom.dataset.parquet;

import java.util.Arrays;

/**
 * Parquet's mix of runs and bit-packing, for dictionary ids. Ids come as little-endian 16-bit lanes and are handled four
 * to a word. Widths are rounded up to a power of two: zstd's entropy coder then sees whole symbols, which gives smaller
 * pages than tight packing does.
 */
final class HybridEncoder {
    /** One in each lane of a word. */
    private static final long LANES = 0x0001_0001_0001_0001L;

    private static final int GROUP_BYTES = 8 * Short.BYTES;
    /** Shorter runs are left to zstd, since a run's header would break up the bytes that it matches. */
    private static final int SHORTEST_RUN_BYTES = 64 * Short.BYTES;

    private HybridEncoder() {}

    static void encode(int[] ids, int count, int largest, Bytes out) {
        Bytes lanes = new Bytes();
        byte[] bytes = lanes.reserve((count * Short.BYTES) + GROUP_BYTES);
        for (int i = 0; i < count; i++) {
            Bytes.SHORT.set(bytes, i * Short.BYTES, (short) ids[i]);
        }
        lanes.size = count * Short.BYTES;
        encode(lanes, largest, out);
    }

    /** Writes the bit width and then the ids, none of which is above {@code largest}. */
    static void encode(Bytes ids, int largest, Bytes out) {
        int width = largest < 2 ? 1 : largest < 4 ? 2 : largest < 16 ? 4 : largest < 256 ? 8 : 16;
        out.write(width);
        int size = ids.size;
        byte[] lanes = ids.reserve(GROUP_BYTES);
        // The last group is padded with zeros.
        Arrays.fill(lanes, size, size + GROUP_BYTES, (byte) 0);
        int pending = 0;
        for (int at = nextRun(lanes, 0, size); at < size; at = nextRun(lanes, pending, size)) {
            pack(lanes, pending, at, width, out);
            pending = runEnd(lanes, at, size);
            out.writeVarint(((pending - at) / Short.BYTES) << 1);
            out.write(lanes, at, width > 8 ? 2 : 1);
        }
        pack(lanes, pending, size, width, out);
    }

    /** Looks only at whole groups after {@code from}, since what comes before a run is packed in groups. */
    private static int nextRun(byte[] lanes, int from, int size) {
        for (int at = from; at + SHORTEST_RUN_BYTES <= size; at += SHORTEST_RUN_BYTES) {
            if (runEnd(lanes, at, at + SHORTEST_RUN_BYTES) == at + SHORTEST_RUN_BYTES) {
                return at;
            }
        }
        return size;
    }

    private static int runEnd(byte[] lanes, int from, int limit) {
        long same = (word(lanes, from) & 0xffff) * LANES;
        int end = from;
        while (end + Long.BYTES <= limit && word(lanes, end) == same) {
            end += Long.BYTES;
        }
        return end;
    }

    private static void pack(byte[] lanes, int from, int to, int width, Bytes out) {
        int groups = (to - from + GROUP_BYTES - 1) / GROUP_BYTES;
        if (groups == 0) {
            return;
        }
        out.writeVarint((groups << 1) | 1);
        if (width == 16) {
            out.write(lanes, from, groups * GROUP_BYTES);
            return;
        }
        byte[] bytes = out.reserve((groups * width) + Long.BYTES);
        int at = out.size;
        for (int group = 0; group < groups; group++) {
            int first = from + (group * GROUP_BYTES);
            long low = squeeze(word(lanes, first), width);
            long high = squeeze(word(lanes, first + Long.BYTES), width);
            Bytes.LONG.set(bytes, at + (group * width), low | (high << (4 * width)));
        }
        out.size += groups * width;
    }

    /** Closes the gaps between a word's four ids: first within pairs, then between them. */
    private static long squeeze(long word, int width) {
        long pairs = (word | (word >>> (16 - width))) & 0x0000_ffff_0000_ffffL;
        return (pairs | (pairs >>> (32 - (2 * width)))) & 0xffff_ffffL;
    }

    private static long word(byte[] lanes, int at) {
        return (long) Bytes.LONG.get(lanes, at);
    }
}
