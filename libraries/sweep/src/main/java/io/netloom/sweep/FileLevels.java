package io.netloom.sweep;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import io.netloom.sweep.TopologyLevels.Loaded;
import io.netloom.sweep.document.Names;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.TextFile;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.experiment.RouterLevel;
import io.netloom.sweep.formats.SizeTable;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.key.JsonSchemas;
import io.netloom.sweep.packet.ScenarioFile;
import io.netloom.sweep.policy.PolicyFolder;
import io.netloom.sweep.topology.TopologyFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the files that the entries of {@code levels.topology} name, relative to the sweep file's folder. Unless the sweep
 * {@code runsPolicies}, their folders need not exist. */
record FileLevels(
        SweepFolder folder, EpisodeSpec.Network network, boolean calibrated, KeptGraphs kept, boolean runsPolicies)
        implements TopologyLevels.Source {
    @Override
    public Stream<Loaded> load(String name, Node entry) {
        if (entry.isMap() && entry.get("graph").isPresent()) {
            Node graph = entry.require("graph");
            return Stream.of(new Loaded(
                    graph.isScalar() ? packed(name, entry, graph) : StoredGraph.read(name, entry), List.of()));
        }
        if (!entry.isMap()) {
            throw entry.error("expected a mapping such as {file: Abilene.gml}");
        }
        boolean isScenario = entry.allowKeys(keys()).get("scenario").isPresent();
        Node file = entry.require(isScenario ? "scenario" : "file");
        Optional<Loaded> copy = copy(name, entry, file);
        if (copy.isPresent()) {
            return copy.stream();
        }
        BiFunction<String, Path, Loaded> reader = isScenario ? scenarios(entry) : topologies(name, entry);
        if (!folder.isPattern(file)) {
            return Stream.of(reader.apply(name, folder.existing(file)));
        }
        List<Path> files = folder.topologies(file);
        Choices.atMost(file, "the pattern matches %s files", files.size(), SweepLimits.INT16);
        Map<String, Long> stems =
                files.stream().collect(Collectors.groupingBy(path -> Words.fold(stem(path)), Collectors.counting()));
        Map<String, Long> names =
                files.stream().collect(Collectors.groupingBy(path -> Words.fold(tail(path, 1)), Collectors.counting()));
        return files.stream().map(path -> {
            boolean ownStem = stems.getOrDefault(Words.fold(stem(path)), 0L) == 1
                    && !stem(path).equals(name);
            boolean ownName = names.getOrDefault(Words.fold(tail(path, 1)), 0L) == 1;
            return reader.apply(ownStem ? stem(path) : tail(path, ownName ? 1 : 2), path);
        });
    }

    private List<String> keys() {
        return Stream.concat(
                        LevelSources.KEYS.stream(),
                        network.packets() == null ? Stream.of() : new PacketKeys().levelKeys().stream())
                .toList();
    }

    @Override
    public RouterFile open(RouterLevel router) {
        return router.sha256().isEmpty() ? RouterFile.read(router, folder, kept) : RouterFile.stored(router);
    }

    @Override
    public List<SizeTable.SizePoint> transferSizes(Node file) {
        Path path = folder.existing(file);
        return SizeTable.parse(TextFile.read(path, "file of transfer sizes", 1).text(), path.toString());
    }

    /** The dataset that the sweep resumes gives the hash of a folder that is gone. */
    @Override
    public String hashOf(RouterLevel policy) {
        if (!runsPolicies) {
            return "";
        }
        Path path = folder.folder().resolve(policy.file());
        if (PolicyFolder.isAt(path)) {
            return PolicyFolder.read(path).sha256();
        }
        return kept.policy(policy)
                .filter(stored -> Files.notExists(path))
                .orElseThrow(() -> policy.where()
                        .error("no such file: "
                                + path.resolve(PolicyFolder.SETTINGS)
                                        .toAbsolutePath()
                                        .normalize()
                                + ". A policy is a folder beside the sweep, and that file gives its command"))
                .sha256();
    }

    /** The dataset's own copy of a level whose file is gone, or whose demands are. */
    private Optional<Loaded> copy(String name, Node entry, Node file) {
        if (folder.isPattern(file)) {
            return Optional.empty();
        }
        if (!folder.isFile(file)) {
            return kept.forMissing(name, file.asString(), file.asString());
        }
        return entry.get("demands")
                .filter(folder::lacks)
                .flatMap(demands -> kept.forMissing(name, file.asString(), demands.asString()))
                .filter(copy -> copy.topology().sha256().equals(TopologyFile.sha256(folder.existing(file))));
    }

    private BiFunction<String, Path, Loaded> topologies(String name, Node entry) {
        return (level, path) -> kept.read(name, level, new LevelSources(path, entry, folder, network, calibrated));
    }

    private static BiFunction<String, Path, Loaded> scenarios(Node entry) {
        entry.entries().forEach((key, value) -> {
            if (!key.equals("scenario")) {
                throw value.error(
                        "a scenario gives its network and traffic exactly, so its level has no other key. Remove one of the two");
            }
        });
        return (level, path) -> {
            ScenarioFile file = ScenarioFile.read(path);
            return new Loaded(
                    new FileTopology(
                            level, String.valueOf(path.getFileName()), file.sha256(), file.nodeNames(), file.graph()),
                    List.of());
        };
    }

    static ObjectNode schema() {
        ObjectNode keys = JsonSchemas.empty();
        keys.set(
                "file",
                JsonSchemas.described(
                        "A path or glob, from the folder of the sweep file.", JsonSchemas.type("string")));
        keys.set(
                "demands",
                JsonSchemas.described("A list or matrix of demands, or a series of them.", JsonSchemas.type("string")));
        keys.set(TopologyLevels.STEPS_PER_MATRIX.name(), TopologyLevels.STEPS_PER_MATRIX.schema());
        keys.set(
                "demand_unit",
                JsonSchemas.described(
                        "With `calibrate: none`: the unit of demands that have none, such as Mbps.",
                        JsonSchemas.type("string")));
        keys.set(
                "scenario",
                JsonSchemas.described(
                        "Packet engine, in place of file: a path or glob of scenario files.",
                        JsonSchemas.type("string")));
        keys.set(
                "speed_unit",
                JsonSchemas.described(
                        "Packet engine: the unit of speeds that have none, such as Mbps.", JsonSchemas.type("string")));
        keys.set(
                "delay_unit",
                JsonSchemas.described(
                        "Packet engine: the unit of delays that have none, such as ms.", JsonSchemas.type("string")));
        keys.set(
                "sha256",
                JsonSchemas.described("Only in a dataset's config: the file's hash.", JsonSchemas.type("string")));
        keys.set(
                "graph",
                JsonSchemas.described(
                        "Only in a dataset's config: the file's graph, written out or as the path of its input.",
                        JsonSchemas.type("object", "string")));
        return JsonSchemas.mapping(keys)
                .setAll(JsonSchemas.anyOf(
                        JsonSchemas.empty().set("required", JsonSchemas.texts(List.of("file"))),
                        JsonSchemas.empty().set("required", JsonSchemas.texts(List.of("scenario")))));
    }

    private FileTopology packed(String name, Node entry, Node path) {
        byte[] bytes = TextFile.bytes(folder.existing(path), "graph of a dataset", SweepLimits.INPUT_MEGABYTES);
        FileTopology file = PackedGraph.unpack(name, entry, bytes);
        StoredGraph.check(file.graph(), path);
        return file;
    }

    private static String stem(Path path) {
        return Names.closestTo(Names.stem(String.valueOf(path.getFileName())));
    }

    /** A name made of the path's last {@code parts}. */
    private static String tail(Path path, int parts) {
        return Names.closestTo(path.subpath(Math.max(0, path.getNameCount() - parts), path.getNameCount())
                .toString());
    }
}
