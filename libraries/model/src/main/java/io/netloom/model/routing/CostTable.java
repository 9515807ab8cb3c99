package io.netloom.model.routing;

import io.netloom.model.topology.Distances;
import io.netloom.model.topology.Graph;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The least cost from every node to every sink, by Bellman and Ford's algorithm on many sinks at once. That does more
 * arithmetic than Dijkstra's, but in loops that the compiler turns into vector instructions. Rounding is monotonic, so
 * both end at the same bits.
 */
public final class CostTable {
    /** Sinks in a block. */
    private static final int WIDTH = 128;

    private final int[] firstPort;
    private final int[] neighbour;
    private final int[] sinks;
    private final int[] indexOfSink;
    private final double[] cost;

    /** By block, node and sink within the block. */
    private final double[][][] blocks;

    /** Most paths run inwards and then outwards, and so do the sweeps. */
    private final int[] outermostFirst;

    private final int[] changedAt;
    private final int[] visitedAt;
    private final double[] before = new double[WIDTH];

    /** Watches an array of costs by port, in which a link that is not live is infinite. */
    public CostTable(Graph graph, int[] sinks, double[] cost, Distances latency) {
        this.sinks = sinks;
        this.cost = cost;
        firstPort = graph.firstPort();
        neighbour = graph.neighbour();
        int nodes = graph.nodes();
        indexOfSink = new int[nodes];
        changedAt = new int[nodes];
        visitedAt = new int[nodes];
        blocks = new double[(sinks.length + WIDTH - 1) / WIDTH][][];
        Arrays.setAll(blocks, block -> new double[nodes][Math.min(WIDTH, sinks.length - block * WIDTH)]);
        long[] remoteness = new long[nodes];
        for (int i = 0; i < sinks.length; i++) {
            indexOfSink[sinks[i]] = i;
            int[] distance = latency.to(sinks[i]);
            for (int node = 0; node < nodes; node++) {
                remoteness[node] += distance[node];
            }
        }
        outermostFirst = IntStream.range(0, nodes)
                .boxed()
                .sorted(Comparator.comparingLong(node -> -remoteness[node]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    public double least(int node, int sink) {
        return blocks[indexOfSink[sink] / WIDTH][node][indexOfSink[sink] % WIDTH];
    }

    /** The first port that is on a cheapest path, or {@link Router#NONE} if there is no path. */
    int cheapest(int node, int sink) {
        double[][] rows = blocks[indexOfSink[sink] / WIDTH];
        int column = indexOfSink[sink] % WIDTH;
        double least = rows[node][column];
        if (least == Double.POSITIVE_INFINITY) {
            return Router.NONE;
        }
        int port = firstPort[node];
        while (cost[port] + rows[neighbour[port]][column] != least) {
            port++;
        }
        return port;
    }

    public void recompute() {
        for (int block = 0; block < blocks.length; block++) {
            double[][] rows = blocks[block];
            for (double[] row : rows) {
                Arrays.fill(row, Double.POSITIVE_INFINITY);
            }
            Arrays.fill(changedAt, 0);
            Arrays.fill(visitedAt, 0);
            for (int column = 0; column < rows[0].length; column++) {
                int sink = sinks[block * WIDTH + column];
                rows[sink][column] = 0;
                changedAt[sink] = 1;
            }
            settle(rows);
        }
    }

    private void settle(double[][] rows) {
        int clock = 1;
        boolean changed = true;
        for (boolean inwards = true; changed; inwards = !inwards) {
            changed = false;
            for (int i = 0; i < rows.length; i++) {
                changed |= visit(rows, outermostFirst[inwards ? i : rows.length - 1 - i], ++clock);
            }
        }
    }

    /** Lowers a node's row through the neighbours that have changed since its last visit. Returns whether it fell. */
    private boolean visit(double[][] rows, int node, int clock) {
        double[] row = rows[node];
        boolean saved = false;
        for (int port = firstPort[node]; port < firstPort[node + 1]; port++) {
            if (changedAt[neighbour[port]] > visitedAt[node]) {
                if (!saved) {
                    System.arraycopy(row, 0, before, 0, row.length);
                    saved = true;
                }
                relax(row, cost[port], rows[neighbour[port]]);
            }
        }
        visitedAt[node] = clock;
        if (!saved || Arrays.equals(row, 0, row.length, before, 0, row.length)) {
            return false;
        }
        changedAt[node] = clock;
        return true;
    }

    private static void relax(double[] row, double cost, double[] next) {
        for (int i = 0; i < row.length; i++) {
            row[i] = Math.min(row[i], cost + next[i]);
        }
    }
}
