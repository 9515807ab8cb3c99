package io.netloom.dataset.store.folder;

import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.DatasetKeys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Moves a staged shard into the dataset. Writers of the same bytes may interleave in any way. Only a policy that is not
 * deterministic makes writers differ, and then one revokes the other before it links anything, so no shard is mixed.
 */
record Publication(DatasetPaths paths, Claim claim, StagingFolder staging, Consumer<CommitStep> afterEach) {

    private static final String STAGED_COMMIT = "commit.staged";

    static String purpose(int shard, int episodes) {
        return DatasetKeys.stem(shard) + "-" + episodes;
    }

    /** How many episodes the staging with this purpose is writing, or 0 if it is no writer of the shard. */
    static int episodesOfWriter(String purpose, int shard) {
        String prefix = DatasetKeys.stem(shard) + "-";
        return purpose.startsWith(prefix) && purpose.matches(prefix + "\\d{1,9}")
                ? Integer.parseInt(purpose.substring(prefix.length()))
                : 0;
    }

    static Path staged(StagingFolder staging, String table) {
        // Not *.parquet, so that a recursive glob over the dataset never meets half a file.
        return staging.file(table + ".staged");
    }

    /** Returns the commit that stands, which is another writer's if that came first. */
    Commit publish(Commit commit) throws IOException {
        int shard = commit.shard();
        // Staged before anything is linked, so that a full disk is met while nothing is visible.
        // It gets its name once it is whole, since a rival would take half of it for other bytes.
        Path stagedCommit = staging.file(STAGED_COMMIT);
        staging.replace(staging.write("commit.written", commit.toJson()), stagedCommit);
        afterEach.accept(CommitStep.COMMIT_STAGED);
        staging.revokeOthers(purpose -> {
            int episodes = episodesOfWriter(purpose, shard);
            return purpose.equals(Eviction.purpose(shard)) || (episodes > 0 && episodes < commit.episodeCount());
        });
        // Each stages its commit before it looks, so of two that differ, at least one sees the other.
        staging.revokeOthers(
                purpose -> episodesOfWriter(purpose, shard) > 0,
                other -> differs(other.resolve(STAGED_COMMIT), stagedCommit));
        if (differs(paths.commit(shard), stagedCommit)) {
            Optional<Commit> earlier = new CommitFiles(paths).intact(claim, shard);
            if (earlier.isPresent()) {
                Disk.forceFolder(paths.commits());
                return earlier.get();
            }
            // Else a part of ours, in place of one that it has lost, could make it look whole.
            staging.remove(paths.commit(shard));
            Disk.forceFolder(paths.commits());
        }
        List<String> tables = claim.tablesInCommitOrder();
        for (String table : tables) {
            place(staged(staging, table), paths.part(table, shard), shard);
            afterEach.accept(CommitStep.PART_LINKED);
        }
        Forcing.all(tables, table -> Disk.forceFolder(paths.table(table)));
        afterEach.accept(CommitStep.FOLDERS_FORCED);
        place(stagedCommit, paths.commit(shard), shard);
        afterEach.accept(CommitStep.COMMIT_CREATED);
        Disk.forceFolder(paths.commits());
        afterEach.accept(CommitStep.COMMIT_FORCED);
        Optional<Commit> stands = new CommitFiles(paths).intact(claim, shard);
        return stands.orElseThrow(
                () -> new NoSuchFileException(paths.commit(shard).toString()));
    }

    /** A file that is not there does not differ. */
    private static boolean differs(Path theirs, Path ours) throws IOException {
        try {
            return Files.mismatch(theirs, ours) >= 0;
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    /** What is there already gives way only if it differs and no commit vouches for it. */
    private void place(Path staged, Path target, int shard) throws IOException {
        if (!staging.link(staged, target)
                && Files.mismatch(staged, target) >= 0
                && new CommitFiles(paths).intact(claim, shard).isEmpty()) {
            staging.replace(staged, target);
        }
    }
}
