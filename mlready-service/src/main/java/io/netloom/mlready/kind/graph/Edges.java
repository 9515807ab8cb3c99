package io.netloom.mlready.kind.graph;

import io.netloom.mlready.column.Axis;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.SeriesRows;
import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.source.RowBatch;
import java.util.Map;

/** The directed edges of some graphs. Their ends count from 0 in each graph. */
record Edges(Series sources, Series destinations) {
    private static final int MOST_NODES = 4096;

    static Edges none(int rows) {
        var none = Series.lists(Axis.LINK, new int[0], new int[rows + 1]);
        return new Edges(none, none);
    }

    /** All ordered pairs, source-major, self loops included. */
    static Edges complete(Series nodes) {
        int[] offsets = Series.offsetsOf(nodes.rows(), row -> {
            if (nodes.length(row) > MOST_NODES) {
                throw new Unusable("a complete graph of %d nodes; the limit is %d", nodes.length(row), MOST_NODES)
                        .inRow(row);
            }
            return nodes.length(row) * nodes.length(row);
        });
        var sources = new int[offsets[nodes.rows()]];
        var destinations = new int[sources.length];
        for (int row = 0; row < nodes.rows(); row++) {
            for (int pair = 0, count = nodes.length(row); pair < count * count; pair++) {
                sources[offsets[row] + pair] = pair / count;
                destinations[offsets[row] + pair] = pair % count;
            }
        }
        return new Edges(Series.lists(Axis.LINK, sources, offsets), Series.lists(Axis.LINK, destinations, offsets));
    }

    /** The network's links: edge {@code e} gives {@code 2e}, from u to v, and {@code 2e + 1}, back. */
    static Edges topology(RowBatch rows) {
        var u = rows.column("episodes.edge_u", "");
        var v = rows.column("episodes.edge_v", "");
        return new Edges(SeriesRows.alternate(u, v), SeriesRows.alternate(v, u));
    }

    /**
     * What a name means in an edge's feature.
     *
     * @param nodes the raw node features, by name, of the nodes that {@code shape} counts
     */
    Series column(String name, RowBatch rows, Map<String, Series> nodes, Series shape) {
        if (isAtEnd(name)) {
            var feature = nodes.get(name.substring(4));
            if (feature == null) {
                throw Unusable.unknown("node feature", name.substring(4), nodes.keySet());
            }
            return atEnd(feature, name.startsWith("src.") ? sources : destinations, shape);
        }
        return rows.byLink(name).orElseGet(() -> {
            var column = rows.column(name, "edges");
            return column.axis() == Axis.EDGE ? SeriesRows.alternate(column, column) : column;
        });
    }

    /** Whether this names a feature of the node at one end. */
    static boolean isAtEnd(String name) {
        return name.startsWith("src.") || name.startsWith("dst.");
    }

    private static Series atEnd(Series feature, Series ends, Series nodes) {
        int[] indices = ends.ints().clone();
        for (int row = 0; row < ends.rows(); row++) {
            for (int edge = ends.start(row), first = nodes.start(row); edge < ends.start(row + 1); edge++) {
                indices[edge] += first;
            }
        }
        return SeriesRows.gather(feature, indices, Axis.LINK, ends.offsets());
    }
}
