package io.netloom.dataset.store.bucket;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.SideBySide;
import io.netloom.bucket.StoredObject;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.bucket.CommitObjects.FoundCommit;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Deletes a damaged shard: the commit first, then the parts. A shard that is made again has the same bytes and so the same
 * ETags, and nothing can stop a delete that comes late. So this looks again after each one, and mends what it did.
 */
record BucketEviction(DatasetObjects objects, Claim claim, int shard, Predicate<Commit> sound) {
    /** Leaves the shard alone if it is sound, or if its commit is only from before the sweep grew. */
    boolean evict() {
        Bucket bucket = objects.bucket();
        var commits = new CommitObjects(bucket);
        Optional<FoundCommit> found = commits.fetch(shard);
        if (found.isEmpty()) {
            // Another has evicted it, and any parts are its next writer's.
            return true;
        }
        List<StoredObject> parts =
                SideBySide.map(claim.tableIds(), table -> bucket.head(DatasetKeys.part(table, shard))).stream()
                        .flatMap(Optional::stream)
                        .toList();
        Claim now = claim.current(objects);
        Optional<Commit> commit = found.flatMap(FoundCommit::commit);
        Optional<Commit> accepted = commit.filter(now::accepts);
        if (commit.filter(now::hasOutgrown).isPresent()
                || accepted.filter(sound).isPresent()) {
            return false;
        }
        bucket.delete(found.get().object());
        if (accepted.filter(commits::hasParts).filter(sound).isPresent()) {
            bucket.swap(
                    Optional.empty(), DatasetKeys.commit(shard), accepted.get().toJson());
            return true;
        }
        for (StoredObject part : parts) {
            if (isCommittedAgain(commits)) {
                return true;
            }
            bucket.delete(part);
        }
        isCommittedAgain(commits);
        return true;
    }

    /** A new commit that this has robbed of a part is withdrawn, so that the shard is made once more. */
    private boolean isCommittedAgain(CommitObjects commits) {
        Optional<FoundCommit> again = commits.fetch(shard);
        if (again.flatMap(FoundCommit::commit)
                .filter(it -> !commits.hasParts(it))
                .isPresent()) {
            objects.bucket().delete(again.get().object());
        }
        return again.isPresent();
    }
}
