package io.netloom.mlready.kind.graph;

import io.netloom.mlready.kind.Footprint;
import io.netloom.model.catalogue.EpisodeSize;

/** Adds up the arrays of a {@link GraphChunk} for one graph. */
final class GraphFootprint {
    /** The arrays' headers, the statistics, and the footer of the keys. */
    private static final int CHUNK_BYTES = 4500;

    private GraphFootprint() {}

    /** {@code by} is what its targets are by. */
    static Footprint of(GraphLayout layout, double nodes, String by, EpisodeSize size) {
        double edges =
                switch (layout.connect()) {
                    case GraphLayout.TOPOLOGY -> 2.0 * size.edges();
                    case GraphLayout.COMPLETE -> nodes * nodes;
                    default -> 0;
                };
        double flows = layout.flows().isEmpty() ? 0 : (double) size.flows();
        double targets =
                switch (by) {
                    case "node" -> nodes;
                    case "edge" -> edges;
                    case "flow" -> flows;
                    default -> 1;
                };
        double floats = nodes * layout.width()
                + edges * layout.edges().features().size()
                + flows * layout.flows().features().size()
                + targets * layout.target().group().features().size()
                + layout.globals().features().size()
                + layout.weight().features().size();
        // The two ends of each edge, ptr and edge_ptr, and each flow's pointer and path.
        double longs = 2 * edges
                + 2
                + flows * (1 + hops(size))
                + layout.tracking().features().size();
        return new Footprint(floats + longs, Float.BYTES * floats + Long.BYTES * longs, 0, 0, CHUNK_BYTES, 0);
    }

    /** The mean distance in a random graph. */
    private static double hops(EpisodeSize size) {
        return Math.log(size.nodes()) / Math.log(Math.max(2, 2.0 * size.edges() / size.nodes()));
    }
}
