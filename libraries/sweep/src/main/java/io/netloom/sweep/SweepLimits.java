package io.netloom.sweep;

import static io.netloom.sweep.key.Choices.atMost;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.catalogue.EpisodeSize;
import io.netloom.schemas.spec.SweepSpec;
import io.netloom.sweep.document.Document;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.topology.TopologyFile;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** What a sweep may ask for. Most limits come from a column's type or from the size of a Kafka record. */
final class SweepLimits {
    static final int INT16 = Short.MAX_VALUE;
    static final int FEWEST_GENERATED = 2;
    static final int NODES = TopologyFile.MOST_NODES;
    static final int STEPS = EpisodeSize.MOST_STEPS;
    static final int SHARDS = 100_000;

    static final int EVENTS = 10_000_000;
    static final int EVENT_BYTES = 1_000_000;

    /** For holdout rules, capacities, latencies, and the levels of each factor but topology. */
    static final int LISTED = 1000;

    /** A seal lists its shard's episodes in one record. */
    static final int EPISODES_PER_SHARD = 10_000;

    /** Of all that the design takes from files, as {@link PackedInput#bytes()} counts it. */
    static final int INPUT_MEGABYTES = 256;

    /** A config has 1 MB, and this much more for each file, since a glob is written out as its files. */
    private static final int CONFIG_BYTES_PER_FILE = 1000;

    /** Holds that for a file in every cell, with the paths of their inputs. */
    static final int STORED_CONFIG_MEGABYTES = 40;

    private SweepLimits() {}

    /** {@code bytes} are those of all inputs up to {@code file}, which {@code entry} names. */
    static void checkInputs(Node entry, String file, long bytes) {
        if (bytes > (long) INPUT_MEGABYTES << 20) {
            throw entry.error(String.format(
                    Locale.ROOT,
                    "with %s, the sweep's inputs have %,d bytes; the limit is %d MB (%,d bytes)."
                            + " Use fewer or smaller topology files in one sweep",
                    Words.quote(file),
                    bytes,
                    INPUT_MEGABYTES,
                    INPUT_MEGABYTES << 20));
        }
    }

    /** The limits that depend on several keys at once. */
    static void check(Sweep sweep, Node root) {
        Plan plan = sweep.plan();
        if (sweep.warmupSteps() >= sweep.steps()) {
            throw root.require("warmup_steps")
                    .error(String.format(
                            Locale.ROOT,
                            "%,d would leave none of the %,d steps to count. Lower it, or raise steps",
                            sweep.warmupSteps(),
                            sweep.steps()));
        }
        atMost(
                root.get("episodes_per_shard").or(() -> root.get("replicates")).orElse(root),
                "the sweep has %s shards",
                plan.shards(),
                SHARDS,
                "Raise episodes_per_shard or lower replicates");
        for (int id = 0; id < plan.cells(); id++) {
            checkCell(plan.outline(id), EngineKeys.of(sweep.engine()), root);
        }
        SweepSpec spec = sweep.spec();
        atMost(
                root.get("levels").orElse(root),
                "the sweep with its defaults and globs written out has %s bytes",
                spec.config().getBytes(StandardCharsets.UTF_8).length,
                (Document.MEGABYTES << 20)
                        + (long) CONFIG_BYTES_PER_FILE * spec.topologies().size(),
                "Use fewer levels, holdout rules or caches");
    }

    private static void checkCell(EpisodeOutline cell, EngineKeys engine, Node root) {
        EpisodeSize size = cell.size();
        String graph = cell.spec().topology().name() + " of size "
                + cell.spec().topology().size();
        Node design = root.require("design");
        Node flows = root.getOrEmpty("network").get("flows_per_node").orElse(design);
        atMost(design.get("size").orElse(design), graph + " has %s nodes", size.nodes(), NODES);
        atMost(flows, graph + " has %s flows", size.flows(), INT16);
        if (size.flows() < 1) {
            throw flows.error(graph + " has no flows. Raise network.flows_per_node");
        }
        atMost(
                design.get("dynamics_level").orElse(design),
                graph + " has %s topology events in an episode",
                size.events(),
                EVENTS,
                "Lower the dynamics level or steps");
        atMost(
                design,
                "the graph and flows of " + graph + " could make a Kafka event of %s bytes",
                EventSizes.head(cell),
                EVENT_BYTES,
                "Use a smaller graph or fewer flows");
        atMost(
                root.getOrEmpty("telemetry").get("tracked_flows").orElse(design),
                "one step of " + graph + " could make a Kafka event of %s bytes",
                EventSizes.step(cell),
                EVENT_BYTES,
                "Track fewer flows or use a smaller graph");
        engine.check(cell, graph, root);
    }
}
