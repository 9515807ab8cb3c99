package io.netloom.mlready.kind.graph;

import io.netloom.mlready.column.Axis;
import io.netloom.mlready.column.Block;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Slot;
import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.kind.ArrayNames;
import io.netloom.mlready.source.RowBatch;
import io.netloom.mlready.stage.SampleSummary;
import java.util.List;
import java.util.function.Function;

/** The targets of a block of graphs, which are by graph, node, edge or flow, as the columns that they read are. */
final class GraphTargets {
    /** Samples have this column only if their targets are by edge. */
    private static final Slot BY_EDGE = new Slot(":graph", "by edge");

    private final GraphLayout layout;
    private final RowBatch rows;
    private final Function<String, Series> onEdges;
    private boolean byEdge;

    /**
     * @param rows those that the targets are read from
     * @param onEdges what a name means among the edges' features of these rows
     */
    GraphTargets(GraphLayout layout, RowBatch rows, Function<String, Series> onEdges) {
        this.layout = layout;
        this.rows = rows;
        this.onEdges = onEdges;
    }

    static ArrayNames names(GraphLayout layout, SampleSummary samples) {
        var group = layout.target().group();
        var axis = samples.get(group.slots().get(0)).axis();
        return new ArrayNames(
                group.names(), List.of(), by(layout, axis, samples.find(BY_EDGE).isPresent()), null);
    }

    private static String by(GraphLayout layout, Axis axis, boolean byEdge) {
        if (byEdge) {
            return "edge";
        }
        if (axis == Axis.SCALAR) {
            return "graph";
        }
        return axis == Axis.FLOW && !layout.flows().isEmpty() ? "flow" : "node";
    }

    /** {@code nodes} and {@code edges} are lists over those of each graph. Returns what the targets are by. */
    String put(Block block, Series nodes, Series edges) {
        var group = layout.target().group();
        var targets = group.evaluate(rows, this::column, null);
        group.put(block, targets);
        var first = targets.get(0);
        var by = by(layout, first.axis(), byEdge);
        if (byEdge || by.equals("node")) {
            group.features().get(0).explaining(rows, () -> first.spreadOver(byEdge ? edges : nodes));
        }
        if (byEdge) {
            block.put(BY_EDGE, Series.constant(rows.rows(), 1));
        }
        return by;
    }

    private Series column(String name) {
        boolean network = layout.connect().equals(GraphLayout.TOPOLOGY);
        if (network && rows.byLink(name).isPresent()) {
            return ofEdges(name);
        }
        try {
            var column = rows.column(name, "");
            return network && (column.axis() == Axis.EDGE || column.axis() == Axis.LINK) ? ofEdges(name) : column;
        } catch (Unusable e) {
            // A file's own record named src goes first.
            if (e.isMissing() && Edges.isAtEnd(name) && !layout.connect().isEmpty()) {
                return ofEdges(name);
            }
            throw e;
        }
    }

    private Series ofEdges(String name) {
        byEdge = true;
        return onEdges.apply(name);
    }
}
