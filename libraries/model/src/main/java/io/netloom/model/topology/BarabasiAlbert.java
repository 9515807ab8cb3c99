package io.netloom.model.topology;

import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.EpisodeSpec.Network;

/** Preferential attachment: from one edge, each new node joins two others with odds in proportion to their degree. */
final class BarabasiAlbert {
    private BarabasiAlbert() {}

    static GraphSize size(int size) {
        return new GraphSize(size, 2 * size - 3);
    }

    static Blueprint generate(int size, Network network, SplitMix random) {
        Sketch sketch = new Sketch(size);
        int[] ends = new int[4 * size];
        sketch.join(0, 1);
        ends[1] = 1;
        int count = 2;
        for (int node = 2; node < size; node++) {
            int known = count;
            while (count < known + 4) {
                int other = ends[random.nextInt(known)];
                if (sketch.canJoin(node, other)) {
                    sketch.join(node, other);
                    ends[count++] = node;
                    ends[count++] = other;
                }
            }
        }
        RadialLayout.apply(sketch);
        return sketch.finish(network, random);
    }
}
