package io.netloom.sweep;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.model.topology.Components;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.RealLinks;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.key.Decimals;
import io.netloom.sweep.packet.ScenarioFile;
import io.netloom.sweep.topology.LinkBounds;
import io.netloom.sweep.topology.NodePositions;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file's graph written out inside the sweep, so that a dataset's configuration needs no other file. */
public final class StoredGraph {
    private static final List<String> KEYS = List.of(
            "node_names",
            "node_x",
            "node_y",
            "edge_u",
            "edge_v",
            "capacity",
            "latency",
            "link_rate_bps",
            "link_delay_s",
            "scenario",
            "demand_source",
            "demand_sink",
            "demand_weight");

    private static final List<String> ENTRY_KEYS =
            List.of("file", "sha256", "graph", TopologyLevels.STEPS_PER_MATRIX.name());
    private static final double HEAVIEST = 1e32;

    private StoredGraph() {}

    /** The value of a level's {@code graph}. */
    public static ObjectNode write(List<String> nodeNames, FixedGraph graph) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        nodeNames.forEach(json.putArray("node_names")::add);
        return json.setAll(write(graph));
    }

    /** The arrays that decide rows, which the node names do not. */
    static ObjectNode write(FixedGraph graph) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        put(json.putArray("node_x"), graph.nodeX());
        put(json.putArray("node_y"), graph.nodeY());
        if (graph.scenario().isPresent()) {
            return json.set("scenario", ScenarioFile.write(graph));
        }
        put(json.putArray("edge_u"), graph.edgeU());
        put(json.putArray("edge_v"), graph.edgeV());
        if (graph.real() == null) {
            put(json.putArray("capacity"), graph.capacity());
            put(json.putArray("latency"), graph.latency());
        } else {
            put(json.putArray("link_rate_bps"), graph.real().rate());
            put(json.putArray("link_delay_s"), graph.real().delay());
        }
        put(json.putArray("demand_source"), graph.demandSource());
        put(json.putArray("demand_sink"), graph.demandSink());
        put(json.putArray("demand_weight"), graph.demandWeight());
        return json;
    }

    static FileTopology read(String level, Node entry) {
        return read(level, entry, entry.allowKeys(ENTRY_KEYS).require("graph"));
    }

    /** {@code node} is the graph of {@code entry}, wherever it was kept. */
    static FileTopology read(String level, Node entry, Node node) {
        node.allowKeys(KEYS);
        List<String> names =
                node.require("node_names").asList().stream().map(Node::asString).toList();
        int nodes = names.size();
        Choices.atMost(node, "the graph has %s nodes", nodes, SweepLimits.NODES);
        if (node.get("scenario").isPresent()) {
            FixedGraph exact = ScenarioFile.read(node.require("scenario"), shape -> {
                items(node.require("node_names"), shape.nodes());
                return new NodePositions(
                        positions(node.require("node_x"), nodes), positions(node.require("node_y"), nodes));
            });
            return level(level, entry, names, exact);
        }
        int edges = Choices.some(node.require("edge_u")).size();
        int demands = node.require("demand_source").asList().size();
        RealLinks real = node.get("link_rate_bps")
                .map(rates -> new RealLinks(
                        drawnOrWithin(rates, 2 * edges, LinkBounds.SLOWEST_RATE, LinkBounds.FASTEST_RATE),
                        drawnOrWithin(node.require("link_delay_s"), 2 * edges, 0, LinkBounds.LONGEST_DELAY),
                        null))
                .orElse(null);
        FixedGraph graph = new FixedGraph(
                shorts(node.require("edge_u"), edges, 0, nodes - 1),
                shorts(node.require("edge_v"), edges, 0, nodes - 1),
                real == null ? shorts(node.require("capacity"), edges, 1, SweepLimits.INT16) : new short[0],
                real == null ? shorts(node.require("latency"), edges, 1, SweepLimits.INT16) : new short[0],
                positions(node.require("node_x"), nodes),
                positions(node.require("node_y"), nodes),
                shorts(node.require("demand_source"), demands, 0, nodes - 1),
                shorts(node.require("demand_sink"), demands, 0, nodes - 1),
                items(node.require("demand_weight"), demands).stream()
                        .mapToDouble(w -> w.asDouble(Double.MIN_VALUE, HEAVIEST))
                        .toArray(),
                real,
                null);
        checkSimpleAndConnected(graph, node);
        return level(level, entry, names, graph);
    }

    /** The level of an entry of a dataset's config. */
    static FileTopology level(String level, Node entry, List<String> names, FixedGraph graph) {
        entry.allowKeys(ENTRY_KEYS);
        return new FileTopology(
                level, entry.require("file").asString(), entry.require("sha256").asString(), names, graph);
    }

    /** Holds a graph that was not read from text to the same rules. */
    static void check(FixedGraph graph, Node where) {
        int nodes = graph.nodes();
        Choices.atMost(where, "the graph has %s nodes", nodes, SweepLimits.NODES);
        boolean inRange = Stream.of(graph.edgeU(), graph.edgeV(), graph.demandSource(), graph.demandSink())
                        .allMatch(ids -> within(ids, 0, nodes - 1))
                && Stream.of(graph.capacity(), graph.latency()).allMatch(values -> within(values, 1, SweepLimits.INT16))
                && Stream.of(graph.nodeX(), graph.nodeY())
                        .allMatch(axis -> IntStream.range(0, nodes).allMatch(v -> axis[v] >= 0 && axis[v] <= 1))
                && Arrays.stream(graph.demandWeight()).allMatch(weight -> weight > 0 && weight <= HEAVIEST);
        if (!inRange) {
            throw where.error("the file is damaged: a value of its graph is out of range");
        }
        checkSimpleAndConnected(graph, where);
    }

    private static boolean within(short[] values, int least, int most) {
        return IntStream.range(0, values.length).allMatch(i -> values[i] >= least && values[i] <= most);
    }

    private static void checkSimpleAndConnected(FixedGraph graph, Node where) {
        Components components = new Components(graph.nodes());
        Set<Integer> pairs = new HashSet<>();
        for (int e = 0; e < graph.edgeU().length; e++) {
            if (graph.edgeU()[e] >= graph.edgeV()[e]
                    || !pairs.add(graph.edgeU()[e] * graph.nodes() + graph.edgeV()[e])) {
                throw where.error("edge " + e + " is repeated, or its edge_u is not below its edge_v");
            }
            components.join(graph.edgeU()[e], graph.edgeV()[e]);
        }
        if (components.count() > 1) {
            throw where.error("the graph must be connected, but has " + components.count() + " components");
        }
        for (int d = 0; d < graph.demandSource().length; d++) {
            if (graph.demandSource()[d] == graph.demandSink()[d]) {
                throw where.error("demand " + d + " has the same source and sink");
            }
        }
    }

    private static List<Node> items(Node list, int length) {
        if (list.asList().size() != length) {
            throw list.error("has " + list.asList().size() + " values, but needs " + length);
        }
        return list.asList();
    }

    private static short[] shorts(Node list, int length, int least, int most) {
        List<Node> items = items(list, length);
        short[] values = new short[length];
        for (int i = 0; i < length; i++) {
            values[i] = (short) items.get(i).asInt(least, most);
        }
        return values;
    }

    private static double[] drawnOrWithin(Node list, int length, double least, double most) {
        return items(list, length).stream()
                .mapToDouble(value -> value.isNull() ? Double.NaN : value.asDouble(least, most))
                .toArray();
    }

    private static float[] positions(Node list, int length) {
        List<Node> items = items(list, length);
        float[] values = new float[length];
        for (int i = 0; i < length; i++) {
            values[i] = (float) items.get(i).asDouble(0, 1);
        }
        return values;
    }

    private static void put(ArrayNode array, double[] values) {
        Arrays.stream(values).forEach(value -> array.add(Double.isNaN(value) ? null : Decimals.of(value)));
    }

    private static void put(ArrayNode array, short[] values) {
        for (short value : values) {
            array.add(value);
        }
    }

    private static void put(ArrayNode array, float[] values) {
        for (float value : values) {
            array.add(Decimals.shortest(value, decimal -> (float) decimal.doubleValue() == value));
        }
    }
}
