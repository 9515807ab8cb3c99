package io.netloom.dataset.store;

import io.netloom.schemas.BadInput;
import io.netloom.sweep.Sweep;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Keeps one dataset. Any number of processes may use it at once, and any may die or stall anywhere: each method gives its
 * outcome whole or not at all, and none waits long for another worker. One that writes throws {@link Superseded} once the
 * dataset has been deleted or has gone to another sweep.
 */
public interface DatasetStore extends StoredFiles {
    boolean isClaimed();

    /** Throws {@link BadInput} if {@link #claim} would, and leaves nothing behind. */
    void checkClaimable(Sweep sweep);

    /**
     * Stores what {@link Claim#next} gives, after those of its inputs that are missing or damaged. If the sweep has grown,
     * its short last shard no longer counts.
     */
    Claim claim(Sweep sweep);

    /** Clears what dead workers left, and brings back whatever the store needs to take the claim's shards. */
    void tidy(Claim claim);

    /** Begins a shard, which nobody can see before it is committed. */
    StagedShard stage(Claim claim, int shard, Consumer<CommitStep> afterEach);

    /**
     * Deletes a shard unless it has a commit that the present claim and {@code sound} accept, and says whether it did. One
     * that the sweep has outgrown may be left to its next writer. If this stalls while the shard is made again, it leaves
     * the shard whole, or in a bucket perhaps uncommitted.
     */
    boolean evict(Claim claim, int shard, Predicate<Commit> sound);

    interface Reviser {
        /** {@code stored} has the manifest and the card that the answer is to replace. */
        List<Revision> revisions(Claim present, WholeFiles stored);
    }

    /**
     * Changes the files that follow from the commits. {@code revisions} may be asked again.
     * What it answers never replaces the answer to a later question.
     */
    void revise(Claim claim, Reviser revisions, Consumer<CommitStep> afterEach);

    /** The shards that have a commit, sound or not, in order. */
    int[] shardsWithCommit();

    /** The shard's commit, if it can be read and the claim accepts it. */
    Optional<Commit> commit(Claim claim, int shard);

    /** Whether the commit's parts are all there, at their full size. */
    boolean hasParts(Commit commit);

    /** The names of the files that a table has, parts or not, in order. */
    List<String> list(String table);

    /** All commits that the claim accepts, in order. */
    default List<Commit> commits(Claim claim) {
        return Arrays.stream(shardsWithCommit())
                .mapToObj(shard -> commit(claim, shard))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Those of them that have their parts. */
    default List<Commit> intactCommits(Claim claim) {
        return commits(claim).stream().filter(this::hasParts).toList();
    }

    /** The shards of {@link #intactCommits} from this one on, for a reader that may want only the first few. */
    default IntStream intactShardsFrom(Claim claim, int first) {
        return Arrays.stream(shardsWithCommit())
                .filter(shard -> shard >= first
                        && commit(claim, shard).filter(this::hasParts).isPresent());
    }
}
