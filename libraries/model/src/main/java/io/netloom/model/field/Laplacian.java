package io.netloom.model.field;

import io.netloom.model.topology.Graph;
import java.util.Arrays;

/**
 * The factors L D L' of a weighted Laplacian in which some nodes are also tied to the ground, at potential 0. With a
 * tie in each component, it is positive definite.
 */
final class Laplacian {
    /** Stands for the ground where a node is expected. */
    static final int GROUND = -1;

    private final Graph graph;
    private final int[] node;
    private final int[] position;
    private final int[] firstEntry;
    private final int[] row;
    private final double[] lower;
    private final double[] diagonal;
    private final double[] work;

    Laplacian(Graph graph) {
        this.graph = graph;
        Elimination order = Elimination.minimumDegree(graph);
        node = order.node();
        position = order.position();
        firstEntry = order.firstEntry();
        row = order.row();
        lower = new double[row.length];
        diagonal = new double[node.length];
        work = new double[node.length];
    }

    /**
     * Factorises afresh, from conductances by port and to the ground by node. Each pivot is the sum of what still
     * leaves its node, so nothing is ever subtracted and no digit is lost.
     */
    void factorise(double[] conductance, double[] toGround) {
        double[] leak = new double[node.length];
        for (int column = 0; column < node.length; column++) {
            int v = node[column];
            leak[column] = toGround[v];
            Arrays.fill(lower, firstEntry[column], firstEntry[column + 1], 0);
            for (int port = graph.firstPort()[v]; port < graph.firstPort()[v + 1]; port++) {
                int other = position[graph.neighbour()[port]];
                if (other > column) {
                    lower[Arrays.binarySearch(row, firstEntry[column], firstEntry[column + 1], other)] =
                            -conductance[port];
                }
            }
        }
        Arrays.fill(work, 0);
        for (int column = 0; column < node.length; column++) {
            eliminate(column, leak);
        }
    }

    private void eliminate(int column, double[] leak) {
        int end = firstEntry[column + 1];
        double pivot = leak[column];
        for (int entry = firstEntry[column]; entry < end; entry++) {
            pivot -= lower[entry];
            work[row[entry]] = lower[entry];
        }
        diagonal[column] = pivot;
        for (int entry = firstEntry[column]; entry < end; entry++) {
            int later = row[entry];
            double share = lower[entry] / pivot;
            lower[entry] = share;
            work[later] = 0;
            leak[later] -= share * leak[column];
            for (int target = firstEntry[later], stop = firstEntry[later + 1]; target < stop; target++) {
                lower[target] -= share * work[row[target]];
            }
        }
    }

    /** Adds a conductance, which may be negative, between a node and a neighbour or the {@link #GROUND}. */
    void add(int u, int v, double conductance) {
        Arrays.fill(work, 0);
        work[position[u]] = 1;
        if (v != GROUND) {
            work[position[v]] = -1;
        }
        double weight = conductance;
        for (int column = 0; column < node.length; column++) {
            double value = work[column];
            if (value != 0) {
                double pivot = diagonal[column] + weight * value * value;
                double gain = weight * value / pivot;
                weight *= diagonal[column] / pivot;
                diagonal[column] = pivot;
                for (int entry = firstEntry[column]; entry < firstEntry[column + 1]; entry++) {
                    work[row[entry]] -= value * lower[entry];
                    lower[entry] += gain * work[row[entry]];
                }
            }
        }
    }

    /** Replaces the current that enters each node with the potential that results. */
    void solve(double[] values) {
        for (int column = 0; column < node.length; column++) {
            work[column] = values[node[column]];
        }
        for (int column = 0; column < node.length; column++) {
            double value = work[column];
            if (value != 0) {
                for (int entry = firstEntry[column], end = firstEntry[column + 1]; entry < end; entry++) {
                    work[row[entry]] -= lower[entry] * value;
                }
            }
        }
        for (int column = node.length - 1; column >= 0; column--) {
            double value = work[column] / diagonal[column];
            for (int entry = firstEntry[column + 1] - 1, first = firstEntry[column]; entry >= first; entry--) {
                value -= lower[entry] * work[row[entry]];
            }
            work[column] = value;
            values[node[column]] = value;
        }
    }
}
