package io.netloom.dataset;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.dataset.manifest.Manifest;
import io.netloom.dataset.manifest.ManifestFile;
import io.netloom.dataset.parquet.RangeReader;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.ClaimedInput;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.dataset.store.Superseded;
import io.netloom.model.Engines;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A store, seen through the sweep that had it when it was claimed or opened. Threads may share one. A store that fails
 * gives an {@link UncheckedIOException} that names the place, and a method that writes throws {@link Superseded} once the
 * dataset has been deleted or has gone to another sweep.
 */
public final class Dataset {
    private final DatasetStore store;
    private final Claim claim;
    private final ManifestUpkeep upkeep;

    private Dataset(DatasetStore store, Claim claim) {
        this.store = store;
        this.claim = claim;
        upkeep = new ManifestUpkeep(store, claim);
    }

    /** Creates the dataset, or lets it grow or change its caches. Any other difference is a {@link BadInput}. */
    public static Dataset claim(DatasetStore store, Sweep sweep) {
        Engines.exactly(sweep.model());
        var dataset = new Dataset(store, store.claim(sweep));
        dataset.refreshManifest();
        return dataset;
    }

    /** Writes nothing. */
    public static Dataset open(DatasetStore store) {
        return new Dataset(
                store,
                Claim.read(store, null)
                        .orElseThrow(() -> new BadInput(store.address() + ": is not a netloom dataset: there is no "
                                + store.address(DatasetKeys.CLAIM))));
    }

    public DatasetStore store() {
        return store;
    }

    public Sweep sweep() {
        return claim.sweep();
    }

    /** The tables and columns that the dataset was made with, {@code episodes} first. */
    public List<TableSpec> tables() {
        return claim.tables();
    }

    /** As {@link Claim#inputs()}. */
    public List<ClaimedInput> inputs() {
        return claim.inputs();
    }

    public RangeReader openPart(String table, int shard) throws IOException {
        return store.open(DatasetKeys.part(table, shard));
    }

    /** The commits that list the episodes that the plan gives their shards, in order. */
    public List<Commit> commits() {
        return store.commits(claim);
    }

    /** The shards whose commit is damaged, or another sweep's or model's. */
    public int[] unusableCommits() {
        return shardsWithCommitBut(this::commits).filter(this::isUnusable).toArray();
    }

    private boolean isUnusable(int shard) {
        String key = DatasetKeys.commit(shard);
        return store.read(key)
                .filter(bytes -> Commit.parse(bytes, shard, store.address(key))
                        .filter(commit -> claim.accepts(commit) || claim.hasOutgrown(commit))
                        .isEmpty())
                .isPresent();
    }

    /** The shards are listed first, so that one that is committed meanwhile is not taken for a damaged one. */
    private IntStream shardsWithCommitBut(Supplier<List<Commit>> commits) {
        int[] listed = store.shardsWithCommit();
        Set<Integer> given = commits.get().stream().map(Commit::shard).collect(Collectors.toSet());
        return Arrays.stream(listed).filter(shard -> !given.contains(shard));
    }

    /** The shards from this one on for which {@link #isCommitted} holds, in order. In a bucket, this is much quicker than to ask for each. */
    public IntStream committedShards(int first) {
        return store.intactShardsFrom(claim, first);
    }

    /** Whether the shard has its commit, and all of its files at their full size. */
    public boolean isCommitted(int shard) {
        return store.commit(claim, shard).filter(store::hasParts).isPresent();
    }

    /** Worked out from the commits, whatever {@code manifest.json} says. */
    public Manifest manifest() {
        return manifestOf(commits());
    }

    public Manifest manifestOf(List<Commit> commits) {
        return Manifest.of(claim, commits);
    }

    /** The JSON that {@code manifest.json} should hold. */
    public ObjectNode manifestJson() {
        return ManifestFile.json(claim, manifest(), ManifestFile.stored(store));
    }

    /** Whether {@code manifest.json} says what the commits do. */
    public boolean isManifestCurrent() {
        return ManifestFile.says(ManifestFile.stored(store), claim, manifest());
    }

    /** Whether {@code manifest.json} has yet to count some commits, as it may during a run or after a crash. */
    public boolean isManifestBehind() {
        return ManifestFile.stored(store).at("/design/episodes_present").asInt(Integer.MAX_VALUE)
                < manifest().design().episodesPresent();
    }

    /** Rewrites the manifest and the dataset card if they are stale. It never waits more than a few seconds. */
    public void refreshManifest() {
        upkeep.refresh();
    }

    /** {@code afterEach} is called on the committing thread after each step of the commit. */
    public ShardWriter newShard(int shard, Consumer<CommitStep> afterEach) {
        return new ShardWriter(store, claim, shard, afterEach, () -> upkeep.afterCommit(shard, afterEach));
    }

    /**
     * Makes the dataset ready to resume: uncommits the shards whose files are missing or of the wrong size, clears what
     * dead workers left, and mends the manifest. Returns the committed shards, in order. Writers may be at work meanwhile.
     */
    public int[] recover() {
        Claim now = claim.current(store);
        store.tidy(claim);
        shardsWithCommitBut(() -> store.intactCommits(now))
                .forEach(shard -> store.evict(claim, shard, store::hasParts));
        refreshManifest();
        return commits().stream().mapToInt(Commit::shard).toArray();
    }

    /** As {@link DatasetStore#evict}. The manifest is left to {@link #recover()}. */
    public boolean uncommitUnless(int shard, Predicate<Commit> sound) {
        return store.evict(claim, shard, sound);
    }

    /**
     * Whether this shard's commit is a reason to look at all commits. That costs a page of a listing for each thousand of
     * them, so in the second thousand every second shard is, and so on. The cost for each shard then does not grow.
     */
    public static boolean promptsLook(int shard) {
        return shard % (1 + (shard / 1000)) == 0;
    }
}
