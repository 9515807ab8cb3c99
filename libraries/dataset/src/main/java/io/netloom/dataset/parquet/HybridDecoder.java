package io.netloom.dataset.parquet;

import java.util.Arrays;

/** Decodes Parquet's mix of runs and bit-packing, a page's worth at a time. */
final class HybridDecoder {
    private HybridDecoder() {}

    /** Fills {@code out[0..count)} from {@code in[from..to)}. The array has at least 8 bytes after {@code to}. */
    static void decode(byte[] in, int from, int to, int width, int[] out, int count) {
        if (width == 0) {
            Arrays.fill(out, 0, count, 0);
            return;
        }
        long mask = (1L << width) - 1;
        int at = from;
        int done = 0;
        while (done < count) {
            if (at >= to || width < 0 || width > 32) {
                throw new IllegalArgumentException("a page ends after " + done + " of its " + count + " values");
            }
            int header = 0;
            int shift = 0;
            do {
                header |= (in[at] & 0x7f) << shift;
                shift += 7;
            } while (in[at++] < 0);
            int length = header >>> 1;
            if ((header & 1) == 0) {
                int end = done + Math.min(length, count - done);
                Arrays.fill(out, done, end, (int) ((long) Bytes.LONG.get(in, at) & mask));
                at += (width + 7) / 8;
                done = end;
            } else {
                int values = (int) Math.min(8L * length, count - done);
                unpack(in, at, width, out, done, values);
                at += length * width;
                done += values;
            }
        }
    }

    private static void unpack(byte[] in, int from, int width, int[] out, int at, int count) {
        if (width == 8) {
            for (int i = 0; i < count; i++) {
                out[at + i] = in[from + i] & 0xff;
            }
            return;
        }
        long mask = (1L << width) - 1;
        long bit = 0;
        for (int i = 0; i < count; i++, bit += width) {
            out[at + i] = (int) (((long) Bytes.LONG.get(in, from + (int) (bit >>> 3)) >>> (bit & 7)) & mask);
        }
    }
}
