package io.netloom.sweep;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.netloom.model.Engine;
import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.NotServed;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.Experiment;
import io.netloom.schemas.spec.SweepSpec;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.experiment.RouterLevel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A checked sweep that needs no file. {@link SweepFile} reads one. */
public final class Sweep {
    /** The way out for a sweep whose folder is not to be had, as a sentence without its full stop. */
    public static final String RENAME =
            "To make another dataset, change `name` in the sweep (and --out, if you gave it)";

    private final SweepSettings settings;
    private final Plan plan;
    private final List<String> fileWarnings;
    private final SweepIdentity identity;
    private final SweepForms forms;

    Sweep(SweepSettings settings, List<String> fileWarnings) {
        this.settings = settings;
        this.plan = new Plan(settings);
        this.identity = new SweepIdentity(settings);
        this.forms = new SweepForms(settings);
        this.fileWarnings = fileWarnings;
    }

    /** The inverse of {@link #spec()}. Throws {@link NotServed} if the model is later than this process's. */
    public static Sweep of(SweepSpec spec) {
        return SweepForms.ofSpec(spec);
    }

    /**
     * The inverse of {@link #configNaming}. {@code read} gives the checked bytes at a path. It is not asked for an input
     * that {@code known} has, whose memory is shared instead.
     */
    public static Sweep ofInputs(
            String config, EngineVersion model, Function<String, byte[]> read, @Nullable Sweep known) {
        return SweepForms.ofInputs(config, model, read, known == null ? null : known.forms);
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
        return forms.spec();
    }

    /**
     * A sweep file, with every file's graph written out, that gives the same dataset. It is only for a sweep that {@link
     * #fitsOneFile()}: a large one takes minutes and gigabytes.
     */
    public String configJson() {
        return forms.configJson();
    }

    /** Whether {@link #configJson()} is small enough to be read as a sweep file, and its graphs are such as the first release reads. */
    public boolean fitsOneFile() {
        return forms.fitsOneFile();
    }

    /** What was read from the user's files, each content once. */
    public List<PackedInput> inputs() {
        return forms.inputs();
    }

    /** A sweep file that gives the same dataset if the {@link #inputs()} are in {@code folder}, which is relative to it. */
    public String configNaming(String folder) {
        return forms.configNaming(folder);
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
}
