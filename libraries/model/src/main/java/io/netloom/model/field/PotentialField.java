package io.netloom.model.field;

import io.netloom.model.topology.Graph;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * The potential of every sink, from one solve a step. For sink d, {@code phi(v)} is {@code common[v] - response(d)[v]}
 * less its value at d, times the total charge of their component.
 */
public final class PotentialField {
    /** How much a full buffer adds to a node's charge of 1. */
    private static final double CONGESTION = 32;

    private final Circuit circuit;
    private final int[] component;
    private final int[] buffer;
    private final double[] common;
    private final double[] totalCharge;

    /** {@code conductance} gives a port's capacity in force over its latency. It is the same both ways, and intact at first. */
    public PotentialField(Graph graph, int[] sinks, int[] buffer, IntToDoubleFunction conductance) {
        this.buffer = buffer;
        circuit = new Circuit(graph, sinks, conductance);
        component = circuit.component();
        common = new double[graph.nodes()];
        totalCharge = new double[graph.nodes()];
    }

    /** Takes on the capacities that are now in force. */
    public void follow() {
        circuit.follow();
    }

    /** Solves for this step's smoothed queues. */
    public void solve(double[] smoothed) {
        Arrays.fill(totalCharge, 0);
        for (int node = 0; node < common.length; node++) {
            common[node] = 1 + CONGESTION * smoothed[node] / buffer[node];
            totalCharge[component[node]] += common[node];
        }
        for (int node = 0; node < common.length; node++) {
            common[node] /= totalCharge[component[node]];
        }
        circuit.solve(common);
    }

    public boolean connects(int node, int sink) {
        return component[node] == component[sink];
    }

    /** The part that all sinks share, by node. The array stays up to date. */
    public double[] common() {
        return common;
    }

    /** The part that changes only with the capacities, by node. */
    public double[] response(int sink) {
        return circuit.response(sink);
    }

    /** Writes a sink's potential at each node, from {@code offset} on. */
    public void write(int sink, float[] out, int offset) {
        double[] response = response(sink);
        double floor = common[sink] - response[sink];
        double charge = totalCharge[component[sink]];
        for (int node = 0; node < common.length; node++) {
            out[offset + node] =
                    connects(node, sink) ? (float) (charge * (common[node] - response[node] - floor)) : Float.NaN;
        }
    }
}
