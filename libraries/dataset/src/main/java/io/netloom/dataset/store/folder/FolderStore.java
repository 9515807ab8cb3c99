package io.netloom.dataset.store.folder;

import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.dataset.store.Revision;
import io.netloom.dataset.store.StagedShard;
import io.netloom.dataset.store.StoredFile;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A dataset in a folder, on a file system that renames atomically. */
public final class FolderStore implements DatasetStore {
    private final DatasetPaths paths;
    private final CommitFiles commits;

    /** The folder need not exist yet. */
    public FolderStore(Path out) {
        paths = new DatasetPaths(out);
        commits = new CommitFiles(paths);
    }

    /** The dataset that a user means by this folder, which may also be its {@code data}. */
    public static Optional<FolderStore> find(Path folder) {
        Path whole = folder.toAbsolutePath().normalize();
        return (whole.endsWith("data") ? Stream.of(folder, whole.resolveSibling("")) : Stream.of(folder))
                .map(FolderStore::new)
                .filter(FolderStore::isClaimed)
                .findFirst();
    }

    /** As {@link #find}, but a folder with no dataset is a {@link BadInput}. */
    public static FolderStore existing(Path folder) {
        return find(folder)
                .orElseThrow(() -> new BadInput(folder
                        + (Files.exists(folder)
                                ? ": is not a netloom dataset: there is no " + folder.resolve(DatasetKeys.CLAIM)
                                : ": no such folder")));
    }

    @Override
    public boolean isClaimed() {
        return Files.isRegularFile(paths.claim());
    }

    public Path folder() {
        return paths.out();
    }

    @Override
    public String address() {
        return paths.address();
    }

    @Override
    public String address(String key) {
        return paths.address(key);
    }

    @Override
    public Optional<byte[]> read(String key) {
        return paths.read(key);
    }

    @Override
    public void checkClaimable(Sweep sweep) {
        Disk.at(paths.out(), () -> Claiming.check(paths, sweep));
    }

    @Override
    public Claim claim(Sweep sweep) {
        return Disk.at(paths.out(), () -> Claiming.claim(paths, sweep));
    }

    @Override
    public void tidy(Claim claim) {
        Disk.at(paths.data(), () -> {
            Claim now = claim.current(paths);
            StagingFolder.clearAbandoned(paths);
            Claiming.createTableFolders(paths, now);
            return now;
        });
    }

    @Override
    public StagedShard stage(Claim claim, int shard, Consumer<CommitStep> afterEach) {
        return Disk.at(paths.staging(), () -> new StagedFiles(paths, claim, shard, afterEach));
    }

    @Override
    public boolean evict(Claim claim, int shard, Predicate<Commit> sound) {
        return Disk.at(paths.commit(shard), () -> Eviction.evict(paths, claim, shard, sound));
    }

    @Override
    public void revise(Claim claim, Reviser revisions, Consumer<CommitStep> afterEach) {
        claim.current(paths);
        Disk.at(
                paths.manifest(),
                () -> MetadataLock.take(paths, staging -> {
                    afterEach.accept(CommitStep.MANIFEST_LOCKED);
                    Claim now = claim.current(paths);
                    for (Revision revision : revisions.revisions(now, paths)) {
                        new Revising(paths, staging, afterEach).apply(revision);
                    }
                    return now;
                }));
    }

    @Override
    public int[] shardsWithCommit() {
        return Disk.at(paths.commits(), commits::shards);
    }

    @Override
    public Optional<Commit> commit(Claim claim, int shard) {
        return Disk.at(paths.out(), () -> commits.of(claim, shard));
    }

    @Override
    public boolean hasParts(Commit commit) {
        return Disk.at(paths.out(), () -> commits.hasParts(commit));
    }

    @Override
    public List<String> list(String table) {
        return Disk.at(paths.table(table), () -> Disk.names(paths.table(table))).stream()
                .sorted()
                .toList();
    }

    @Override
    public StoredFile open(String key) throws IOException {
        return paths.open(key);
    }

    @Override
    public Optional<String> version(String key) {
        return paths.version(key);
    }
}
