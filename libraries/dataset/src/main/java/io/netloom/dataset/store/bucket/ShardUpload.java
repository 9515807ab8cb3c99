package io.netloom.dataset.store.bucket;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.ObjectBody;
import io.netloom.bucket.StoredObject;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.Sha256;
import io.netloom.dataset.store.Superseded;
import io.netloom.dataset.store.bucket.CommitObjects.FoundCommit;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Puts a shard's parts in the bucket, and then its commit. All writers under one claim have the same bytes, so they may
 * interleave in any way. Other bytes in a part's place are of an earlier claim, or damaged, and are replaced by their ETag,
 * which fails for a writer that stalled while they were.
 */
final class ShardUpload {
    private final DatasetObjects objects;
    private final Bucket bucket;
    private final CommitObjects commits;
    private final Claim claim;
    private final Function<String, ObjectBody> bodies;
    private final Consumer<CommitStep> afterEach;
    private final Map<String, StoredObject> written = new HashMap<>();

    ShardUpload(
            DatasetObjects objects, Claim claim, Function<String, ObjectBody> bodies, Consumer<CommitStep> afterEach) {
        this.objects = objects;
        this.bucket = objects.bucket();
        this.commits = new CommitObjects(bucket);
        this.claim = claim;
        this.bodies = bodies;
        this.afterEach = afterEach;
    }

    /** Returns the commit that stands, which is another writer's if that came first. */
    Commit publish(Commit commit) {
        afterEach.accept(CommitStep.COMMIT_STAGED);
        try {
            return objects.untilWon(DatasetKeys.commit(commit.shard()), () -> tryToPublish(commit));
        } catch (Superseded e) {
            // Parts with no claim would keep the next sweep from the prefix.
            if (objects.version(DatasetKeys.CLAIM).isEmpty()) {
                written.values().forEach(bucket::delete);
            }
            throw e;
        }
    }

    private Optional<Commit> tryToPublish(Commit commit) {
        int shard = commit.shard();
        Optional<FoundCommit> before = commits.fetch(shard);
        Optional<Commit> earlier = before.flatMap(FoundCommit::commit).filter(claim::accepts);
        if (earlier.filter(commits::hasParts).isPresent()) {
            return earlier;
        }
        if (earlier.filter(it -> !it.toJson().equals(commit.toJson())).isPresent()) {
            // Else a part of ours, in place of one that it has lost, could make it look whole.
            claim.stillWanting(shard, objects);
            bucket.delete(before.orElseThrow().object());
            return Optional.empty();
        }
        for (String table : claim.tablesInCommitOrder()) {
            if (!place(commit.part(table), shard)) {
                return Optional.empty();
            }
            afterEach.accept(CommitStep.PART_LINKED);
        }
        afterEach.accept(CommitStep.FOLDERS_FORCED);
        claim.stillWanting(shard, objects);
        if (bucket.swap(before.map(it -> it.object().etag()), DatasetKeys.commit(shard), commit.toJson())
                .isEmpty()) {
            return Optional.empty();
        }
        afterEach.accept(CommitStep.COMMIT_CREATED);
        afterEach.accept(CommitStep.COMMIT_FORCED);
        // A repair may have deleted a part meanwhile. One that does so from now on finds the commit.
        return Optional.of(commit).filter(commits::hasParts);
    }

    /** Whether the part is now in its place. If not, something has changed, and must be looked at again. */
    private boolean place(Commit.Part part, int shard) {
        String key = DatasetKeys.part(part.table(), shard);
        if (write(Optional.empty(), key, part)) {
            return true;
        }
        try (ObjectRanges there = objects.open(key)) {
            if (there.size() == part.bytes() && Sha256.of(there).equals(part.sha256())) {
                return true;
            }
            claim.stillWanting(shard, objects);
            return commits.intact(claim, shard).isEmpty() && write(Optional.of(there.version()), key, part);
        } catch (IOException deletedMeanwhile) {
            return false;
        }
    }

    private boolean write(Optional<String> etag, String key, Commit.Part part) {
        Optional<String> now = bucket.putIf(etag, key, bodies.apply(part.table()));
        now.ifPresent(it -> written.put(key, new StoredObject(key, part.bytes(), it)));
        return now.isPresent();
    }
}
