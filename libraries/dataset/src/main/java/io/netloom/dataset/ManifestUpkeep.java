package io.netloom.dataset;

import io.netloom.dataset.card.CardFiles;
import io.netloom.dataset.manifest.Manifest;
import io.netloom.dataset.manifest.ManifestFile;
import io.netloom.dataset.manifest.RefreshBudget;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.dataset.store.Revision;
import io.netloom.dataset.store.WholeFiles;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Keeps a dataset's manifest and card in step with its commits: now and then during a run, and always at its end. */
final class ManifestUpkeep {
    private final DatasetStore store;
    private final Claim claim;
    private final RefreshBudget refreshes = new RefreshBudget(System.nanoTime());

    /** The shard that was last found to lack its commit. Any value is safe, and a good one saves a search. */
    private volatile int lacking = Integer.MAX_VALUE;

    ManifestUpkeep(DatasetStore store, Claim claim) {
        this.store = store;
        this.claim = claim;
    }

    void refresh() {
        store.revise(claim, this::revisions, step -> {});
    }

    /** Each writer looks after its own commit exists, so of those that race, at least one finds that none is lacking. */
    void afterCommit(int shard, Consumer<CommitStep> afterEach) {
        Claim now = claim.stillWanting(shard, store);
        if ((Dataset.promptsLook(shard) && refreshes.allows(System.nanoTime())) || !lacksCommit(now)) {
            var began = new AtomicLong();
            store.revise(
                    claim,
                    (present, stored) -> {
                        // Waiting for another writer is no part of the cost.
                        began.set(System.nanoTime());
                        return revisions(present, stored);
                    },
                    afterEach);
            refreshes.spend(began.get(), System.nanoTime());
        }
    }

    /** Shards are made roughly in order, so a search from the end mostly stops at once. */
    private boolean lacksCommit(Claim now) {
        int shard = Math.min(lacking, now.sweep().plan().shards() - 1);
        while (shard >= 0 && store.commit(now, shard).isPresent()) {
            shard--;
        }
        lacking = shard < 0 ? Integer.MAX_VALUE : shard;
        return shard >= 0;
    }

    /** The card goes first, so that a manifest that says "complete" never lacks one. */
    private List<Revision> revisions(Claim now, WholeFiles stored) {
        List<Commit> commits = store.commits(now);
        Manifest manifest = Manifest.of(now, commits);
        return Stream.concat(
                        CardFiles.revisions(stored, now, commits, manifest).stream(),
                        ManifestFile.revision(stored, now, manifest).stream())
                .toList();
    }
}
