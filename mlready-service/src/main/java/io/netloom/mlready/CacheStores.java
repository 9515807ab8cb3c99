package io.netloom.mlready;

import io.netloom.dataset.location.BucketLocation;
import io.netloom.dataset.location.Location;
import io.netloom.mlready.store.CacheStore;
import io.netloom.mlready.store.bucket.BucketCacheStore;
import io.netloom.mlready.store.bucket.BucketLimits;
import io.netloom.mlready.store.folder.FolderCacheStore;

/** The kind of cache store that goes with each kind of place. */
final class CacheStores {
    private CacheStores() {}

    /** The caches in {@code mlready} of this place. */
    static CacheStore in(Location parent) {
        return parent instanceof BucketLocation inBucket
                ? new BucketCacheStore(inBucket.bucket(), BucketLimits.USUAL)
                : new FolderCacheStore(parent.toString());
    }
}
