package io.netloom.model.topology;

import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.EpisodeSpec.Network;

/** The switches of a k-ary fat tree, numbered by layer: edge, aggregation, core. */
final class FatTree {
    private FatTree() {}

    static GraphSize size(int size) {
        int half = half(size);
        return new GraphSize(nodes(half), 4 * half * half * half, 2 * half * half);
    }

    static Blueprint generate(int size, Network network, SplitMix random) {
        int half = half(size);
        int layer = 2 * half * half;
        Sketch sketch = new Sketch(nodes(half));
        for (int node = 0; node < sketch.nodes; node++) {
            int role = node / layer;
            sketch.role[node] = role;
            sketch.x[node] = (node % layer + 0.5f) / (role == 2 ? half * half : layer);
            sketch.y[node] = 0.9f - 0.4f * role;
        }
        for (int aggregation = 0; aggregation < layer; aggregation++) {
            int place = aggregation % half;
            for (int i = 0; i < half; i++) {
                sketch.join(layer + aggregation, aggregation - place + i);
                sketch.join(layer + aggregation, 2 * layer + place * half + i);
            }
        }
        int capacity = random.pick(network.capacities());
        int latency = random.pick(network.latencies());
        return sketch.finish(() -> capacity, () -> latency);
    }

    /** Half of the k whose tree is closest to the size; the smaller on a tie. */
    private static int half(int size) {
        int half = 1;
        while (Math.abs(nodes(half + 1) - size) < Math.abs(nodes(half) - size)) {
            half++;
        }
        return half;
    }

    /** The node count for k = 2 * half. */
    private static int nodes(int half) {
        return 5 * half * half;
    }
}
