package io.netloom.model.packet.accounts;

import java.util.Arrays;

/**
 * A histogram of delays with 64 buckets to each doubling, so that a bucket's middle is within 0.8% of all that it holds.
 * It grows with the range of the delays, and not with their number.
 */
public final class DelaySketch {
    /** A bucket's number is a double's exponent and the first six bits of its fraction. */
    private static final int DROPPED_BITS = 46;

    private static final int MARGIN = 16;
    private static final int BATCH = 32;

    private long[] counts = {};
    private int lowest;

    /** Buckets that are yet to be counted. All flows' histograms outgrow the cache, and a batch waits for memory only once. */
    private final int[] pending = new int[BATCH];

    private int pendingCount;

    public void add(double ticks) {
        pending[pendingCount++] = (int) (Double.doubleToRawLongBits(ticks) >>> DROPPED_BITS);
        if (pendingCount == BATCH) {
            countPending();
        }
    }

    public void addAll(DelaySketch other) {
        other.countPending();
        for (int at = 0; at < other.counts.length; at++) {
            if (other.counts[at] > 0) {
                count(other.lowest + at, other.counts[at]);
            }
        }
    }

    /** In ticks, between the two nearest ranks as NumPy's default has it. NaN if there are no delays. */
    public double percentile(int percent) {
        countPending();
        long count = Arrays.stream(counts).sum();
        if (count == 0) {
            return Double.NaN;
        }
        double rank = (double) (count - 1) * percent / 100;
        long below = (long) rank;
        double low = ranked(below);
        return low + (rank - (double) below) * (ranked(Math.min(count - 1, below + 1)) - low);
    }

    private void countPending() {
        for (int at = 0; at < pendingCount; at++) {
            count(pending[at], 1);
        }
        pendingCount = 0;
    }

    private void count(int bucket, long delays) {
        if (bucket < lowest || bucket - lowest >= counts.length) {
            cover(bucket);
        }
        counts[bucket - lowest] += delays;
    }

    private double ranked(long rank) {
        int at = 0;
        for (long seen = counts[0]; seen <= rank; seen += counts[at]) {
            at++;
        }
        return Double.longBitsToDouble((long) (lowest + at) << DROPPED_BITS | 1L << (DROPPED_BITS - 1));
    }

    private void cover(int bucket) {
        if (counts.length == 0) {
            lowest = bucket;
        }
        int room = MARGIN + counts.length / 4;
        int from = bucket < lowest ? bucket - room : lowest;
        int to = bucket < lowest ? lowest + counts.length : bucket + room;
        long[] wider = new long[to - from];
        System.arraycopy(counts, 0, wider, lowest - from, counts.length);
        counts = wider;
        lowest = from;
    }
}
