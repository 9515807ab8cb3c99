package io.netloom.model.slotted;

import io.netloom.model.standard.ColumnRange;
import io.netloom.model.topology.Graph;

/** How full the links and buffers are: in the latest step, and over the episode. */
final class NetworkUsage {
    final short[] loadUv;
    final short[] loadVu;
    final short[] queueDepth;

    private final int[] portOfLink;
    private final int[] capacity;
    private final int[] room;
    private final int[] depth;
    private long capacityNow;
    private int liveNow;
    private int queuedNow;

    private long steps;
    private long sent;
    private long capacitySum;
    private long saturated;
    private long live;
    private long queuedSum;
    private int maxQueue;

    /** Watches three arrays: the capacity and the room left by port, and the packets held by node. */
    NetworkUsage(Graph graph, int[] capacity, int[] room, int[] depth) {
        this.capacity = capacity;
        this.room = room;
        this.depth = depth;
        portOfLink = graph.portOfLink();
        loadUv = new short[graph.edges()];
        loadVu = new short[graph.edges()];
        queueDepth = new short[graph.nodes()];
    }

    /** Takes note of new capacities. */
    void recount() {
        capacityNow = 0;
        liveNow = 0;
        for (int packets : capacity) {
            capacityNow += packets;
            liveNow += Integer.signum(packets);
        }
    }

    /** Forgets the steps so far. */
    void restart() {
        steps = 0;
        sent = 0;
        capacitySum = 0;
        saturated = 0;
        live = 0;
        queuedSum = 0;
        maxQueue = 0;
    }

    /** Takes in a step, after forwarding. */
    void measure() {
        long unused = 0;
        int withRoom = 0;
        for (int edge = 0; edge < loadUv.length; edge++) {
            int most = capacity[portOfLink[2 * edge]];
            int roomUv = room[portOfLink[2 * edge]];
            int roomVu = room[portOfLink[2 * edge + 1]];
            loadUv[edge] = (short) (most - roomUv);
            loadVu[edge] = (short) (most - roomVu);
            unused += roomUv + roomVu;
            withRoom += (-roomUv >>> 31) + (-roomVu >>> 31);
        }
        int queued = 0;
        int deepest = maxQueue;
        for (int node = 0; node < depth.length; node++) {
            queueDepth[node] = (short) depth[node];
            queued += depth[node];
            deepest = Math.max(deepest, depth[node]);
        }
        steps++;
        sent += capacityNow - unused;
        capacitySum += capacityNow;
        saturated += liveNow - withRoom;
        live += liveNow;
        queuedNow = queued;
        queuedSum += queued;
        maxQueue = deepest;
    }

    int queued() {
        return queuedNow;
    }

    float meanQueue() {
        return ColumnRange.mean(queuedSum, steps * depth.length);
    }

    int maxQueue() {
        return maxQueue;
    }

    float linkUtilisation() {
        return ColumnRange.mean(sent, capacitySum);
    }

    float linkSaturation() {
        return ColumnRange.mean(saturated, live);
    }
}
