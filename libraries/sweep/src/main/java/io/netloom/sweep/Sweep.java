package io.netloom.sweep;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.model.Engine;
import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.NotServed;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.Experiment;
import io.netloom.schemas.spec.SweepSpec;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import io.netloom.sweep.document.Document;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.experiment.RouterLevel;
import io.netloom.sweep.key.KeyGroup;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A checked sweep that needs no file. {@link SweepFile} reads one. */
public final class Sweep {
    private final SweepSettings settings;
    private final Plan plan;
    private final List<String> fileWarnings;
    private final Lazy<SweepSpec> spec = new Lazy<>(this::makeSpec);
    private final Lazy<String> configJson = new Lazy<>(this::makeConfigJson);
    private final SweepIdentity identity;
    private final Lazy<Map<String, PackedInput>> inputsByLevel = new Lazy<>(this::makeInputs);

    Sweep(SweepSettings settings, List<String> fileWarnings) {
        this.settings = settings;
        this.plan = new Plan(settings);
        this.identity = new SweepIdentity(settings);
        this.fileWarnings = fileWarnings;
    }

    /** The inverse of {@link #spec()}. Throws {@link NotServed} if the model is later than this process's. */
    public static Sweep of(SweepSpec spec) {
        Map<String, FileTopology> files =
                spec.topologies().stream().collect(Collectors.toMap(FileTopology::level, file -> file));
        return ofConfig(spec.config(), EngineVersion.orFirst(spec.engine()), (name, entry) -> {
            FileTopology file = files.get(name);
            return file == null ? StoredGraph.read(name, entry) : file;
        });
    }

    /**
     * The inverse of {@link #configNaming}. {@code read} gives the checked bytes at a path. It is not asked for an input
     * that {@code known} has, whose memory is shared instead.
     */
    public static Sweep ofInputs(
            String config, EngineVersion model, Function<String, byte[]> read, @Nullable Sweep known) {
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

    public String name() {
        return settings.get(SweepKeys.NAME);
    }

    public Attribution attribution() {
        return AttributionKeys.attribution(settings.values());
    }

    public List<String> routers() {
        return plan.routers();
    }

    /** Those that its routers follow. */
    public List<Experiment.PolicyUse> policies() {
        return plan.episode(0).experimentOrNone().policies();
    }

    public int steps() {
        return settings.get(SweepKeys.STEPS);
    }

    /** The first steps, which summaries and caches leave out. */
    public int warmupSteps() {
        return settings.get(SweepKeys.WARMUP_STEPS);
    }

    /** The same time under the packet engine, in seconds. A transfer that starts before it is left out likewise. */
    public double warmupSeconds() {
        return Ticks.seconds((double) (warmupSteps()
                * Ticks.of(Objects.requireNonNull(network().packets()).step())));
    }

    public int replicates() {
        return settings.get(SweepKeys.REPLICATES);
    }

    public EpisodeSpec.Network network() {
        return plan.network();
    }

    public EpisodeSpec.Logging telemetry() {
        return plan.telemetry();
    }

    /** The engine and version that makes the rows, or for a stored sweep, made them. */
    public EngineVersion model() {
        return settings.model();
    }

    /** This process's engine for the sweep. Its version may be later than {@link #model()}. */
    public Engine engine() {
        return settings.engine();
    }

    /** The tables that a new dataset of this sweep gets. One that exists keeps those that it was made with. */
    public List<TableSpec> tables() {
        List<EpisodeOutline> cells =
                IntStream.range(0, plan.cells()).mapToObj(plan::outline).toList();
        return engine().tables().stream()
                .flatMap(table -> table.madeFor(cells).stream())
                .toList();
    }

    /** What its model leaves out, as a paragraph of Markdown. */
    public String limits() {
        return engine().limits(
                        IntStream.range(0, plan.cells()).mapToObj(plan::episode).toList());
    }

    public Plan plan() {
        return plan;
    }

    /** The entries of {@code caches}, which this module does not interpret. */
    public List<Node> caches() {
        return settings.get(SweepKeys.caches());
    }

    /** What was merged, dropped or assumed in files, splits that stay empty, and twins that are parted. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(fileWarnings);
        List<String> filled = plan.splits();
        List<String> empty = IntStream.range(0, SplitShares.NAMES.size())
                .filter(s -> settings.get(SweepKeys.SPLITS).shares().get(s).signum() > 0)
                .mapToObj(SplitShares.NAMES::get)
                .filter(split -> !filled.contains(split))
                .toList();
        if (!empty.isEmpty()) {
            warnings.add("no episode is in " + String.join(" or ", empty) + ": "
                    + (Collections.disjoint(filled, SplitShares.NAMES)
                            ? "every cell is held out"
                            : "splits go by replicate, so raise replicates"));
        }
        warnings.addAll(plan.partedTwins());
        EngineKeys.of(engine()).warnings(this).forEach(warnings::add);
        return warnings;
    }

    /** The form that crosses Kafka. Its {@code config} leaves the graphs to its {@code topologies}. */
    public SweepSpec spec() {
        return spec.get();
    }

    /**
     * A sweep file, with every file's graph written out, that gives the same dataset. It is only for a sweep that {@link
     * #fitsOneFile()}: a large one takes minutes and gigabytes.
     */
    public String configJson() {
        return configJson.get();
    }

    /** Whether {@link #configJson()} is small enough to be read as a sweep file, and its graphs are such as the first release reads. */
    public boolean fitsOneFile() {
        return files().stream()
                        .allMatch(file ->
                                file.graph().real() == null && file.graph().own() == null)
                && EventSizes.submission(spec()) <= SweepLimits.EVENT_BYTES
                && configJson().getBytes(StandardCharsets.UTF_8).length <= Document.MEGABYTES << 20;
    }

    /** What was read from the user's files, each content once. */
    public List<PackedInput> inputs() {
        Map<String, PackedInput> distinct = new LinkedHashMap<>();
        inputsByLevel.get().values().forEach(input -> distinct.putIfAbsent(input.fileName(), input));
        return List.copyOf(distinct.values());
    }

    /** A sweep file that gives the same dataset if the {@link #inputs()} are in {@code folder}, which is relative to it. */
    public String configNaming(String folder) {
        return settings.write(
                        keys(),
                        file -> origin(file)
                                .put("graph", folder + "/" + inputOf(file).fileName()),
                        RouterLevel::json)
                .toString();
    }

    /** A hash of all that decides the parts, but for {@code replicates}. A file counts by its graph, not its name. */
    public String identity() {
        return identity.hash();
    }

    /** Why this sweep cannot go into the folder of {@code stored}: a clause that starts with the first key that differs. */
    public Optional<String> conflictWith(Sweep stored) {
        JsonNodeFactory json = JsonNodeFactory.instance;
        return identity.differenceFrom(stored.identity)
                .or(() -> replicates() >= stored.replicates()
                        ? Optional.empty()
                        : Difference.first(
                                "replicates", json.numberNode(replicates()), json.numberNode(stored.replicates())))
                .or(() -> Difference.first("name", json.textNode(name()), json.textNode(stored.name())));
    }

    List<RouterLevel> ownRouters() {
        return settings.ownRouters();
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
                settings.write(keys(), Sweep::origin, RouterLevel::json).toString(),
                List.copyOf(files()),
                model().unlessFirst());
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
