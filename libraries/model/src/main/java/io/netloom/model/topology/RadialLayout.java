package io.netloom.model.topology;

/** Draws a graph in rings around its best-connected node. Each branch gets a wedge in proportion to its leaves. */
final class RadialLayout {
    private RadialLayout() {}

    static void apply(Sketch sketch) {
        int nodes = sketch.nodes;
        int hub = 0;
        for (int node = 1; node < nodes; node++) {
            hub = sketch.degree(node) > sketch.degree(hub) ? node : hub;
        }
        int[] order = new int[nodes];
        int[] parent = new int[nodes];
        int[] ring = new int[nodes];
        order[0] = hub;
        int reached = 1;
        for (int i = 0; i < reached; i++) {
            for (int child : sketch.neighbours(order[i])) {
                if (child != hub && ring[child] == 0) {
                    ring[child] = ring[order[i]] + 1;
                    parent[child] = order[i];
                    order[reached++] = child;
                }
            }
        }
        int[] leaves = new int[nodes];
        for (int i = nodes - 1; i > 0; i--) {
            int node = order[i];
            leaves[node] = Math.max(1, leaves[node]);
            leaves[parent[node]] += leaves[node];
        }
        int[] nextFree = new int[nodes];
        sketch.place(hub, 0, 0);
        for (int i = 1; i < nodes; i++) {
            int node = order[i];
            nextFree[node] = nextFree[parent[node]];
            nextFree[parent[node]] += leaves[node];
            double turns = (nextFree[node] + leaves[node] / 2.0) / leaves[hub];
            sketch.place(node, (double) ring[node] / ring[order[nodes - 1]], turns);
        }
    }
}
