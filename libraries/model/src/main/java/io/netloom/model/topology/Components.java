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

    /** The lowest id in the largest component; the earliest such on a tie. */
    public int largest() {
        int[] sizes = new int[parent.length];
        IntStream.range(0, parent.length).forEach(node -> sizes[lowest(node)]++);
        return IntStream.range(0, sizes.length).reduce(0, (best, node) -> sizes[node] > sizes[best] ? node : best);
    }

    public int count() {
        return count;
    }
}
