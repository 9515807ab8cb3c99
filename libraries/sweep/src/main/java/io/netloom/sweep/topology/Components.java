package io.netloom.sweep.topology;

import java.util.stream.IntStream;

/** The connected components of a graph, found as its edges are added. */
public final class Components {
    private final int[] parent;
    private int count;

    public Components(int nodes) {
        parent = IntStream.range(0, nodes).toArray();
        count = nodes;
    }

    public void join(int u, int v) {
        int a = of(u);
        int b = of(v);
        if (a != b) {
            parent[Math.max(a, b)] = Math.min(a, b);
            count--;
        }
    }

    public int count() {
        return count;
    }

    /** The lowest node of the largest component; the earliest such on a tie. */
    int largest() {
        int[] sizes = new int[parent.length];
        IntStream.range(0, parent.length).forEach(node -> sizes[of(node)]++);
        return IntStream.range(0, sizes.length).reduce(0, (best, node) -> sizes[node] > sizes[best] ? node : best);
    }

    /** The lowest node of the component that holds {@code node}. */
    int of(int node) {
        int at = node;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }
}
