package io.netloom.model.slotted.packets;

import java.util.Arrays;

/** The nodes' buffers: {@link PacketBatch}es in order of arrival. */
public final class Buffers {
    private final int[] size;
    private final PacketCounters counters;
    private final long[][] words;
    private final int[] length;
    private final int[] waited;
    private final int[] depth;

    /** {@code size} is read afresh in each step, so that it may change. */
    public Buffers(int[] size, PacketCounters counters) {
        this.size = size;
        this.counters = counters;
        words = new long[size.length][16];
        length = new int[size.length];
        waited = new int[size.length];
        depth = new int[size.length];
    }

    /** Adds the new packets that fit to the back of their source's buffer, and drops the rest. */
    public void inject(int node, int flow, int packets, int step) {
        int admitted = Math.min(packets, size[node] - depth[node]);
        counters.offer(flow, packets, admitted);
        if (admitted < packets) {
            counters.drop(node, flow, packets - admitted);
        }
        if (admitted > 0) {
            int at = length[node];
            extend(node, at + 2);
            put(node, at, PacketBatch.label(0, flow, admitted), PacketBatch.journey(step));
        }
    }

    /** Lengthens a buffer. The caller must {@link #put} a batch in each new place. */
    void extend(int node, int newLength) {
        if (newLength > words[node].length) {
            words[node] = Arrays.copyOf(words[node], 2 * newLength);
        }
        length[node] = newLength;
    }

    void put(int node, int at, long label, long journey) {
        words[node][at] = label;
        words[node][at + 1] = journey;
        depth[node] += PacketBatch.packets(label);
    }

    /** Drops packets from the back of each buffer that holds more than it may. For a failed node, that is all. */
    void dropOverflow() {
        for (int node = 0; node < size.length; node++) {
            while (depth[node] > size[node]) {
                int at = length[node] - 2;
                long label = words[node][at];
                int dropped = Math.min(PacketBatch.packets(label), depth[node] - size[node]);
                counters.drop(node, PacketBatch.flow(label), dropped);
                depth[node] -= dropped;
                words[node][at] = label - dropped;
                length[node] = dropped == PacketBatch.packets(label) ? at : at + 2;
            }
            waited[node] = Math.min(waited[node], length[node]);
        }
    }

    /** A node's batches, as label and journey in turn, up to {@link #length}. */
    public long[] words(int node) {
        return words[node];
    }

    public int length(int node) {
        return length[node];
    }

    /** How many of the words were there before this step. */
    public int waited(int node) {
        return waited[node];
    }

    /** Notes that packets have left, and that the caller has moved the rest into the first {@code kept} words. */
    public void shrink(int node, int kept, int packetsGone) {
        length[node] = kept;
        waited[node] = kept;
        depth[node] -= packetsGone;
    }

    /** As {@link #shrink}, where the rest have been cut into other batches: the first {@code kept} words of {@code rest}. */
    public void refill(int node, long[] rest, int kept, int packetsGone) {
        extend(node, kept);
        System.arraycopy(rest, 0, words[node], 0, kept);
        shrink(node, kept, packetsGone);
    }

    /** Packets held, by node. */
    public int[] depth() {
        return depth;
    }
}
