package io.netloom.model.topology;

import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.EpisodeSpec.Network;

/** Edges between uniform pairs, two for each node. */
final class ErdosRenyi {
    private ErdosRenyi() {}

    /** The chance that a pair, once drawn, becomes an edge. */
    interface Affinity {
        double of(int u, int v);
    }

    static Blueprint generate(int size, Network network, SplitMix random) {
        Sketch sketch = new Sketch(size);
        scatterEdges(sketch, (u, v) -> 1, random);
        RadialLayout.apply(sketch);
        return sketch.finish(network, random);
    }

    /**
     * Adds edges up to a mean degree of 4. A large graph of this density is almost never connected by chance, so the
     * last edges are kept for pairs that join two components.
     */
    static void scatterEdges(Sketch sketch, Affinity affinity, SplitMix random) {
        int nodes = sketch.nodes;
        Components components = new Components(nodes);
        int left = Math.min(2 * nodes, nodes * (nodes - 1) / 2);
        while (left > 0) {
            int u = random.nextInt(nodes);
            int v = random.nextInt(nodes);
            boolean affordable = left >= components.count() || components.lowest(u) != components.lowest(v);
            if (affordable && sketch.canJoin(u, v) && random.nextDouble() < affinity.of(u, v)) {
                sketch.join(u, v);
                components.join(u, v);
                left--;
            }
        }
    }
}
