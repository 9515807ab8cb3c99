package io.netloom.mlready.kind.graph;

import io.netloom.dataset.parquet.ValueType;
import io.netloom.mlready.column.Axis;
import io.netloom.mlready.column.Block;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.SeriesRows;
import io.netloom.mlready.feature.DefinitionContext;
import io.netloom.mlready.feature.FeatureGroup;
import io.netloom.mlready.kind.ArrayNames;
import io.netloom.mlready.kind.CacheKind;
import io.netloom.mlready.kind.Footprint;
import io.netloom.mlready.kind.GenerationOutput;
import io.netloom.mlready.kind.PlannedRows;
import io.netloom.mlready.source.RowBatch;
import io.netloom.mlready.stage.SampleSummary;
import io.netloom.mlready.stage.Split;
import io.netloom.sweep.document.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A graph for each row: its nodes, object after object, then the edges between them and what it has as a whole. */
public final class GraphKind implements CacheKind {
    public static final List<String> KEYS = List.of(
            "node_features",
            "nodes",
            "edges",
            "globals",
            "flows",
            "target",
            "ahead",
            "weight",
            "tracking",
            "shuffle",
            "batch");

    private static final long EDGES_IN_BLOCK = 1 << 16;

    private final GraphLayout layout;
    private final DefinitionContext context;

    public GraphKind(Node definition, DefinitionContext context) {
        this.layout = GraphLayout.read(definition, context);
        this.context = context;
    }

    @Override
    public List<FeatureGroup> objects() {
        return Stream.concat(layout.nodes().stream(), Stream.of(layout.edges(), layout.globals(), layout.flows()))
                .filter(group -> !group.isEmpty())
                .toList();
    }

    @Override
    public int ahead() {
        return layout.target().ahead();
    }

    @Override
    public OptionalLong shuffle() {
        return layout.shuffle();
    }

    @Override
    public int[] cuts(RowBatch rows) {
        if (!layout.connect().equals(GraphLayout.COMPLETE)) {
            return new int[0];
        }
        var nodes = nodes(rows, new Block(rows.rows()), new LinkedHashMap<>());
        var cuts = IntStream.builder();
        long edges = 0;
        for (int row = 0; row < rows.rows(); row++) {
            if (edges >= EDGES_IN_BLOCK) {
                cuts.add(row);
                edges = 0;
            }
            edges += (long) nodes.length(row) * nodes.length(row);
        }
        return cuts.build().toArray();
    }

    @Override
    public void sample(RowBatch rows, Block block) {
        var byName = new LinkedHashMap<String, Series>();
        var nodes = nodes(rows, block, byName);
        var edges =
                switch (layout.connect()) {
                    case GraphLayout.TOPOLOGY -> Edges.topology(rows);
                    case GraphLayout.COMPLETE ->
                        layout.nodes().get(0).features().get(0).explaining(rows, () -> Edges.complete(nodes));
                    default -> Edges.none(rows.rows());
                };
        block.put(GraphLayout.NODE_COUNT, lengths(nodes));
        block.put(GraphLayout.SOURCES, edges.sources());
        block.put(GraphLayout.DESTINATIONS, edges.destinations());
        layout.edges()
                .put(
                        block,
                        layout.edges()
                                .evaluate(rows, name -> edges.column(name, rows, byName, nodes), edges.sources()));
        for (var group : List.of(layout.globals(), layout.weight(), layout.tracking())) {
            group.put(block, group.scalars(rows, name -> switch (name) {
                case "num_nodes" -> lengths(nodes);
                case "num_edges" -> lengths(edges.sources());
                default -> rows.column(name, "");
            }));
        }
        layout.tracking().features().forEach(feature -> feature.column().ifPresent(rows::tracked));
        if (!layout.flows().isEmpty()) {
            var hops = rows.column("flow_paths.hops", "");
            layout.flows().put(block, layout.flows().evaluate(rows, name -> rows.column(name, "flow_summary"), hops));
            block.put(GraphLayout.PATH_HOPS, hops);
            block.put(GraphLayout.PATH_LINKS, rows.column("flow_paths.links", ""));
        }
        targets(rows, block, nodes, edges);
    }

    /** Adds the targets, if there are any, to the block, and returns what they are by. */
    private String targets(RowBatch rows, Block block, Series nodes, Edges edges) {
        if (layout.target().group().isEmpty()) {
            return "";
        }
        var later = layout.target().rowsFor(rows);
        Function<String, Series> onEdges = name -> {
            var atEnds = new LinkedHashMap<String, Series>();
            if (Edges.isAtEnd(name)) {
                nodes(later, new Block(rows.rows()), atEnds);
            }
            return edges.column(name, later, atEnds, nodes);
        };
        return new GraphTargets(layout, later, onEdges).put(block, nodes, edges.sources());
    }

    /** Adds the node objects to the block and their joined features to {@code byName}. Returns lists over the nodes. */
    private Series nodes(RowBatch rows, Block block, Map<String, Series> byName) {
        var network = layout.connect().equals(GraphLayout.TOPOLOGY) ? rows.column("degree", "") : null;
        var present = new ArrayList<List<Series>>();
        for (var object : layout.nodes()) {
            context.unlessMissing(object.name(), () -> {
                var values = object.evaluate(rows, name -> rows.column(name, object.name()), network).stream()
                        .map(Series::asLists)
                        .toList();
                object.put(block, values);
                present.add(values);
            });
        }
        for (int i = 0; i < layout.width(); i++) {
            int position = i;
            var parts = present.stream().map(values -> values.get(position)).toList();
            var name = layout.nodes().get(0).features().get(i).name();
            byName.put(name, parts.size() == 1 ? parts.get(0) : SeriesRows.join(rows.rows(), parts, Axis.UNKNOWN));
        }
        return network != null ? network : byName.values().iterator().next();
    }

    private static Series lengths(Series lists) {
        return Series.scalars(ValueType.INT32, lists.lengths());
    }

    @Override
    public Map<String, ArrayNames> arrays(SampleSummary samples, Set<String> files) {
        var arrays = new LinkedHashMap<String, ArrayNames>();
        arrays.put("x", nodeNames());
        arrays.put("edge_attr", ArrayNames.normalised(layout.edges()));
        if (!layout.globals().isEmpty()) {
            arrays.put("globals", ArrayNames.normalised(layout.globals()));
        }
        if (!layout.flows().isEmpty()) {
            arrays.put("flow_x", ArrayNames.normalised(layout.flows()));
        }
        if (!layout.target().group().isEmpty()) {
            arrays.put("y", GraphTargets.names(layout, samples));
        }
        if (!layout.tracking().isEmpty()) {
            arrays.put("tracking", ArrayNames.raw(layout.tracking().names()));
        }
        if (!layout.weight().isEmpty()) {
            arrays.put("weight", ArrayNames.raw(layout.weight().names()));
        }
        return arrays;
    }

    private ArrayNames nodeNames() {
        var byObject = new LinkedHashMap<String, List<String>>();
        layout.nodes().forEach(object -> byObject.put(object.name(), object.names()));
        return new ArrayNames(
                byObject.values().stream().findFirst().orElse(List.of()),
                List.copyOf(byObject.keySet()),
                null,
                layout.mixesNodes() ? byObject : null);
    }

    @Override
    public Footprint footprint(PlannedRows rows) {
        var lists = new ArrayList<Series>();
        for (var object : layout.nodes()) {
            context.unlessMissing(
                    object.name(), () -> lists.add(object.evaluate(rows.none()).get(0)));
        }
        double nodes = layout.connect().equals(GraphLayout.TOPOLOGY)
                ? rows.size().nodes()
                : lists.stream().mapToDouble(rows::length).sum();
        var block = new Block(0);
        var by = targets(rows.none(), block, nodes(rows.none(), block, new LinkedHashMap<>()), Edges.none(0));
        return GraphFootprint.of(layout, nodes, by, rows.size());
    }

    @Override
    public List<String> additions() {
        return layout.mixesNodes() ? List.of(GraphChunk.NODE_COUNTS) : List.of();
    }

    @Override
    public void write(Split split, GenerationOutput output) throws IOException {
        for (int i = 0; i < split.chunks(); i++) {
            new GraphChunk(layout, split.chunk(i), output).write(split.summary(), i);
        }
    }
}
