package io.netloom.sweep;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.schemas.spec.SweepSpec;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import io.netloom.sweep.document.Document;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.experiment.RouterLevel;
import io.netloom.sweep.key.KeyGroup;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The forms in which a sweep crosses Kafka and is kept in a dataset, and the way back from them. {@link Sweep} says what each is. */
final class SweepForms {
    private final SweepSettings settings;
    private final Lazy<SweepSpec> spec = new Lazy<>(this::makeSpec);
    private final Lazy<String> configJson = new Lazy<>(this::makeConfigJson);
    private final Lazy<Map<String, PackedInput>> inputsByLevel = new Lazy<>(this::makeInputs);

    SweepForms(SweepSettings settings) {
        this.settings = settings;
    }

    static Sweep ofSpec(SweepSpec spec) {
        Map<String, FileTopology> files =
                spec.topologies().stream().collect(Collectors.toMap(FileTopology::level, file -> file));
        return ofConfig(spec.config(), EngineVersion.orFirst(spec.engine()), (name, entry) -> {
            FileTopology file = files.get(name);
            return file == null ? StoredGraph.read(name, entry) : file;
        });
    }

    static Sweep ofInputs(
            String config, EngineVersion model, Function<String, byte[]> read, @Nullable SweepForms known) {
        Map<String, FileTopology> held = new HashMap<>();
        if (known != null) {
            known.files().forEach(file -> held.put(known.inputOf(file).fileName(), file));
        }
        return ofConfig(config, model, (name, entry) -> {
            String path = entry.require("graph").asString();
            FileTopology same = held.computeIfAbsent(
                    path.substring(path.lastIndexOf('/') + 1),
                    unused -> PackedGraph.unpack(name, entry, read.apply(path)));
            return StoredGraph.level(name, entry, same.nodeNames(), same.graph());
        });
    }

    private static Sweep ofConfig(String config, EngineVersion model, BiFunction<String, Node, FileTopology> level) {
        return SweepReader.read(
                Document.parse(config, "config", SweepLimits.STORED_CONFIG_MEGABYTES),
                "sweep",
                model,
                (network, calibrated) ->
                        (name, entry) -> Stream.of(new TopologyLevels.Loaded(level.apply(name, entry), List.of())));
    }

    SweepSpec spec() {
        return spec.get();
    }

    String configJson() {
        return configJson.get();
    }

    boolean fitsOneFile() {
        return files().stream()
                        .allMatch(file ->
                                file.graph().real() == null && file.graph().own() == null)
                && EventSizes.submission(spec()) <= SweepLimits.EVENT_BYTES
                && configJson().getBytes(StandardCharsets.UTF_8).length <= Document.MEGABYTES << 20;
    }

    List<PackedInput> inputs() {
        Map<String, PackedInput> distinct = new LinkedHashMap<>();
        inputsByLevel.get().values().forEach(input -> distinct.putIfAbsent(input.fileName(), input));
        return List.copyOf(distinct.values());
    }

    String configNaming(String folder) {
        return settings.write(
                        keys(),
                        file -> origin(file)
                                .put("graph", folder + "/" + inputOf(file).fileName()),
                        RouterLevel::json)
                .toString();
    }

    private Collection<FileTopology> files() {
        return settings.design().files().values();
    }

    private PackedInput inputOf(FileTopology file) {
        return Objects.requireNonNull(inputsByLevel.get().get(file.level()));
    }

    private Map<String, PackedInput> makeInputs() {
        Map<String, PackedInput> inputs = new LinkedHashMap<>();
        files().forEach(file -> inputs.put(file.level(), PackedGraph.input(file)));
        return inputs;
    }

    private SweepSpec makeSpec() {
        return new SweepSpec(
                settings.write(keys(), SweepForms::origin, RouterLevel::json).toString(),
                List.copyOf(files()),
                settings.model().unlessFirst());
    }

    private String makeConfigJson() {
        return settings.write(
                        keys(),
                        file -> origin(file).set("graph", StoredGraph.write(file.nodeNames(), file.graph())),
                        RouterLevel::json)
                .toString();
    }

    private KeyGroup keys() {
        return SweepKeys.all(settings.routerKeys());
    }

    private static ObjectNode origin(FileTopology file) {
        return JsonNodeFactory.instance.objectNode().put("file", file.file()).put("sha256", file.sha256());
    }
}
