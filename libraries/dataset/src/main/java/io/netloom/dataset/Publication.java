package io.netloom.dataset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Moves a staged shard into the dataset. It only ever puts the right bytes in place and deletes nothing, so writers of
 * one shard may interleave in any way.
 */
record Publication(DatasetPaths layout, Commits commits, StagingFolder staging, Consumer<CommitStep> afterEach) {
    private static final List<Table> LINK_ORDER = Stream.concat(
                    Stream.of(Table.values()).filter(table -> table != Table.EPISODES), Stream.of(Table.EPISODES))
            .toList();

    static String purpose(int shard, int episodes) {
        return DatasetPaths.stem(shard) + "-" + episodes;
    }

    /** How many episodes the staging with this purpose is writing, or 0 if it is no writer of the shard. */
    static int episodesOfWriter(String purpose, int shard) {
        String prefix = DatasetPaths.stem(shard) + "-";
        return purpose.matches(prefix + "\\d{1,9}") ? Integer.parseInt(purpose.substring(prefix.length())) : 0;
    }

    static Path staged(StagingFolder staging, Table table) {
        // Not *.parquet, so that a recursive glob over the dataset never meets half a file.
        return staging.file(table.id() + ".staged");
    }

    /** Returns the commit that stands, which is another writer's if that came first. */
    Commit publish(Commit commit) throws IOException {
        int shard = commit.shard();
        // Staged before anything is linked, so that a full disk is met while nothing is visible.
        Path stagedCommit = staging.write("commit.staged", commit.toJson());
        afterEach.accept(CommitStep.COMMIT_STAGED);
        staging.revokeOthers(purpose -> {
            int episodes = episodesOfWriter(purpose, shard);
            return purpose.equals(Eviction.purpose(shard)) || (episodes > 0 && episodes < commit.episodeCount());
        });
        List<Table> tables = commit.parts().stream().map(Commit.Part::table).toList();
        for (Table table : LINK_ORDER) {
            if (tables.contains(table)) {
                place(staged(staging, table), layout.part(table, shard), shard);
            }
            afterEach.accept(CommitStep.linked(table));
        }
        for (Table table : tables) {
            Disk.forceFolder(layout.table(table));
        }
        afterEach.accept(CommitStep.FOLDERS_FORCED);
        place(stagedCommit, layout.commit(shard), shard);
        afterEach.accept(CommitStep.COMMIT_CREATED);
        Disk.forceFolder(layout.commits());
        afterEach.accept(CommitStep.COMMIT_FORCED);
        Optional<Commit> stands = commits.intact(shard);
        return stands.orElseThrow(
                () -> new NoSuchFileException(layout.commit(shard).toString()));
    }

    /** What is there already gives way only if it differs and no commit vouches for it. */
    private void place(Path staged, Path target, int shard) throws IOException {
        if (!staging.link(staged, target)
                && Files.mismatch(staged, target) >= 0
                && commits.intact(shard).isEmpty()) {
            staging.replace(staged, target);
        }
    }
}
