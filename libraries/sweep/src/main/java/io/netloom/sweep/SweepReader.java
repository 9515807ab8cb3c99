package io.netloom.sweep;

import io.netloom.schemas.spec.EpisodeSpec.Logging;
import io.netloom.schemas.spec.EpisodeSpec.Network;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns a document into a sweep, or says what is wrong with it. */
final class SweepReader {
    private static final List<String> KEYS = List.of(
            "name",
            "seed",
            "steps",
            "replicates",
            "episodes_per_shard",
            "routers",
            "design",
            "splits",
            "network",
            "telemetry",
            "holdout",
            "levels",
            "caches");

    private SweepReader() {}

    static Sweep read(Node root, String usualName, Function<Network, TopologyLevels.Source> files) {
        // Editors find the schema of a JSON file through "$schema".
        root.allowKeys(
                root.get("$schema").isEmpty()
                        ? KEYS
                        : Stream.concat(KEYS.stream(), Stream.of("$schema")).toList());
        DesignReader designReader = new DesignReader(root);
        Network network = network(root.getOrEmpty("network"));
        TopologyLevels topologies =
                new TopologyLevels(root.getOrEmpty("levels").getOrEmpty("topology"), files.apply(network));
        Design design = designReader.read(topologies);
        SweepSettings settings = new SweepSettings(
                name(root, usualName),
                root.get("seed")
                        .map(seed -> seed.asLong(Long.MIN_VALUE, Long.MAX_VALUE))
                        .orElse(0L),
                count(root, "steps", 1000, SweepLimits.STEPS),
                count(root, "replicates", 3, SweepLimits.INT16),
                count(root, "episodes_per_shard", 16, SweepLimits.EPISODES_PER_SHARD),
                root.get("routers")
                        .map(list -> Choices.names(list, BuiltIn.ROUTERS))
                        .orElse(BuiltIn.ROUTERS),
                design,
                SplitShares.read(root.getOrEmpty("splits")),
                network,
                telemetry(root.getOrEmpty("telemetry")),
                Holdout.readAll(root.getOrEmpty("holdout"), design.cells(), topologies),
                root.getOrEmpty("caches").asList());
        Sweep sweep = new Sweep(settings, topologies.warnings(design.topologies()));
        SweepLimits.check(sweep, root);
        return sweep;
    }

    static String name(Node root, String usualName) {
        return root.get("name").map(Node::asName).orElse(usualName);
    }

    static Network network(Node node) {
        node.allowKeys("capacities", "latencies", "buffer_steps", "flows_per_node");
        return new Network(
                node.get("capacities").map(SweepReader::linkValues).orElse(new int[] {8, 16, 32}),
                node.get("latencies").map(SweepReader::linkValues).orElse(new int[] {1, 2, 3, 4}),
                count(node, "buffer_steps", 4, SweepLimits.INT16),
                node.get("flows_per_node")
                        .map(flows -> flows.asDouble(0, SweepLimits.INT16))
                        .orElse(2.0));
    }

    private static Logging telemetry(Node node) {
        node.allowKeys("tracked_flows", "field_stride", "paths");
        return new Logging(
                node.get("tracked_flows").map(SweepReader::trackedFlows).orElse(8),
                count(node, "field_stride", 10, SweepLimits.INT16),
                node.get("paths").map(Node::asBoolean).orElse(false));
    }

    private static int trackedFlows(Node node) {
        if (node.isScalar() && Words.fold(node.asString()).equals("all")) {
            return SweepLimits.INT16;
        }
        if (node.isScalar() && !node.asString().matches("[-+.0-9].*")) {
            throw node.error("expected a whole number or \"all\", found " + Words.quote(node.asString()));
        }
        return node.asInt(0, SweepLimits.INT16);
    }

    private static int[] linkValues(Node list) {
        SweepLimits.atMost(list, "the list has %s values", list.asList().size(), SweepLimits.LISTED);
        return Choices.some(list).stream()
                .mapToInt(value -> value.asInt(1, SweepLimits.INT16))
                .toArray();
    }

    private static int count(Node parent, String key, int usual, int most) {
        return parent.get(key).map(value -> value.asInt(1, most)).orElse(usual);
    }
}
