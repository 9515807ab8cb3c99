package io.netloom.dataset.store.folder;

import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.DatasetKeys;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Deletes a shard, for growth and repair: the commit first, then {@code episodes}, then the other parts.
 *
 * <p>It revokes the shard's writers before it looks, and a later writer revokes it before linking anything. So an
 * eviction that stalls can never delete what has been written since.
 */
final class Eviction {
    private Eviction() {}

    static String purpose(int shard) {
        return "evict-" + DatasetKeys.stem(shard);
    }

    /** Leaves the shard alone if the folder's present plan accepts its commit and finds it sound. */
    static boolean evict(DatasetPaths paths, Claim claim, int shard, Predicate<Commit> sound) throws IOException {
        try (StagingFolder staging = StagingFolder.create(paths, purpose(shard))) {
            try {
                claim.current(paths);
                staging.revokeOthers(purpose -> Publication.episodesOfWriter(purpose, shard) > 0);
                Optional<Commit> commit = new CommitFiles(paths).of(claim.current(paths), shard);
                if (commit.isPresent() && sound.test(commit.get())) {
                    return false;
                }
                staging.remove(paths.commit(shard));
                Disk.forceFolder(paths.commits());
                for (String table : claim.tableIds()) {
                    staging.remove(paths.part(table, shard));
                }
            } catch (IOException e) {
                // If it was revoked, a writer is replacing whatever was wrong.
                if (!staging.isRevoked()) {
                    throw e;
                }
            }
            return true;
        }
    }
}
