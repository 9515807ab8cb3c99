package io.netloom.model.topology;

import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.EpisodeSpec.Network;

/** Two layers of switches, in which each leaf is joined to each spine. A third of the nodes are spines, and come last. */
final class LeafSpine {
    private static final int CORE = 2;

    private LeafSpine() {}

    static GraphSize size(int size) {
        return new GraphSize(leaves(size) + spines(size), leaves(size) * spines(size), leaves(size));
    }

    static Blueprint generate(int size, Network network, SplitMix random) {
        int leaves = leaves(size);
        int spines = spines(size);
        Sketch sketch = new Sketch(leaves + spines);
        for (int leaf = 0; leaf < leaves; leaf++) {
            sketch.x[leaf] = (leaf + 0.5f) / leaves;
            sketch.y[leaf] = 0.8f;
        }
        for (int spine = leaves; spine < sketch.nodes; spine++) {
            sketch.role[spine] = CORE;
            sketch.x[spine] = (spine - leaves + 0.5f) / spines;
            sketch.y[spine] = 0.2f;
            for (int leaf = 0; leaf < leaves; leaf++) {
                sketch.join(leaf, spine);
            }
        }
        int capacity = random.pick(network.capacities());
        int latency = random.pick(network.latencies());
        return sketch.finish(() -> capacity, () -> latency);
    }

    private static int spines(int size) {
        return Math.max(1, (size + 1) / 3);
    }

    private static int leaves(int size) {
        return Math.max(2, size - spines(size));
    }
}
