package io.netloom.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.SweepSpec;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import io.netloom.sweep.document.Document;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.TextFile;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A checked sweep that needs no file. {@link SweepFile} reads one. */
public final class Sweep {
    private final SweepSettings settings;
    private final Plan plan;
    private final List<String> fileWarnings;

    Sweep(SweepSettings settings, List<String> fileWarnings) {
        this.settings = settings;
        this.plan = new Plan(settings);
        this.fileWarnings = fileWarnings;
    }

    /** The inverse of {@link #spec()}. */
    public static Sweep of(SweepSpec spec) {
        Map<String, FileTopology> files =
                spec.topologies().stream().collect(Collectors.toMap(FileTopology::level, file -> file));
        return SweepReader.read(Document.parse(spec.config(), "config"), "sweep", network -> (name, entry) -> {
            FileTopology file = files.get(name);
            return List.of(new TopologyLevels.Loaded(file == null ? StoredGraph.read(name, entry) : file, List.of()));
        });
    }

    public String name() {
        return settings.name();
    }

    public List<String> routers() {
        return settings.routers();
    }

    public int steps() {
        return settings.steps();
    }

    public int replicates() {
        return settings.replicates();
    }

    public EpisodeSpec.Network network() {
        return settings.network();
    }

    public EpisodeSpec.Logging telemetry() {
        return settings.telemetry();
    }

    public Plan plan() {
        return plan;
    }

    /** The entries of {@code caches}, which this module does not interpret. */
    public List<Node> caches() {
        return settings.caches();
    }

    /** What was merged, dropped or assumed in topology files, and splits that stay empty. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(fileWarnings);
        List<String> filled = plan.splits();
        List<String> empty = IntStream.range(0, SplitShares.NAMES.size())
                .filter(s -> settings.splits().shares().get(s).signum() > 0)
                .mapToObj(SplitShares.NAMES::get)
                .filter(split -> !filled.contains(split))
                .toList();
        if (!empty.isEmpty()) {
            warnings.add("no episode is in " + String.join(" or ", empty) + ": "
                    + (Collections.disjoint(filled, SplitShares.NAMES)
                            ? "every cell is held out"
                            : "splits go by replicate, so raise replicates"));
        }
        SweepLimits.latencyWarning(this).ifPresent(warnings::add);
        return warnings;
    }

    /** The form that crosses Kafka. Its {@code config} leaves the graphs to its {@code topologies}. */
    public SweepSpec spec() {
        return new SweepSpec(
                ConfigJson.write(settings, Sweep::origin).toString(),
                List.copyOf(settings.design().files().values()));
    }

    /** A sweep file, with every default filled in and every file's graph written out, that gives the same dataset. */
    public String configJson() {
        return ConfigJson.write(
                        settings, file -> origin(file).set("graph", StoredGraph.write(file.nodeNames(), file.graph())))
                .toString();
    }

    /** A hash of all that decides the parts, but for {@code replicates}. A file counts by its graph, not its name. */
    public String identity() {
        return hash(decisive());
    }

    /** Why this sweep cannot go into the folder of {@code stored}: a clause that starts with the first key that differs. */
    public Optional<String> conflictWith(Sweep stored) {
        JsonNodeFactory json = JsonNodeFactory.instance;
        return Difference.first("", decisive(), stored.decisive())
                .or(() -> replicates() >= stored.replicates()
                        ? Optional.empty()
                        : Difference.first(
                                "replicates", json.numberNode(replicates()), json.numberNode(stored.replicates())))
                .or(() -> Difference.first("name", json.textNode(name()), json.textNode(stored.name())));
    }

    private ObjectNode decisive() {
        ObjectNode json = ConfigJson.write(
                settings,
                file -> JsonNodeFactory.instance
                        .objectNode()
                        .put("graph", "sha256:" + hash(StoredGraph.write(file.graph()))));
        return json.remove(List.of("name", "replicates", "caches"));
    }

    private static ObjectNode origin(FileTopology file) {
        return JsonNodeFactory.instance.objectNode().put("file", file.file()).put("sha256", file.sha256());
    }

    private static String hash(JsonNode json) {
        return TextFile.sha256(json.toString().getBytes(StandardCharsets.UTF_8));
    }
}
