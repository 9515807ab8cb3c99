package io.netloom.sweep;

import static io.netloom.sweep.SweepLimits.INT16;
import static io.netloom.sweep.key.KeyForms.whole;
import static io.netloom.sweep.key.SweepKey.writtenAlways;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.model.Engines;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.key.JsonSchemas;
import io.netloom.sweep.key.KeyForm;
import io.netloom.sweep.key.KeyForms;
import io.netloom.sweep.key.KeyGroup;
import io.netloom.sweep.key.KeyValues;
import io.netloom.sweep.key.SweepKey;
import java.util.List;

/** Every key of a sweep file. A new one is made by {@link SweepKey#of}, and listed in its group. */
final class SweepKeys {
    static final SweepKey<String> NAME = writtenAlways(
                    "name", "Names the dataset. The default is the file's name.", KeyForms.NAME, null)
            .notDecisive();
    static final SweepKey<String> ENGINE = SweepKey.of(
            "engine",
            "slotted is fast and abstract. packet has real units, packet sizes, classes and schedulers.",
            KeyForms.oneOf(EngineKeys.ALL.stream().map(EngineKeys::id).toList()),
            EngineVersion.FIRST.id());
    static final SweepKey<Long> SEED =
            writtenAlways("seed", "All randomness follows from it.", KeyForms.anyWhole(), 0L);
    static final SweepKey<Integer> STEPS =
            writtenAlways("steps", "Steps in an episode.", whole(1, SweepLimits.STEPS), 1000);
    static final SweepKey<Integer> WARMUP_STEPS = SweepKey.of(
            "warmup_steps",
            "The first steps, which summaries and caches leave out.",
            whole(0, SweepLimits.STEPS - 1),
            0);
    static final SweepKey<Integer> REPLICATES = writtenAlways(
                    "replicates", "Episodes of each cell. It may grow between runs.", whole(1, INT16), 3)
            .notDecisive();
    static final SweepKey<Integer> EPISODES_PER_SHARD = writtenAlways(
            "episodes_per_shard", "Episodes in one Parquet part.", whole(1, SweepLimits.EPISODES_PER_SHARD), 16);
    static final SweepKey<JsonNode> DESIGN = writtenAlways(
            "design",
            "A cell is one combination of these factors.",
            KeyForms.resolvedLater(DesignKeys::designSchema),
            null);
    static final SweepKey<List<String>> PAIRED = SweepKey.of(
            "paired",
            "Factors whose levels share graph, flows and arrivals within a replicate.",
            pairedFactors(),
            List.of());
    static final SweepKey<SplitShares> SPLITS = writtenAlways(
            "splits",
            "Shares of the replicates, adding up to 1. One that is left out is 0.",
            SplitShares.FORM,
            SplitShares.USUAL);
    static final SweepKey<JsonNode> HOLDOUT = writtenAlways(
            "holdout",
            "Cells that match every factor of a rule go to a split of its name. The first rule wins.",
            KeyForms.resolvedLater(Holdout::schema),
            null);
    static final SweepKey<JsonNode> LEVELS = writtenAlways(
            "levels", "Values of your own, to use in design.", KeyForms.resolvedLater(DesignKeys::levelsSchema), null);

    private static final SweepKey<Double> FLOWS_PER_NODE = writtenAlways(
            "flows_per_node", "Flows to draw where a topology has no demands.", KeyForms.number(0, INT16), 2.0);
    private static final SweepKey<Integer> TRACKED_FLOWS =
            writtenAlways("tracked_flows", "Flows with a row at every step.", KeyForms.wholeOrAll(INT16), 8);
    private static final SweepKey<Integer> FIELD_STRIDE =
            writtenAlways("field_stride", "Steps between rows of the potential field.", whole(1, INT16), 10);
    private static final SweepKey<Boolean> PATHS =
            writtenAlways("paths", "Adds the table flow_paths.", KeyForms.BOOLEAN, false);
    private static final SweepKey<KeyValues> TELEMETRY = writtenAlways(
            "telemetry",
            "What is recorded at each step.",
            KeyGroup.of(TRACKED_FLOWS, FIELD_STRIDE, PATHS).form(),
            KeyValues.DEFAULTS);

    private SweepKeys() {}

    static KeyGroup all(RouterKeys routers) {
        EngineKeys own = EngineKeys.of(routers.engine());
        return KeyGroup.of(NAME, ENGINE, SEED)
                .and(own.top())
                .and(KeyGroup.of(
                        STEPS,
                        WARMUP_STEPS,
                        REPLICATES,
                        EPISODES_PER_SHARD,
                        routers.routers(),
                        DESIGN,
                        PAIRED,
                        SPLITS,
                        network(routers),
                        TELEMETRY,
                        HOLDOUT,
                        LEVELS,
                        caches(),
                        AttributionKeys.LICENSE,
                        AttributionKeys.CREATOR,
                        AttributionKeys.URL,
                        AttributionKeys.DATE_PUBLISHED));
    }

    /** This module keeps the entries, and the cache engine reads them. */
    static SweepKey<List<Node>> caches() {
        var entries = new KeyForm<List<Node>>(
                Node::asList,
                nodes -> JsonNodeFactory.instance
                        .arrayNode()
                        .addAll(nodes.stream().map(Node::toJson).toList()),
                SweepKeys::cachesSchema);
        return writtenAlways("caches", "Names of presets, or definitions.", entries, List.of())
                .notDecisive();
    }

    static EpisodeSpec.Network network(RouterKeys routers, KeyValues sweep) {
        KeyValues network = sweep.get(network(routers));
        return EngineKeys.of(routers.engine()).network(sweep, network, network.get(FLOWS_PER_NODE));
    }

    static String calibrate(RouterKeys routers, KeyValues sweep) {
        return sweep.get(network(routers)).get(routers.calibrate());
    }

    private static SweepKey<KeyValues> network(RouterKeys routers) {
        return writtenAlways(
                "network",
                "Links, buffers and flows.",
                EngineKeys.of(routers.engine())
                        .links()
                        .and(KeyGroup.of(FLOWS_PER_NODE, routers.calibrate()))
                        .form(),
                KeyValues.DEFAULTS);
    }

    /** Their order says nothing, so a config has one. */
    private static KeyForm<List<String>> pairedFactors() {
        KeyForm<List<String>> form = KeyForms.distinct(KeyForms.oneOf(List.of("load_level", "dynamics_level")));
        return new KeyForm<>(
                node -> node.asList().isEmpty()
                        ? List.of()
                        : form.reader().apply(node).stream().sorted().toList(),
                form.writer(),
                () -> JsonSchemas.anyOf(
                        form.schema().get(), JsonSchemas.type("array", "null").put("maxItems", 0)));
    }

    static EpisodeSpec.Logging telemetry(KeyValues sweep) {
        KeyValues telemetry = sweep.get(TELEMETRY);
        return new EpisodeSpec.Logging(telemetry.get(TRACKED_FLOWS), telemetry.get(FIELD_STRIDE), telemetry.get(PATHS));
    }

    /** Offers the engines' tables and columns, and leaves the checking to {@code plan}. */
    private static ObjectNode cachesSchema() {
        List<TableSpec> all = Engines.all().stream()
                .flatMap(engine -> engine.tables().stream())
                .toList();
        List<String> tables = all.stream().map(TableSpec::id).distinct().toList();
        List<String> columns = all.stream()
                .flatMap(table -> table.columnNames().stream().map(name -> table.id() + "." + name))
                .distinct()
                .toList();
        ObjectNode entry = JsonSchemas.type("string", "object");
        entry.putObject("properties")
                .<ObjectNode>set("from", JsonSchemas.offering(tables, JsonSchemas.empty()))
                .set("target", JsonSchemas.offering(columns, JsonSchemas.empty()));
        return JsonSchemas.type("array", "string", "object", "null").set("items", entry);
    }
}
