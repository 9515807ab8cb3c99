package io.netloom.model.topology;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A graph laid out for scanning. A <em>port</em> is a directed link seen from the node that sends on it. Node {@code
 * v} owns the ports from {@code firstPort[v]} up to {@code firstPort[v + 1]}, in order of neighbour id.
 */
public record Graph(
        Blueprint blueprint,
        int[] firstPort,
        int[] neighbour,
        int[] latency,
        int[] capacity,
        int[] linkOfPort,
        int[] portOfLink) {

    /** The largest size that the model takes. It packs node ids and hop counts into words with other values. */
    public static final int MOST_NODES = 8000;

    public static Graph of(Blueprint blueprint) {
        int links = 2 * blueprint.edgeU().length;
        int[] firstPort = new int[blueprint.role().length + 1];
        long[] sorted = new long[links];
        for (int link = 0; link < links; link++) {
            int from = tail(blueprint, link);
            sorted[link] = ((long) from << 48) | ((long) tail(blueprint, link ^ 1) << 32) | link;
            firstPort[from + 1]++;
        }
        Arrays.sort(sorted);
        for (int node = 1; node < firstPort.length; node++) {
            firstPort[node] += firstPort[node - 1];
        }
        Graph graph = new Graph(
                blueprint, firstPort, new int[links], new int[links], new int[links], new int[links], new int[links]);
        for (int port = 0; port < links; port++) {
            int link = (int) sorted[port];
            graph.neighbour[port] = tail(blueprint, link ^ 1);
            graph.latency[port] = blueprint.latency()[link / 2];
            graph.capacity[port] = blueprint.capacity()[link / 2];
            graph.linkOfPort[port] = link;
            graph.portOfLink[link] = port;
        }
        return graph;
    }

    private static int tail(Blueprint blueprint, int link) {
        return (link % 2 == 0 ? blueprint.edgeU() : blueprint.edgeV())[link / 2];
    }

    public int nodes() {
        return firstPort.length - 1;
    }

    public int ports() {
        return neighbour.length;
    }

    public int edges() {
        return neighbour.length / 2;
    }

    /** The same edge in the other direction. */
    public int opposite(int port) {
        return portOfLink[linkOfPort[port] ^ 1];
    }

    /** The port from one node to a neighbour. */
    public int port(int from, int to) {
        return Arrays.binarySearch(neighbour, firstPort[from], firstPort[from + 1], to);
    }

    /** Values by link, in the order of the ports. */
    public double[] byPort(double[] byLink) {
        return Arrays.stream(linkOfPort).mapToDouble(link -> byLink[link]).toArray();
    }

    /** The nodes that may be a source or a sink. */
    public int[] endpoints() {
        return IntStream.range(0, nodes()).filter(v -> blueprint.role()[v] == 0).toArray();
    }

    /** Each node's buffer, in packets. */
    public int[] buffers(int bufferSteps) {
        return IntStream.range(0, nodes())
                .map(v -> buffer(bufferSteps, attachedCapacity(v)))
                .toArray();
    }

    /** The buffer of a node whose edges' capacities have this sum. */
    public static int buffer(int bufferSteps, long attachedCapacity) {
        return (int) Math.min(Short.MAX_VALUE, bufferSteps * attachedCapacity);
    }

    private long attachedCapacity(int node) {
        return Arrays.stream(capacity, firstPort[node], firstPort[node + 1])
                .asLongStream()
                .sum();
    }
}
