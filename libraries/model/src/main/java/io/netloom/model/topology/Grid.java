package io.netloom.model.topology;

import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.EpisodeSpec.Network;

/** A lattice whose sides differ by at most one. Of two that are equally close to the size, it is the smaller. */
final class Grid {
    private Grid() {}

    static GraphSize size(int size) {
        int sides = sides(size);
        return new GraphSize(nodes(sides), 2 * nodes(sides) - sides);
    }

    static Blueprint generate(int size, Network network, SplitMix random) {
        int sides = sides(size);
        int rows = sides / 2;
        int columns = sides - rows;
        Sketch sketch = new Sketch(rows * columns);
        for (int node = 0; node < sketch.nodes; node++) {
            int row = node / columns;
            int column = node % columns;
            sketch.x[node] = (column + 0.5f) / columns;
            sketch.y[node] = (row + 0.5f) / rows;
            if (column > 0) {
                sketch.join(node - 1, node);
            }
            if (row > 0) {
                sketch.join(node - columns, node);
            }
        }
        return sketch.finish(network, random);
    }

    private static int sides(int size) {
        int sides = 4;
        while (Math.abs(nodes(sides + 1) - size) < Math.abs(nodes(sides) - size)) {
            sides++;
        }
        return sides;
    }

    /** The node count of the lattice whose rows and columns add up to {@code sides}. */
    private static int nodes(int sides) {
        return sides * sides / 4;
    }
}
