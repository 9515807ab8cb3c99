package io.netloom.sweep;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.model.Engines;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.sweep.document.Document;
import io.netloom.sweep.document.Names;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.key.JsonSchemas;
import io.netloom.sweep.key.KeyValues;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads sweeps. Whatever is wrong with one is a {@link BadInput} that gives the file, the line and the key. */
public final class SweepFile {

    static final String NO_FILES =
            "a sweep that is sent as text cannot name a file. Use `netloom run` or `netloom submit`";

    private SweepFile() {}

    /** Reads a sweep and the topology files that it names, which are relative to it. */
    public static Sweep read(Path file) {
        return read(file, name -> Optional.empty());
    }

    /**
     * Reads a sweep in order to resume it. {@code stored} gives, by the sweep's name, the sweep of the dataset that it is aimed at,
     * whose graphs stand in for topology files that are gone, or that are now read otherwise.
     */
    public static Sweep read(Path file, Function<String, Optional<Sweep>> stored) {
        return read(file, stored, true);
    }

    /** Reads a sweep for its episodes alone. Its policies may be yet to be trained, so it cannot be run. */
    public static Sweep readForTraining(Path file) {
        return read(file, name -> Optional.empty(), false);
    }

    private static Sweep read(Path file, Function<String, Optional<Sweep>> stored, boolean runsPolicies) {
        Node root = Document.read(file);
        String usualName = nameOf(file.toString());
        Path folder = Objects.requireNonNullElse(file.getParent(), Path.of(""));
        Supplier<Optional<Sweep>> resumed = new Lazy<>(() -> stored.apply(SweepReader.name(root, usualName)));
        return SweepReader.read(
                root,
                usualName,
                (network, calibrated) -> new FileLevels(
                        new SweepFolder(folder), network, calibrated, new KeptGraphs(resumed, network), runsPolicies));
    }

    /** Reads a sweep that may come from anyone: it opens no file, so a topology must have its graph written out. */
    public static Sweep parse(String text, String sourceName) {
        return SweepReader.read(
                Document.parse(text, sourceName), nameOf(sourceName), (network, calibrated) -> SweepFile::storedOnly);
    }

    /** What {@code netloom run} makes when it is given no sweep. */
    public static Sweep demo() {
        return parse(resource("demo.yaml"), "demo.yaml");
    }

    /** The {@code network} of a sweep that does not give one. */
    public static EpisodeSpec.Network usualNetwork() {
        return SweepKeys.network(new RouterKeys(Engines.usual(), List.of()), KeyValues.DEFAULTS);
    }

    /** The commented sweep that {@code netloom init} writes. */
    public static String template() {
        return resource("template.yaml");
    }

    /** The JSON Schema of a sweep file, for editors. */
    public static String schema() {
        ObjectNode schema = JsonSchemas.empty()
                .put(SweepReader.SCHEMA_KEY, "http://json-schema.org/draft-07/schema#")
                .put("title", "netloom sweep")
                .put("description", "What to simulate. `netloom plan` also checks what depends on several keys.");
        schema.setAll(Engines.all().stream()
                .map(engine -> SweepKeys.all(new RouterKeys(engine, List.of())).schema())
                .reduce(JsonSchemas::withKeysOf)
                .orElseThrow());
        schema.setAll(RouterKeys.builtInUnlessDefined());
        schema.set("required", JsonSchemas.texts(List.of(SweepKeys.DESIGN.name())));
        schema.withObjectProperty("properties").set(SweepReader.SCHEMA_KEY, JsonSchemas.type("string"));
        return schema.toPrettyString() + "\n";
    }

    private static Stream<TopologyLevels.Loaded> storedOnly(String name, Node entry) {
        if (!entry.isMap()
                || entry.get("graph").filter(graph -> !graph.isScalar()).isEmpty()) {
            throw entry.error(NO_FILES);
        }
        return Stream.of(new TopologyLevels.Loaded(StoredGraph.read(name, entry), List.of()));
    }

    private static String nameOf(String source) {
        return Names.closestTo(
                Names.stem(source.substring(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1)));
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(SweepFile.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
