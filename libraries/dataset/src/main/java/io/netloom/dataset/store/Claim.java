package io.netloom.dataset.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.model.table.TableNames;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The content of {@code sweep.json}: the whole sweep that owns a store, and the model and tables that it is made with.
 */
public final class Claim {

    /**
     * The sweep's identity when it first claimed the store, which every commit repeats. It is stored and never worked out
     * again, so that a release that hashes sweeps differently still knows the commits.
     */
    private final String id;

    private final DatasetFormat format;
    private final Sweep sweep;
    private final List<TableSpec> tables;
    private final List<String> tableIds;
    private final String text;

    /** Null if the graphs are written out. The first claim of a store decides that for good. */
    private final @Nullable NamedInputs named;

    private final SettledVersion stored = new SettledVersion();

    Claim(
            String id,
            DatasetFormat format,
            Sweep sweep,
            List<TableSpec> tables,
            String text,
            @Nullable NamedInputs named) {
        this.id = id;
        this.format = format;
        this.sweep = sweep;
        this.tables = tables;
        this.tableIds = tables.stream().map(TableSpec::id).toList();
        this.text = text;
        this.named = named;
    }

    public DatasetFormat format() {
        return format;
    }

    public Sweep sweep() {
        return sweep;
    }

    public List<TableSpec> tables() {
        return tables;
    }

    public String text() {
        return text;
    }

    /** The inputs that the store keeps in files of their own. A small sweep has none. */
    public List<ClaimedInput> inputs() {
        return named == null ? List.of() : named.files();
    }

    /** A sweep file that gives the same dataset, when it is saved in the dataset's root. */
    public String config() {
        return named == null ? sweep.configJson() : named.config();
    }

    /**
     * The claim that a sweep makes: a new one, or the stored one grown or with other caches. Any other difference is a
     * {@link BadInput}.
     */
    public static Claim next(Optional<Claim> stored, Sweep sweep, String address) {
        if (stored.isEmpty()) {
            List<TableSpec> tables = sweep.tables();
            boolean small = sweep.fitsOneFile();
            boolean first = small
                    && sweep.model().equals(EngineVersion.FIRST)
                    && ClaimedTables.list(tables)
                            .toString()
                            .equals(ClaimedTables.ofFormat1(sweep).toString());
            return ClaimFile.compose(
                    sweep.identity(),
                    first ? DatasetFormat.FIRST : DatasetFormat.naming(sweep.model()),
                    sweep,
                    tables,
                    small);
        }
        Claim before = stored.get();
        if (!before.sweep.model().equals(sweep.model())) {
            throw new BadInput(
                    address + ": was made by the model " + before.sweep.model() + ", and this run would add rows of "
                            + sweep.model() + ". Go on with the netloom that began it. " + Sweep.RENAME);
        }
        Optional<String> conflict = sweep.conflictWith(before.sweep);
        if (conflict.isPresent()) {
            throw new BadInput(address + ": holds a different sweep: " + conflict.get()
                    + ". Only caches and the card's keys may change, and replicates grow. " + Sweep.RENAME);
        }
        return ClaimFile.compose(before.id, before.format, sweep, before.tables, before.named == null);
    }

    /** An input that {@code known} has is taken from there, so it is neither read nor held twice, and may be lost. */
    public static Optional<Claim> read(StoredFiles files, @Nullable Sweep known) {
        return ParsedClaims.at(files.address())
                .update(last -> last != null && last.isStoredIn(files)
                        ? Optional.of(last)
                        : files.read(DatasetKeys.CLAIM)
                                .map(bytes -> ClaimFile.parse(
                                        files, bytes, known == null && last != null ? last.sweep : known)));
    }

    private boolean isStoredIn(StoredFiles files) {
        long began = System.nanoTime();
        Optional<String> version = files.version(DatasetKeys.CLAIM);
        if (files.hasExactVersions() ? stored.wasLastSeen(version) : stored.is(version)) {
            return true;
        }
        boolean same = files.read(DatasetKeys.CLAIM)
                .filter(bytes -> text.equals(new String(bytes, UTF_8)))
                .isPresent();
        if (same) {
            stored.saw(version, began, System.nanoTime());
        }
        return same;
    }

    /** The store's claim as it is now, which may have grown. Throws {@link Superseded} if it is another's, or gone. */
    public Claim current(StoredFiles files) {
        if (isStoredIn(files)) {
            return this;
        }
        Claim now = read(files, sweep)
                .orElseThrow(() -> new Superseded(files.address() + ": the dataset has been deleted"));
        if (!now.id.equals(id) || !ClaimedTables.list(now.tables).equals(ClaimedTables.list(tables))) {
            throw new Superseded(files.address() + ": another sweep has claimed the folder");
        }

        return now;
    }

    /** As {@link #current}, and also throws {@link Superseded} if the shard no longer has the episodes that it has here. */
    public Claim stillWanting(int shard, StoredFiles files) {
        Claim now = current(files);
        Plan plan = now.sweep.plan();
        if (shard >= plan.shards() || plan.episodeCount(shard) != sweep.plan().episodeCount(shard)) {
            throw new Superseded(
                    files.address() + ": the sweep's replicates have changed, and with them shard " + shard);
        }
        return now;
    }

    public List<String> tableIds() {
        return tableIds;
    }

    /** {@code episodes} is last, so that a reader that starts from it never meets half a shard. */
    public List<String> tablesInCommitOrder() {
        return tableIds.stream()
                .sorted(Comparator.comparing(TableNames.EPISODES::equals))
                .toList();
    }

    public Commit commitOf(int shard, List<Commit.Part> parts) {
        return new Commit(
                format,
                id,
                shard,
                sweep.plan().firstEpisode(shard),
                sweep.plan().episodeCount(shard),
                parts);
    }

    /** Whether the commit is of this sweep and model, and lists the dataset's tables and the shard's episodes. */
    public boolean accepts(Commit commit) {
        return isOfThisDataset(commit) && commit.episodeCount() == sweep.plan().episodeCount(commit.shard());
    }

    /** Whether the commit is of a last shard that was short before the sweep grew. It is true, but counts for nothing. */
    public boolean hasOutgrown(Commit commit) {
        return isOfThisDataset(commit)
                && commit.episodeCount() < sweep.plan().episodeCount(commit.shard())
                && (commit.firstEpisode() + commit.episodeCount())
                                % sweep.plan().cells()
                        == 0;
    }

    private boolean isOfThisDataset(Commit commit) {
        Plan plan = sweep.plan();
        return commit.shard() < plan.shards()
                && commit.sweep().equals(id)
                && commit.format().equals(format)
                && commit.firstEpisode() == plan.firstEpisode(commit.shard())
                && commit.hasExactly(tableIds);
    }
}
