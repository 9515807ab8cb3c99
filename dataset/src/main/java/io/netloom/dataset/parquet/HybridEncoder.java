package io.netloom.dataset.parquet;

/**
 * Parquet's mix of runs and bit-packing, for dictionary ids. Widths are rounded up so that no id straddles a byte
 * needlessly: zstd's entropy coder then sees whole symbols, which gives smaller pages than tight packing does.
 */
final class HybridEncoder {
    private static final int GROUP = 8;
    /** Shorter runs are left to zstd, since a run's header would break up the bytes that it matches. */
    private static final int SHORTEST_RUN = 64;

    private HybridEncoder() {}

    /** Writes the bit width and then {@code ids[0..count)}, none of which is above {@code largest}. */
    static void encode(int[] ids, int count, int largest, Bytes out) {
        int width = largest < 2 ? 1 : largest < 4 ? 2 : largest < 16 ? 4 : largest < 256 ? 8 : 16;
        out.write(width);
        int pending = 0;
        int at = 0;
        while (at + SHORTEST_RUN <= count) {
            int id = ids[at];
            int end = at + 1;
            if (ids[at + SHORTEST_RUN - 1] == id) {
                while (end < count && ids[end] == id) {
                    end++;
                }
            }
            if (end - at < SHORTEST_RUN) {
                at += SHORTEST_RUN;
                continue;
            }
            pack(ids, pending, at, width, out);
            out.writeVarint((end - at) << 1);
            out.write(id);
            if (width > 8) {
                out.write(id >> 8);
            }
            pending = end;
            at = end;
        }
        pack(ids, pending, count, width, out);
    }

    /** Only the page's last stretch may end inside a group; it is padded with zeros. */
    private static void pack(int[] ids, int from, int to, int width, Bytes out) {
        if (from == to) {
            return;
        }
        int groups = (to - from + GROUP - 1) / GROUP;
        out.writeVarint((groups << 1) | 1);
        int whole = (to - from) / GROUP;
        packGroups(ids, from, whole, width, out);
        if (whole < groups) {
            int[] last = new int[GROUP];
            System.arraycopy(ids, from + (whole * GROUP), last, 0, (to - from) % GROUP);
            packGroups(last, 0, 1, width, out);
        }
    }

    private static void packGroups(int[] ids, int from, int groups, int width, Bytes out) {
        byte[] bytes = out.reserve((groups * width) + Long.BYTES);
        int perWord = width == 16 ? GROUP / 2 : GROUP;
        int step = perWord * width / 8;
        int at = out.size;
        for (int i = from, end = from + (groups * GROUP); i < end; i += perWord, at += step) {
            long word = four(ids, i, width);
            Bytes.LONG.set(bytes, at, width == 16 ? word : word | (four(ids, i + 4, width) << (4 * width)));
        }
        out.size = at;
    }

    private static long four(int[] ids, int at, int width) {
        return ids[at]
                | ((long) ids[at + 1] << width)
                | ((long) ids[at + 2] << (2 * width))
                | ((long) ids[at + 3] << (3 * width));
    }
}
