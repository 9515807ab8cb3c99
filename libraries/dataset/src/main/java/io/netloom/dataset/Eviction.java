package io.netloom.dataset;

import java.io.IOException;
import java.util.Optional;

/**
 * Deletes a shard, for growth and repair: the commit first, then {@code episodes}, then the other parts.
 *
 * <p>It revokes the shard's writers before it looks, and a later writer revokes it before linking anything. So an
 * eviction that stalls can never delete what has been written since.
 */
final class Eviction {
    private Eviction() {}

    interface Check {
        boolean isSound(Commit commit) throws IOException;
    }

    static String purpose(int shard) {
        return "evict-" + DatasetPaths.stem(shard);
    }

    /** Leaves the shard alone if the folder's present plan accepts its commit and the check passes. */
    static boolean evict(DatasetPaths layout, Claim claim, int shard, Check check) throws IOException {
        try (StagingFolder staging = StagingFolder.create(layout, purpose(shard))) {
            try {
                claim.current(layout);
                staging.revokeOthers(purpose -> Publication.episodesOfWriter(purpose, shard) > 0);
                Optional<Commit> commit = new Commits(layout, claim.current(layout)).of(shard);
                if (commit.isPresent() && check.isSound(commit.get())) {
                    return false;
                }
                staging.remove(layout.commit(shard));
                Disk.forceFolder(layout.commits());
                for (Table table : Table.values()) {
                    staging.remove(layout.part(table, shard));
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
