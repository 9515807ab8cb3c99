package io.netloom.model.topology;

import java.util.Arrays;

/**
 * Every node's distance to each sink over the live links. When a link fails or returns, only the distances that depend
 * on it are worked out again.
 */
public final class Distances {
    /** The distance of a node that cannot reach the sink, and the length of a link that is not live. */
    public static final int FAR = 1 << 29;

    private final Graph graph;
    private final int[] firstPort;
    private final int[] neighbour;
    private final int[] sinks;
    private final int[] intactLength;
    private final int[] length;
    private final int[][] toSink;
    private final BucketQueue queue;
    private final int[] suspects;
    private final int[] orphans;

    /** By sink: bit {@code node % 64} is set for each node whose next hops the last {@link #follow} may have changed. */
    private final long[] touched;

    private long touching;

    public static Distances byLatency(Graph graph, int[] sinks) {
        return new Distances(graph, sinks, graph.latency());
    }

    public static Distances byHops(Graph graph, int[] sinks) {
        int[] ones = new int[graph.ports()];
        Arrays.fill(ones, 1);
        return new Distances(graph, sinks, ones);
    }

    private Distances(Graph graph, int[] sinks, int[] intactLength) {
        this.graph = graph;
        this.sinks = sinks;
        this.intactLength = intactLength;
        firstPort = graph.firstPort();
        neighbour = graph.neighbour();
        length = intactLength.clone();
        suspects = new int[graph.ports() + 1];
        orphans = new int[graph.nodes()];
        touched = new long[graph.nodes()];
        queue = new BucketQueue(Arrays.stream(intactLength).max().orElse(1));
        toSink = new int[graph.nodes()][];
        for (int sink : sinks) {
            toSink[sink] = new int[graph.nodes()];
            Arrays.fill(toSink[sink], FAR);
            offer(toSink[sink], sink, 0);
            spread(toSink[sink]);
        }
    }

    /** The distances to a sink, by node. The array stays up to date, and must not be written to. */
    public int[] to(int sink) {
        return toSink[sink];
    }

    /** Writes the ports that lead from a node along a shortest path into {@code ports}, and returns their number. */
    public int nextHops(int node, int sink, int[] ports) {
        int[] distance = toSink[sink];
        int here = distance[node];
        if (here == FAR) {
            return 0;
        }
        int count = 0;
        for (int port = firstPort[node], end = firstPort[node + 1]; port < end; port++) {
            ports[count] = port;
            count += (distance[neighbour[port]] + length[port] - here - 1) >>> 31;
        }
        return count;
    }

    /** Takes the ports with a positive capacity as the live ones, and returns whether that changed any. */
    public boolean follow(int[] capacity) {
        boolean changed = false;
        Arrays.fill(touched, 0);
        for (int port = 0; port < length.length; port++) {
            if ((capacity[port] > 0) != (length[port] < FAR)) {
                toggle(port);
                changed = true;
            }
        }
        return changed;
    }

    /** False only if the last {@link #follow} left a node's next hops as they were. */
    public boolean mayHaveChanged(int node, int sink) {
        return (touched[sink] & (1L << node)) != 0;
    }

    private void toggle(int port) {
        int back = graph.opposite(port);
        boolean returns = length[port] == FAR;
        int span = intactLength[port];
        length[port] = returns ? span : FAR;
        length[back] = length[port];
        int u = neighbour[back];
        int v = neighbour[port];
        for (int sink : sinks) {
            int[] distance = toSink[sink];
            int gap = Math.abs(distance[u] - distance[v]);
            int farther = distance[u] > distance[v] ? u : v;
            touching = 0;
            if (returns) {
                offer(distance, farther, distance[farther] - gap + span);
            } else if (gap == span) {
                reattach(distance, orphan(distance, farther));
            }
            spread(distance);
            touched[sink] |= touching;
        }
    }

    /** Forgets the distance of each node that has lost its last next hop, and returns how many there are. */
    private int orphan(int[] distance, int start) {
        int count = 0;
        int pending = 0;
        suspects[pending++] = start;
        while (pending > 0) {
            int node = suspects[--pending];
            int was = distance[node];
            touching |= 1L << node;
            if (was < FAR && throughNeighbours(distance, node) > was) {
                distance[node] = FAR;
                orphans[count++] = node;
                for (int port = firstPort[node]; port < firstPort[node + 1]; port++) {
                    if (distance[neighbour[port]] == was + length[port]) {
                        suspects[pending++] = neighbour[port];
                    }
                }
            }
        }
        return count;
    }

    private void reattach(int[] distance, int count) {
        for (int i = 0; i < count; i++) {
            offer(distance, orphans[i], throughNeighbours(distance, orphans[i]));
        }
    }

    private int throughNeighbours(int[] distance, int node) {
        int best = FAR;
        for (int port = firstPort[node]; port < firstPort[node + 1]; port++) {
            best = Math.min(best, distance[neighbour[port]] + length[port]);
        }
        return best;
    }

    private void offer(int[] distance, int node, int value) {
        touching |= (long) ((value - distance[node] - 1) >>> 31) << node;
        if (value < distance[node]) {
            distance[node] = value;
            queue.add(node, value);
        }
    }

    /** Dijkstra's algorithm, from the nodes in the queue. */
    private void spread(int[] distance) {
        while (!queue.isEmpty()) {
            long entry = queue.take();
            int reached = BucketQueue.distance(entry);
            int node = BucketQueue.node(entry);
            if (reached == distance[node]) {
                for (int port = firstPort[node], end = firstPort[node + 1]; port < end; port++) {
                    offer(distance, neighbour[port], reached + length[port]);
                }
            }
        }
    }
}
