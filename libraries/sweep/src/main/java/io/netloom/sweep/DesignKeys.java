package io.netloom.sweep;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.model.Engines;
import io.netloom.model.topology.Topologies;
import io.netloom.schemas.spec.SweepSpec;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.experiment.RouterLevel;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.key.JsonSchemas;
import io.netloom.sweep.key.KeyForms;
import io.netloom.sweep.key.SweepKey;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The keys {@code design} and {@code levels}, which are read together since the first names what the second defines. */
final class DesignKeys {
    private static final String TOPOLOGY = "topology";
    static final String ROUTER = "router";
    private static final SweepKey<List<Integer>> SIZE = SweepKey.writtenAlways(
            "size",
            "Nodes in a generated graph. A file ignores it.",
            KeyForms.distinct(KeyForms.whole(SweepLimits.FEWEST_GENERATED, SweepLimits.NODES)),
            List.of(32));

    private final EngineKeys engine;
    private final Node design;
    private final Node levels;

    DesignKeys(Node root, EngineKeys engine) {
        this.engine = engine;
        design = root.getOrEmpty("design").allowKeys(Cell.FACTORS);
        levels = root.getOrEmpty("levels")
                .allowKeys(Stream.concat(
                                Stream.of(TOPOLOGY, ROUTER),
                                NamedFactors.all(engine).stream().map(NamedFactor::key))
                        .toList());
    }

    Node topologyLevels() {
        return levels.getOrEmpty(TOPOLOGY);
    }

    Node designedTopologies() {
        return design.getOrEmpty(TOPOLOGY);
    }

    Design read(TopologyLevels topologies, TopologyLevels.Source files) {
        Node named = design.get(TOPOLOGY)
                .orElseThrow(() ->
                        design.error("a sweep needs design.topology, such as `design: {topology: [barabasi_albert]}`"));
        List<String> names = Choices.distinct(named, topologies::resolve);
        List<Integer> sizes = SIZE.read(design).orElse(requireNonNull(SIZE.usual()));
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.set(TOPOLOGY, JsonSchemas.texts(names));
        json.set(SIZE.name(), SIZE.form().writer().apply(sizes));
        ObjectNode ownLevels = JsonNodeFactory.instance.objectNode();
        Design read = new Design(
                names,
                topologies.files(names),
                sizes,
                NamedFactors.traffic(engine.readingSizesWith(files::transferSizes))
                        .read(design, levels, json, ownLevels),
                NamedFactors.LOAD.read(design, levels, json, ownLevels),
                NamedFactors.DYNAMICS.read(design, levels, json, ownLevels),
                topologies.stepsPerMatrix(),
                json,
                ownLevels);
        read.files().forEach((level, file) -> {
            if (!engine.fits(file.graph())) {
                throw named.error("the graph of " + level + " was stored for another engine than " + engine.id()
                        + ". Name its topology file instead");
            }
        });
        Choices.atMost(design, "the design has %s cells", read.cellCount(), SweepLimits.INT16);
        return read;
    }

    /** The levels that the design uses. {@code file} writes the entry of one file topology. */
    static ObjectNode levelsJson(Design design, Function<SweepSpec.FileTopology, ObjectNode> file) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        design.files().forEach((name, topology) -> {
            ObjectNode entry = file.apply(topology);
            Optional.ofNullable(design.stepsPerMatrix().get(name))
                    .ifPresent(steps -> entry.put(TopologyLevels.STEPS_PER_MATRIX.name(), steps));
            json.withObjectProperty(TOPOLOGY).set(name, entry);
        });
        return json.setAll(design.ownLevels());
    }

    /** By factor, the schema of a list of its values. */
    static ObjectNode factorSchemas() {
        ObjectNode factors = JsonSchemas.empty();
        factors.set(
                TOPOLOGY,
                JsonSchemas.described(
                        "Generators, or names from levels.topology.",
                        JsonSchemas.distinct(JsonSchemas.offering(Topologies.names(), JsonSchemas.name()))));
        factors.set(SIZE.name(), SIZE.schema());
        NamedFactors.all(EngineKeys.of(Engines.usual()))
                .forEach(factor -> factors.set(factor.key(), factor.listSchema()));
        return factors;
    }

    static ObjectNode designSchema() {
        return JsonSchemas.mapping(factorSchemas()).set("required", JsonSchemas.texts(List.of(TOPOLOGY)));
    }

    static ObjectNode levelsSchema() {
        return EngineKeys.ALL.stream()
                .map(DesignKeys::levelsSchema)
                .reduce(JsonSchemas::withKeysOf)
                .orElseThrow();
    }

    private static ObjectNode levelsSchema(EngineKeys engine) {
        ObjectNode factors = JsonSchemas.empty();
        factors.set(TOPOLOGY, JsonSchemas.described("Graphs from files.", JsonSchemas.byName(FileLevels.schema())));
        NamedFactors.all(engine).forEach(factor -> factors.set(factor.key(), factor.definitionsSchema()));
        factors.set(ROUTER, RouterLevel.schema());
        return JsonSchemas.mapping(factors);
    }
}
