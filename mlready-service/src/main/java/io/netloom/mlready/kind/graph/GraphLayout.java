package io.netloom.mlready.kind.graph;

import io.netloom.mlready.column.Slot;
import io.netloom.mlready.feature.DefinitionContext;
import io.netloom.mlready.feature.FeatureGroup;
import io.netloom.mlready.feature.Features;
import io.netloom.mlready.feature.Target;
import io.netloom.model.table.TableNames;
import io.netloom.sweep.document.Node;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * A graph cache's definition.
 *
 * @param connect {@code topology}, {@code complete}, or empty for no edges
 * @param batch graphs in a batch, or 0 for no {@code batch_ptr}
 */
record GraphLayout(
        List<FeatureGroup> nodes,
        String connect,
        FeatureGroup edges,
        FeatureGroup globals,
        FeatureGroup flows,
        Target target,
        FeatureGroup weight,
        FeatureGroup tracking,
        OptionalLong shuffle,
        int batch) {

    static final String TOPOLOGY = "topology";
    static final String COMPLETE = "complete";

    static final Slot NODE_COUNT = new Slot(":graph", "nodes");
    static final Slot SOURCES = new Slot(":graph", "sources");
    static final Slot DESTINATIONS = new Slot(":graph", "destinations");
    static final Slot PATH_HOPS = new Slot(":graph", "hops");
    static final Slot PATH_LINKS = new Slot(":graph", "links");

    static GraphLayout read(Node node, DefinitionContext context) {
        var edges = node.getOrEmpty("edges").allowKeys("connect", "features");
        var connect = edges.isNull() ? "" : edges.require("connect").oneOf(List.of(TOPOLOGY, COMPLETE));
        var layout = new GraphLayout(
                nodes(node, context),
                connect,
                Features.group("edges", edges.getOrEmpty("features"), context),
                Features.group("globals", node.getOrEmpty("globals"), context),
                Features.group("flows", node.getOrEmpty("flows"), context),
                Target.read(node, context),
                Features.group(":weight", node.getOrEmpty("weight"), context),
                Features.group(":tracking", node.getOrEmpty("tracking"), context),
                node.get("shuffle").stream()
                        .mapToLong(seed -> seed.asLong(Long.MIN_VALUE, Long.MAX_VALUE))
                        .findFirst(),
                node.get("batch").map(size -> size.asInt(1, Integer.MAX_VALUE)).orElse(0));
        layout.check(node, context);
        return layout;
    }

    private void check(Node node, DefinitionContext context) {
        if (!connect.equals(TOPOLOGY) && nodes.isEmpty()) {
            throw node.error("a graph needs `nodes`, or `edges: {connect: topology}`");
        }
        if (connect.equals(TOPOLOGY)) {
            context.dataset(node.require("edges").require("connect"));
            if (nodes.size() > 1
                    || nodes.stream().anyMatch(object -> context.optional().contains(object.name()))) {
                throw node.require("nodes").error("with `connect: topology`, the network's nodes are the one object");
            }
        }
        if (weight.features().size() > 1) {
            throw node.require("weight").error("a graph has one weight");
        }
        if (!flows.isEmpty()) {
            var origin = context.dataset(node.require("flows"));
            if (!origin.table().is(TableNames.ROUTER_SUMMARY) || !connect.equals(TOPOLOGY)) {
                throw node.require("flows").error("this needs `from: router_summary` and `connect: topology`");
            }
            if (!origin.sweep().telemetry().paths()) {
                throw node.require("flows").error("this needs the flows' paths. Set `telemetry: {paths: true}`");
            }
        }
    }

    private static List<FeatureGroup> nodes(Node node, DefinitionContext context) {
        var objects = Features.objects(node.getOrEmpty("nodes"), context, "edges", "globals", "flows");
        var positions = node.getOrEmpty("node_features").asList().stream()
                .map(Node::asString)
                .toList();
        return objects.stream()
                .map(object -> {
                    var features = object.features();
                    int width = positions.isEmpty() ? objects.get(0).features().size() : positions.size();
                    if (features.size() != width) {
                        throw node.require("nodes")
                                .require(object.name())
                                .error("it has " + features.size() + " features, but every kind of node needs "
                                        + width);
                    }
                    return Features.distinct(
                            positions.isEmpty()
                                    ? object
                                    : new FeatureGroup(
                                            object.name(),
                                            IntStream.range(0, width)
                                                    .mapToObj(
                                                            i -> features.get(i).renamed(positions.get(i)))
                                                    .toList()));
                })
                .toList();
    }

    /** Whether the rows of {@code x} are of several objects, each with its own parameters. */
    boolean mixesNodes() {
        return nodes.size() > 1;
    }

    /** How many features a node has. */
    int width() {
        return nodes.isEmpty() ? 0 : nodes.get(0).features().size();
    }
}
