package io.netloom.model.field;

import io.netloom.model.topology.Components;
import io.netloom.model.topology.Graph;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * The live links as resistors, with the lowest node of each component tied to the ground. It keeps the potentials that
 * a unit current into each sink gives: those columns of the Laplacian's inverse.
 *
 * <p>A change of one link has rank one, so factor and columns are corrected instead of being worked out afresh. Each
 * correction can magnify rounding errors by a known factor, and when those add up, everything is worked out again.
 */
final class Circuit {
    private static final double MOST_WEAR = 20_000;

    private final Graph graph;
    private final int[] sinks;
    private final IntToDoubleFunction inForce;
    private final Laplacian laplacian;
    private final double tie;
    private final double[] conductance;
    private final double[] toGround;
    private final int[] component;
    private final double[][] response;
    private final double[] shift;
    private double wear = Double.POSITIVE_INFINITY;

    Circuit(Graph graph, int[] sinks, IntToDoubleFunction inForce) {
        this.inForce = inForce;
        this.graph = graph;
        this.sinks = sinks;
        laplacian = new Laplacian(graph);
        tie = inForce.applyAsDouble(0);
        conductance = new double[graph.ports()];
        toGround = new double[graph.nodes()];
        component = new int[graph.nodes()];
        shift = new double[graph.nodes()];
        response = new double[graph.nodes()][];
        for (int sink : sinks) {
            response[sink] = new double[graph.nodes()];
        }
    }

    /** By node: the lowest id that it can reach. */
    int[] component() {
        return component;
    }

    double[] response(int sink) {
        return response[sink];
    }

    void solve(double[] values) {
        laplacian.solve(values);
    }

    /** Takes on the conductances that are now in force. */
    void follow() {
        Components components = new Components(component.length);
        for (int node = 0; node < component.length; node++) {
            for (int port = graph.firstPort()[node]; port < graph.firstPort()[node + 1]; port++) {
                if (inForce.applyAsDouble(port) > 0 && graph.neighbour()[port] < node) {
                    components.join(node, graph.neighbour()[port]);
                }
            }
        }
        Arrays.setAll(component, components::lowest);
        // Gains go before losses, so that no part is ever cut off from the ground in between.
        change(1);
        change(-1);
        if (wear > MOST_WEAR) {
            laplacian.factorise(conductance, toGround);
            for (int sink : sinks) {
                unitCurrent(response[sink], sink, Laplacian.GROUND);
            }
            wear = 0;
        }
    }

    private void change(int sign) {
        for (int node = 0; node < component.length; node++) {
            double grounding = component[node] == node ? tie : 0;
            if (sign * (grounding - toGround[node]) > 0) {
                correct(node, Laplacian.GROUND, grounding - toGround[node]);
                toGround[node] = grounding;
            }
            for (int port = graph.firstPort()[node]; port < graph.firstPort()[node + 1]; port++) {
                double wanted = inForce.applyAsDouble(port);
                if (sign * (wanted - conductance[port]) > 0) {
                    correct(node, graph.neighbour()[port], wanted - conductance[port]);
                    conductance[port] = wanted;
                    conductance[graph.opposite(port)] = wanted;
                }
            }
        }
    }

    /** The Sherman-Morrison formula. */
    private void correct(int u, int v, double added) {
        if (wear > MOST_WEAR) {
            return;
        }
        unitCurrent(shift, u, v);
        double ratio = 1 + added * (shift[u] - (v == Laplacian.GROUND ? 0 : shift[v]));
        wear += ratio > 0 ? Math.max(ratio, 1 / ratio) : Double.POSITIVE_INFINITY;
        if (wear <= MOST_WEAR) {
            laplacian.add(u, v, added);
            for (int sink : sinks) {
                subtract(response[sink], added / ratio * shift[sink], shift);
            }
        }
    }

    private static void subtract(double[] from, double times, double[] values) {
        for (int i = 0; i < from.length; i++) {
            from[i] -= times * values[i];
        }
    }

    private void unitCurrent(double[] potentials, int in, int out) {
        Arrays.fill(potentials, 0);
        potentials[in] = 1;
        if (out != Laplacian.GROUND) {
            potentials[out] = -1;
        }
        laplacian.solve(potentials);
    }
}
