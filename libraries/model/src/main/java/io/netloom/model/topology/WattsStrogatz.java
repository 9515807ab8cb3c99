package io.netloom.model.topology;

import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.EpisodeSpec.Network;

/** A ring with four neighbours, some of whose edges are moved to a random far end. */
final class WattsStrogatz {
    private static final int REACH = 2;
    private static final double REWIRED = 0.15;

    private WattsStrogatz() {}

    static Blueprint generate(int size, Network network, SplitMix random) {
        Sketch sketch;
        do {
            sketch = ring(size);
            rewire(sketch, random);
        } while (!isConnected(sketch));
        return sketch.finish(network, random);
    }

    private static Sketch ring(int size) {
        Sketch sketch = new Sketch(size);
        for (int u = 0; u < size; u++) {
            sketch.place(u, 1, (double) u / size);
            for (int gap = 1; gap <= REACH && gap < size; gap++) {
                sketch.join(u, (u + gap) % size);
            }
        }
        return sketch;
    }

    private static void rewire(Sketch sketch, SplitMix random) {
        for (int gap = 1; gap <= REACH; gap++) {
            for (int u = 0; u < sketch.nodes; u++) {
                if (random.nextDouble() < REWIRED && sketch.degree(u) < sketch.nodes - 1) {
                    int v;
                    do {
                        v = random.nextInt(sketch.nodes);
                    } while (!sketch.canJoin(u, v));
                    sketch.part(u, (u + gap) % sketch.nodes);
                    sketch.join(u, v);
                }
            }
        }
    }

    private static boolean isConnected(Sketch sketch) {
        Components components = new Components(sketch.nodes);
        for (int u = 0; u < sketch.nodes; u++) {
            for (int v : sketch.neighbours(u)) {
                components.join(u, v);
            }
        }
        return components.count() == 1;
    }
}
