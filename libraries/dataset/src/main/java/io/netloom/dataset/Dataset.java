package io.netloom.dataset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.Sweep;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A dataset's folder, seen through the sweep that had it when it was claimed or opened. Threads may share one. A disk
 * that fails gives an {@link UncheckedIOException} that names the path, and a method that writes throws {@link
 * Superseded} once the folder has been deleted or has gone to another sweep.
 */
public final class Dataset {
    private final DatasetPaths layout;
    private final Claim claim;
    private final Commits commits;

    private Dataset(DatasetPaths layout, Claim claim) {
        this.layout = layout;
        this.claim = claim;
        this.commits = new Commits(layout, claim);
    }

    /** Throws {@link BadInput} if {@link #claim} would, and writes nothing. */
    public static void checkFits(Path out, Sweep sweep) {
        Disk.at(out, () -> Claiming.check(new DatasetPaths(out), sweep));
    }

    /** Creates the dataset, or lets it grow or change its caches. Any other difference is a {@link BadInput}. */
    public static Dataset claim(Path out, Sweep sweep) {
        DatasetPaths layout = new DatasetPaths(out);
        Dataset dataset = new Dataset(layout, Disk.at(out, () -> Claiming.claim(layout, sweep)));
        dataset.refreshManifest();
        return dataset;
    }

    /** Whether a sweep has claimed the folder. */
    public static boolean exists(Path out) {
        return Files.isRegularFile(new DatasetPaths(out).claim());
    }

    /** Opens a run's folder, which may also be named by its {@code data}. Writes nothing. */
    public static Dataset open(Path out) {
        Path whole = out.toAbsolutePath().normalize();
        boolean inside = !exists(out) && whole.endsWith("data") && exists(whole.resolveSibling(""));
        DatasetPaths layout = new DatasetPaths(inside ? whole.resolveSibling("") : out);
        if (!exists(layout.out())) {
            throw new BadInput(out
                    + (Files.exists(out)
                            ? ": is not a netloom dataset: there is no " + layout.claim()
                            : ": no such folder"));
        }
        return new Dataset(
                layout,
                Disk.at(out, () -> Claim.read(layout)).orElseThrow(() -> new BadInput(out + ": no such folder")));
    }

    public Path out() {
        return layout.out();
    }

    public Sweep sweep() {
        return claim.sweep();
    }

    public List<Table> tables() {
        return Table.of(sweep());
    }

    public Path folder(Table table) {
        return layout.table(table);
    }

    public Path part(Table table, int shard) {
        return layout.part(table, shard);
    }

    public Path commitFile(int shard) {
        return layout.commit(shard);
    }

    public Path manifestFile() {
        return layout.manifest();
    }

    /** The commits that list the episodes that the plan gives their shards, in order. */
    public List<Commit> commits() {
        return Disk.at(layout.commits(), commits::all);
    }

    /** The shards that have a commit file which is damaged, another sweep's, or from before the sweep grew. */
    public int[] unusableCommits() {
        return Arrays.stream(Disk.at(layout.commits(), commits::files))
                .filter(shard ->
                        Disk.at(layout.commit(shard), () -> commits.of(shard)).isEmpty())
                .toArray();
    }

    /** Whether the shard has its commit, and all of its files at their full size. */
    public boolean isCommitted(int shard) {
        return Disk.at(layout.commit(shard), () -> commits.intact(shard)).isPresent();
    }

    /** Worked out from the commits, whatever {@code manifest.json} says. */
    public Manifest manifest() {
        return Manifest.of(sweep(), commits());
    }

    /** The JSON that {@code manifest.json} should hold. */
    public ObjectNode manifestJson() {
        return ManifestFile.json(sweep(), manifest(), Disk.at(layout.manifest(), () -> ManifestFile.stored(layout)));
    }

    /** Whether {@code manifest.json} says what the commits do. */
    public boolean isManifestCurrent() {
        return ManifestFile.says(Disk.at(layout.manifest(), () -> ManifestFile.stored(layout)), sweep(), manifest());
    }

    /** Whether {@code manifest.json} has yet to count some commits, as it may during a run or after a crash. */
    public boolean isManifestBehind() {
        JsonNode stored = Disk.at(layout.manifest(), () -> ManifestFile.stored(layout));
        return stored.at("/design/episodes_present").asInt(Integer.MAX_VALUE)
                < manifest().design().episodesPresent();
    }

    /** Rewrites the manifest and the dataset card if they are stale. It never waits more than a few seconds. */
    public void refreshManifest() {
        Disk.at(layout.manifest(), () -> ManifestFile.refresh(layout, claim, step -> {}));
    }

    /** {@code afterEach} is called on the committing thread after each step of the commit. */
    public ShardWriter newShard(int shard, Consumer<CommitStep> afterEach) {
        return Disk.at(layout.staging(), () -> new ShardWriter(layout, claim, shard, afterEach));
    }

    /**
     * Makes the folder ready to resume: uncommits the shards whose files are missing or of the wrong size, clears
     * abandoned staging, and mends the manifest. Returns the committed shards, in order.
     */
    public int[] recover() {
        Disk.at(layout.data(), () -> {
            Commits current = new Commits(layout, claim.current(layout));
            StagingFolder.clearAbandoned(layout);
            Claiming.createTableFolders(layout, sweep());
            for (int shard : current.files()) {
                if (current.intact(shard).isEmpty()) {
                    Eviction.evict(layout, claim, shard, current::hasItsFiles);
                }
            }
            return ManifestFile.refresh(layout, claim, step -> {});
        });
        return commits().stream().mapToInt(Commit::shard).toArray();
    }

    /**
     * Deletes a shard unless it has a commit that {@code sound} accepts, and says whether it did. The test is made once
     * no writer can interfere. The manifest is left to {@link #recover()}.
     */
    public boolean uncommitUnless(int shard, Predicate<Commit> sound) {
        return Disk.at(layout.commit(shard), () -> Eviction.evict(layout, claim, shard, sound::test));
    }
}
