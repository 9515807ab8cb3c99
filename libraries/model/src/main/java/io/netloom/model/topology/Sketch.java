package io.netloom.model.topology;

import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.EpisodeSpec.Network;
import java.util.BitSet;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** A graph under construction. Its edges come out ordered by their ends, however they went in. */
final class Sketch {
    final int nodes;
    final int[] role;
    final float[] x;
    final float[] y;
    private final BitSet[] adjacent;

    Sketch(int nodes) {
        this.nodes = nodes;
        role = new int[nodes];
        x = new float[nodes];
        y = new float[nodes];
        adjacent = IntStream.range(0, nodes).mapToObj(v -> new BitSet()).toArray(BitSet[]::new);
    }

    boolean canJoin(int u, int v) {
        return u != v && !adjacent[u].get(v);
    }

    void join(int u, int v) {
        adjacent[u].set(v);
        adjacent[v].set(u);
    }

    void part(int u, int v) {
        adjacent[u].clear(v);
        adjacent[v].clear(u);
    }

    int degree(int node) {
        return adjacent[node].cardinality();
    }

    int[] neighbours(int node) {
        return adjacent[node].stream().toArray();
    }

    /** Puts a node on a circle around the middle. A radius of 1 touches the border. */
    void place(int node, double radius, double turns) {
        x[node] = (float) (0.5 + 0.5 * radius * StrictMath.cos(2 * Math.PI * turns));
        y[node] = (float) (0.5 + 0.5 * radius * StrictMath.sin(2 * Math.PI * turns));
    }

    /** Finishes the graph, drawing each edge's capacity and latency. */
    Blueprint finish(Network network, SplitMix random) {
        return finish(() -> random.pick(network.capacities()), () -> random.pick(network.latencies()));
    }

    Blueprint finish(IntSupplier capacity, IntSupplier latency) {
        int edges = IntStream.range(0, nodes).map(this::degree).sum() / 2;
        Blueprint graph = new Blueprint(new int[edges], new int[edges], new int[edges], new int[edges], role, x, y);
        int edge = 0;
        for (int u = 0; u < nodes; u++) {
            for (int v = adjacent[u].nextSetBit(u); v >= 0; v = adjacent[u].nextSetBit(v + 1)) {
                graph.edgeU()[edge] = u;
                graph.edgeV()[edge] = v;
                graph.capacity()[edge] = capacity.getAsInt();
                graph.latency()[edge++] = latency.getAsInt();
            }
        }
        return graph;
    }
}
