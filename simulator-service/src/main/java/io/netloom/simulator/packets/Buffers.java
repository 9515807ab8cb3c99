package io.netloom.simulator.packets;

import java.util.Arrays;

/** The nodes' buffers: {@link Batch}es in order of arrival. */
public final class Buffers {
    private static final double SMOOTHING_KEPT = 0.8;
    private static final double SMOOTHING_NEW = 0.2;

    /** Too small to change any sum that it enters. Left to decay, it would turn subnormal, which is slow. */
    private static final double NEGLIGIBLE = 1e-100;

    private final int[] size;
    private final Tally tally;
    private final long[][] words;
    private final int[] length;
    private final int[] depth;
    private final double[] smoothed;

    /** {@code size} is read afresh at each arrival, so that it may change. */
    public Buffers(int[] size, Tally tally) {
        this.size = size;
        this.tally = tally;
        words = new long[size.length][16];
        length = new int[size.length];
        depth = new int[size.length];
        smoothed = new double[size.length];
    }

    /** Adds the packets that fit to the back of a buffer and drops the rest. Returns how many fitted. */
    public int join(int node, int flow, int packets, long journey) {
        int fitting = Math.min(packets, size[node] - depth[node]);
        if (fitting < packets) {
            tally.drop(node, flow, packets - fitting);
        }
        if (fitting > 0) {
            int at = length[node];
            if (at == words[node].length) {
                words[node] = Arrays.copyOf(words[node], 2 * at);
            }
            words[node][at] = Batch.label(flow, fitting);
            words[node][at + 1] = journey;
            length[node] = at + 2;
            depth[node] += fitting;
        }
        return fitting;
    }

    /** Drops all that failed nodes hold. */
    public void dropFailed() {
        for (int node = 0; node < size.length; node++) {
            if (size[node] == 0) {
                for (int at = 0; at < length[node]; at += 2) {
                    tally.drop(node, Batch.flow(words[node][at]), Batch.packets(words[node][at]));
                }
                shrink(node, 0, depth[node]);
            }
        }
    }

    /** A node's batches, as label and journey in turn, up to {@link #length}. */
    public long[] words(int node) {
        return words[node];
    }

    public int length(int node) {
        return length[node];
    }

    /** Notes that packets have left, and that the caller has moved the rest into the first {@code kept} words. */
    public void shrink(int node, int kept, int packetsGone) {
        length[node] = kept;
        depth[node] -= packetsGone;
    }

    /** Packets held, by node. */
    public int[] depth() {
        return depth;
    }

    /** The moving average of {@link #depth}, up to the step before. */
    public double[] smoothed() {
        return smoothed;
    }

    /** Ends a step. */
    public void smooth() {
        for (int node = 0; node < depth.length; node++) {
            double value = SMOOTHING_KEPT * smoothed[node] + SMOOTHING_NEW * depth[node];
            smoothed[node] = value > 0 && value < NEGLIGIBLE ? 0 : value;
        }
    }
}
