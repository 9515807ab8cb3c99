package io.netloom.mlready.store.bucket;

import io.netloom.bucket.Bucket;
import io.netloom.mlready.store.CacheLease;
import io.netloom.mlready.store.CacheSlot;
import io.netloom.mlready.store.CacheStore;
import io.netloom.mlready.store.GenerationDescription;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Caches under {@code mlready} at a place in a bucket. */
public final class BucketCacheStore implements CacheStore {
    private final Bucket mlready;
    private final BucketLimits limits;

    public BucketCacheStore(Bucket parent, BucketLimits limits) {
        this.mlready = parent.below("mlready");
        this.limits = limits;
    }

    /** Deletes the staged samples that this process has kept on its disk, for any bucket. No build may be under way. */
    public static void dropLocalParts() {
        LocalParts.OF_PROCESS.dropAll();
    }

    @Override
    public String address() {
        return mlready.place().toString();
    }

    @Override
    public String address(CacheSlot slot) {
        return new PointedGenerations(mlready, slot).current().place().toString();
    }

    @Override
    public Optional<GenerationDescription> current(CacheSlot slot) throws IOException {
        var generation = new PointedGenerations(mlready, slot).current();
        return PointedGenerations.describe(generation)
                .filter(found -> PointedGenerations.sizes(generation)
                        .entrySet()
                        .containsAll(found.files().entrySet()));
    }

    @Override
    public boolean has(CacheSlot slot, String file) {
        return new PointedGenerations(mlready, slot)
                .current()
                .head(file)
                .filter(object -> object.size() > 0)
                .isPresent();
    }

    @Override
    public List<GenerationDescription> list() throws IOException {
        var found = new ArrayList<GenerationDescription>();
        for (var slot : PointedGenerations.slots(mlready)) {
            PointedGenerations.describe(new PointedGenerations(mlready, slot).current())
                    .ifPresent(found::add);
        }
        return found;
    }

    @Override
    public boolean hasOldGenerations() {
        return !PointedGenerations.unpointed(mlready).isEmpty();
    }

    @Override
    public boolean hasUnfinishedWork() {
        return LeaseObject.isHeld(mlready) || SpilledParts.areAny(mlready);
    }

    @Override
    public CacheLease lease(Runnable afterChange) throws IOException {
        return new BucketLease(mlready, limits, afterChange);
    }
}
