package io.netloom.model.field;

import io.netloom.model.topology.Graph;
import java.util.Arrays;
import java.util.BitSet;

/**
 * An order in which to eliminate a graph's nodes, and the entries of the triangular factor that it gives. Taking the
 * node of least degree each time keeps the factor sparse.
 *
 * @param node the node at each position
 * @param firstEntry by position: where its column starts in {@code row}
 * @param row the positions that each column has below its diagonal, ascending
 */
record Elimination(int[] node, int[] position, int[] firstEntry, int[] row) {

    static Elimination minimumDegree(Graph graph) {
        int nodes = graph.nodes();
        BitSet[] adjacent = new BitSet[nodes];
        int[] degree = new int[nodes];
        for (int v = 0; v < nodes; v++) {
            adjacent[v] = new BitSet(nodes);
            for (int port = graph.firstPort()[v]; port < graph.firstPort()[v + 1]; port++) {
                adjacent[v].set(graph.neighbour()[port]);
                degree[v]++;
            }
        }
        int[] node = new int[nodes];
        int[] position = new int[nodes];
        int[] firstEntry = new int[nodes + 1];
        for (int at = 0; at < nodes; at++) {
            int next = 0;
            for (int v = 1; v < nodes; v++) {
                next = degree[v] < degree[next] ? v : next;
            }
            node[at] = next;
            position[next] = at;
            firstEntry[at + 1] = firstEntry[at] + degree[next];
            degree[next] = Integer.MAX_VALUE;
            for (int v = adjacent[next].nextSetBit(0); v >= 0; v = adjacent[next].nextSetBit(v + 1)) {
                adjacent[v].or(adjacent[next]);
                adjacent[v].clear(v);
                adjacent[v].clear(next);
                degree[v] = adjacent[v].cardinality();
            }
        }
        int[] row = new int[firstEntry[nodes]];
        for (int at = 0; at < nodes; at++) {
            BitSet below = adjacent[node[at]];
            int entry = firstEntry[at];
            for (int v = below.nextSetBit(0); v >= 0; v = below.nextSetBit(v + 1)) {
                row[entry++] = position[v];
            }
            Arrays.sort(row, firstEntry[at], entry);
        }
        return new Elimination(node, position, firstEntry, row);
    }
}
