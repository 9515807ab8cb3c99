package io.netloom.dataset.store.bucket;

import io.netloom.bucket.Bucket;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.dataset.store.StagedShard;
import io.netloom.dataset.store.StoredFile;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A dataset under a prefix of a bucket, in a store that has conditional writes. */
public final class BucketStore implements DatasetStore {
    private final DatasetObjects objects;
    private final CommitObjects commits;

    public BucketStore(Bucket bucket) {
        objects = new DatasetObjects(bucket);
        commits = new CommitObjects(bucket);
    }

    public Bucket bucket() {
        return objects.bucket();
    }

    @Override
    public boolean isClaimed() {
        return objects.version(DatasetKeys.CLAIM).isPresent();
    }

    @Override
    public String address() {
        return objects.address();
    }

    @Override
    public String address(String key) {
        return objects.address(key);
    }

    @Override
    public Optional<byte[]> read(String key) {
        return objects.read(key);
    }

    @Override
    public StoredFile open(String key) throws IOException {
        return objects.open(key);
    }

    @Override
    public boolean hasExactVersions() {
        return true;
    }

    @Override
    public Optional<String> version(String key) {
        return objects.version(key);
    }

    /** The store's conditional writes are tried too, on an object that is deleted again. */
    @Override
    public void checkClaimable(Sweep sweep) {
        new BucketClaiming(objects).check(sweep);
        bucket().checkConditions();
    }

    @Override
    public Claim claim(Sweep sweep) {
        return new BucketClaiming(objects).claim(sweep);
    }

    @Override
    public void tidy(Claim claim) {
        AttemptElection.clearDecided(objects, claim.current(objects));
    }

    @Override
    public StagedShard stage(Claim claim, int shard, Consumer<CommitStep> afterEach) {
        return new SpooledShard(objects, claim, shard, afterEach);
    }

    @Override
    public boolean evict(Claim claim, int shard, Predicate<Commit> sound) {
        return new BucketEviction(objects, claim, shard, sound).evict();
    }

    @Override
    public void revise(Claim claim, Reviser revisions, Consumer<CommitStep> afterEach) {
        new BucketRevising(objects, claim, afterEach).revise(revisions);
    }

    @Override
    public int[] shardsWithCommit() {
        return commits.listed().keySet().stream().mapToInt(Integer::intValue).toArray();
    }

    @Override
    public Optional<Commit> commit(Claim claim, int shard) {
        return commits.of(claim, shard);
    }

    @Override
    public boolean hasParts(Commit commit) {
        return commits.hasParts(commit);
    }

    @Override
    public List<String> list(String table) {
        String folder = DatasetKeys.table(table) + "/";
        return bucket().list(folder)
                .map(object -> object.name().substring(folder.length()))
                .sorted()
                .toList();
    }

    @Override
    public List<Commit> commits(Claim claim) {
        return commits.accepted(claim);
    }

    @Override
    public List<Commit> intactCommits(Claim claim) {
        return commits.intact(claim);
    }

    /** To list all takes a few requests, and to ask for one shard takes as many. */
    @Override
    public IntStream intactShardsFrom(Claim claim, int first) {
        return intactCommits(claim).stream().mapToInt(Commit::shard).filter(shard -> shard >= first);
    }
}
