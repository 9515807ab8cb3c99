package io.netloom.model.topology;

import java.util.stream.IntStream;

/** Which nodes are connected, as edges are added: a union-find forest. */
public final class Components {
    private final int[] parent;
    private int count;

    public Components(int nodes) {
        parent = IntStream.range(0, nodes).toArray();
        count = nodes;
    }

    public void join(int u, int v) {
        int a = lowest(u);
        int b = lowest(v);
        if (a != b) {
            parent[Math.max(a, b)] = Math.min(a, b);
            count--;
        }
    }

    /** The lowest id in the node's component. */
    public int lowest(int node) {
        int at = node;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    int count() {
        return count;
    }
}
