package io.netloom.dataset.store.bucket;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.BucketAddress;
import io.netloom.bucket.SideBySide;
import io.netloom.bucket.StoredObject;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.RecentDatasets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** A bucket's commits. A listing gives their ETags, so a process fetches each once, and again only if it is replaced. */
record CommitObjects(Bucket bucket) {
    private static final RecentDatasets<BucketAddress, Map<Integer, FoundCommit>> REMEMBERED =
            new RecentDatasets<>(16, ConcurrentHashMap::new);

    /** {@code commit} is empty if the object is damaged. */
    record FoundCommit(StoredObject object, Optional<Commit> commit) {}

    Optional<FoundCommit> fetch(int shard) {
        String key = DatasetKeys.commit(shard);
        Optional<FoundCommit> found = bucket.get(key)
                .map(it -> new FoundCommit(it.object(), Commit.parse(it.bytes(), shard, bucket.address(key))));
        remembered().compute(shard, (same, before) -> found.orElse(null));
        return found;
    }

    /** The shard's commit, if it can be read and the claim accepts it. */
    Optional<Commit> of(Claim claim, int shard) {
        return fetch(shard).flatMap(FoundCommit::commit).filter(claim::accepts);
    }

    /** The same, if its parts are all there and of the right size. */
    Optional<Commit> intact(Claim claim, int shard) {
        return of(claim, shard).filter(this::hasParts);
    }

    boolean hasParts(Commit commit) {
        return !SideBySide.map(
                        commit.parts(),
                        part -> bucket.head(DatasetKeys.part(part.table(), commit.shard()))
                                .filter(object -> object.size() == part.bytes())
                                .isPresent())
                .contains(false);
    }

    SortedMap<Integer, StoredObject> listed() {
        SortedMap<Integer, StoredObject> listed = new TreeMap<>();
        bucket.list(DatasetKeys.COMMITS + "/part-")
                .forEach(object ->
                        DatasetKeys.shardOfCommit(object.name()).ifPresent(shard -> listed.put(shard, object)));
        return listed;
    }

    List<Commit> accepted(Claim claim) {
        Map<Integer, FoundCommit> known = remembered();
        SortedMap<Integer, FoundCommit> found = new TreeMap<>();
        List<Integer> unknown = new ArrayList<>();
        listed().forEach((shard, object) -> {
            FoundCommit before = known.get(shard);
            if (before != null && before.object.equals(object)) {
                found.put(shard, before);
            } else {
                unknown.add(shard);
            }
        });
        List<Optional<FoundCommit>> fetched = SideBySide.map(unknown, this::fetch);
        for (int i = 0; i < unknown.size(); i++) {
            int shard = unknown.get(i);
            fetched.get(i).ifPresent(commit -> found.put(shard, commit));
        }
        return found.values().stream()
                .flatMap(it -> it.commit.stream())
                .filter(claim::accepts)
                .toList();
    }

    /** As {@link #accepted}, without those that lack a part. It lists the parts, and asks for none by itself. */
    List<Commit> intact(Claim claim) {
        List<Commit> commits = accepted(claim);
        Map<String, Long> unseen = new HashMap<>();
        for (Commit commit : commits) {
            commit.parts().forEach(part -> unseen.put(DatasetKeys.part(part.table(), commit.shard()), part.bytes()));
        }
        if (!commits.isEmpty()) {
            bucket.list(DatasetKeys.DATA + "/").forEach(object -> unseen.remove(object.name(), object.size()));
        }
        return commits.stream()
                .filter(commit -> claim.tableIds().stream()
                        .noneMatch(table -> unseen.containsKey(DatasetKeys.part(table, commit.shard()))))
                .toList();
    }

    private Map<Integer, FoundCommit> remembered() {
        return REMEMBERED.of(bucket.place());
    }
}
