package io.netloom.simulator.routing;

import io.netloom.simulator.packets.Batch;
import io.netloom.simulator.topology.Distances;
import java.util.Arrays;

/** Sends packets towards shorter backlogs for their sink, with a bias towards fewer hops. */
final class Backpressure implements Router {
    /** The backlog that one hop is worth. */
    private static final int BIAS = 8;

    private final View view;
    private final int[] firstPort;
    private final int[] neighbour;
    private final int[] sink;

    /** By sink and node, as it was before forwarding began. */
    private final short[][] backlog;

    /** The places in {@link #backlog} that are not 0. */
    private int[] filled = new int[64];

    private int filledCount;

    Backpressure(View view) {
        this.view = view;
        firstPort = view.graph().firstPort();
        neighbour = view.graph().neighbour();
        sink = view.demands().sink();
        backlog = new short[view.graph().nodes()][];
        for (int node : view.demands().sinks()) {
            backlog[node] = new short[backlog.length];
        }
    }

    @Override
    public boolean prepare(int step) {
        if (view.conditions().capacityChanged(step)) {
            view.hops().follow(view.conditions().capacity());
        }
        for (int i = 0; i < filledCount; i++) {
            backlog[filled[i] >> 16][(char) filled[i]] = 0;
        }
        filledCount = 0;
        for (int node = 0; node < backlog.length; node++) {
            long[] words = view.buffers().words(node);
            int length = view.buffers().length(node);
            if (filledCount + length > filled.length) {
                filled = Arrays.copyOf(filled, 2 * (filledCount + length));
            }
            for (int at = 0; at < length; at += 2) {
                int to = sink[Batch.flow(words[at])];
                int before = backlog[to][node];
                backlog[to][node] = (short) (before + Batch.packets(words[at]));
                filled[filledCount] = (to << 16) | node;
                filledCount += (before - 1) >>> 31;
            }
        }
        return true;
    }

    @Override
    public int choose(int node, int flow, int[] room) {
        int[] hops = view.hops().to(sink[flow]);
        if (hops[node] == Distances.FAR) {
            return NONE;
        }
        short[] waiting = backlog[sink[flow]];
        int lowest = waiting[node] + BIAS * hops[node];
        int best = NONE;
        for (int port = firstPort[node]; port < firstPort[node + 1]; port++) {
            int height = waiting[neighbour[port]] + BIAS * hops[neighbour[port]];
            if (height < lowest && room[port] > 0) {
                lowest = height;
                best = port;
            }
        }
        return best;
    }

    @Override
    public boolean hasAlternatives() {
        return true;
    }
}
