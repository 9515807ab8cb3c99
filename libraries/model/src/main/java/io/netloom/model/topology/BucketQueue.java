package io.netloom.model.topology;

import java.util.Arrays;

/**
 * Nodes waiting to pass their distance on, nearest first, in a ring of buckets. The order is exact while links are
 * shorter than the ring. Beyond that it is rough, which costs repeated work but never a wrong distance.
 */
final class BucketQueue {
    private final long[][] buckets = new long[Long.SIZE][8];
    private final int[] size = new int[Long.SIZE];
    private final int[] taken = new int[Long.SIZE];
    private final int shift;
    private long occupied;
    private int current;

    BucketQueue(int longestLink) {
        shift = Integer.SIZE - Integer.numberOfLeadingZeros(longestLink / (Long.SIZE / 2));
    }

    static int node(long entry) {
        return (int) entry;
    }

    static int distance(long entry) {
        return (int) (entry >>> 32);
    }

    boolean isEmpty() {
        return occupied == 0;
    }

    void add(int node, int distance) {
        int bucket = (distance >> shift) & (Long.SIZE - 1);
        if (size[bucket] == buckets[bucket].length) {
            buckets[bucket] = Arrays.copyOf(buckets[bucket], 2 * size[bucket]);
        }
        buckets[bucket][size[bucket]++] = ((long) distance << 32) | node;
        occupied |= 1L << bucket;
    }

    long take() {
        current = (current + Long.numberOfTrailingZeros(Long.rotateRight(occupied, current))) & (Long.SIZE - 1);
        long entry = buckets[current][taken[current]++];
        if (taken[current] == size[current]) {
            taken[current] = 0;
            size[current] = 0;
            occupied &= ~(1L << current);
        }
        return entry;
    }
}
