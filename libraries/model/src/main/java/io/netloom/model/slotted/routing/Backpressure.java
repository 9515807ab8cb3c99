package io.netloom.model.slotted.routing;

import io.netloom.model.routing.Router;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.model.slotted.packets.Buffers;
import io.netloom.model.slotted.packets.PacketBatch;
import io.netloom.model.topology.Distances;
import java.util.Arrays;

/**
 * Sends packets towards shorter backlogs for their sink, with a bias towards fewer hops. A warrant is the backlog at the
 * next hop up to which that hop wins, whatever the other nodes hold.
 */
final class Backpressure implements Router {
    /** The backlog that one hop is worth. */
    private static final int BIAS = 8;

    /** Enough for any degree, and few enough for any height, in the largest graph. */
    private static final int PORT_BITS = 13;

    private final RoutingInputs inputs;
    private final Buffers buffers;
    private final int[] firstPort;
    private final int[] neighbour;
    private final int[] sink;
    private final int[] nextHops;

    /** By sink and node, as it was before forwarding began. */
    private final short[][] backlog;

    /** The places in {@link #backlog} that are not 0. */
    private int[] filled = new int[64];

    private int filledCount;
    private boolean rewired;

    Backpressure(RoutingInputs inputs, Buffers buffers) {
        this.buffers = buffers;
        this.inputs = inputs;
        firstPort = inputs.graph().firstPort();
        neighbour = inputs.graph().neighbour();
        sink = inputs.demands().sink();
        nextHops = new int[inputs.graph().nodes()];
        backlog = new short[inputs.graph().nodes()][];
        for (int node : inputs.demands().sinks()) {
            backlog[node] = new short[backlog.length];
        }
    }

    @Override
    public boolean prepare(int step) {
        rewired = inputs.conditions().capacityChanged(step)
                && inputs.hops().follow(inputs.conditions().capacity());
        for (int i = 0; i < filledCount; i++) {
            backlog[filled[i] >> 16][(char) filled[i]] = 0;
        }
        filledCount = 0;
        for (int node = 0; node < backlog.length; node++) {
            long[] words = buffers.words(node);
            int length = buffers.length(node);
            if (filledCount + length > filled.length) {
                filled = Arrays.copyOf(filled, 2 * (filledCount + length));
            }
            for (int at = 0; at < length; at += 2) {
                int to = sink[PacketBatch.flow(words[at])];
                int before = backlog[to][node];
                backlog[to][node] = (short) (before + PacketBatch.packets(words[at]));
                filled[filledCount] = (to << 16) | node;
                filledCount += (before - 1) >>> 31;
            }
        }
        return true;
    }

    @Override
    public int choose(int node, int flow, int[] room) {
        int[] hops = inputs.hops().to(sink[flow]);
        if (hops[node] == Distances.FAR) {
            return NONE;
        }
        short[] waiting = backlog[sink[flow]];
        int first = firstPort[node];
        int here = (waiting[node] + BIAS * hops[node]) << PORT_BITS;
        // Height and port share a key, and a port without room gets the largest, so the loop needs no branch.
        int lowest = here;
        for (int port = first, end = firstPort[node + 1]; port < end; port++) {
            int height = waiting[neighbour[port]] + BIAS * hops[neighbour[port]];
            int key = (height << PORT_BITS) | (port - first) | ((room[port] - 1) >> 31);
            lowest = Math.min(lowest, key & Integer.MAX_VALUE);
        }
        return lowest == here ? NONE : first + (lowest & ((1 << PORT_BITS) - 1));
    }

    @Override
    public double warrant(int node, int sink, int port) {
        int waiting = backlog[sink][neighbour[port]];
        int count = waiting < BIAS ? inputs.hops().nextHops(node, sink, nextHops) : 0;
        if (count == 0 || nextHops[0] != port) {
            return VOID;
        }
        return count == 1 ? BIAS - 1 : 0;
    }

    @Override
    public double renew(int node, int sink, int port, double warrant) {
        boolean stale = rewired && inputs.hops().mayHaveChanged(node, sink);
        return stale || backlog[sink][neighbour[port]] > warrant ? VOID : warrant;
    }

    @Override
    public boolean hasAlternatives() {
        return true;
    }
}
