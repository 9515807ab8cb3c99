package io.netloom.simulator.topology;

import java.util.Arrays;

/** A binary heap of nodes: the lowest key first, then the lowest id. A node may be in it more than once. */
public final class NodeHeap {
    private static final int NODE_BITS = 16;

    private long[] entries = new long[64];
    private int size;

    public boolean isEmpty() {
        return size == 0;
    }

    /** Adds a node. The key must fit in 48 bits. */
    public void push(long key, int node) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        rise(size++, (key << NODE_BITS) | node);
    }

    public long lowestKey() {
        return entries[0] >> NODE_BITS;
    }

    public int pop() {
        int node = (char) entries[0];
        long last = entries[--size];
        int hole = 0;
        // The hole sinks all the way, by arithmetic, since which child is lower cannot be predicted.
        for (int child = 1; child < size; child = 2 * hole + 1) {
            child += (int) ((entries[child + 1] - entries[child]) >>> 63);
            entries[hole] = entries[child];
            hole = child;
        }
        rise(hole, last);
        return node;
    }

    private void rise(int from, long entry) {
        int hole = from;
        while (hole > 0 && entries[(hole - 1) >> 1] > entry) {
            entries[hole] = entries[(hole - 1) >> 1];
            hole = (hole - 1) >> 1;
        }
        entries[hole] = entry;
    }
}
