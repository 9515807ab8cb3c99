package io.netloom.dataset.location;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.BucketAddress;
import io.netloom.bucket.StoreFailure;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.DatasetRoot;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.dataset.store.bucket.BucketStore;
import io.netloom.dataset.store.bucket.OutputBucket;
import io.netloom.schemas.BadInput;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

public record BucketLocation(Bucket bucket) implements Location {
    @Override
    public Location below(String name) {
        return new BucketLocation(bucket.below(name));
    }

    @Override
    public boolean exists() {
        return !bucket.isEmpty();
    }

    @Override
    public DatasetStore store() {
        return new BucketStore(bucket);
    }

    @Override
    public DatasetRoot root(@Nullable String only) {
        return new OutputBucket(bucket, only);
    }

    @Override
    public DatasetRoot checkedRoot() {
        try {
            bucket.checkConditions();
        } catch (StoreFailure mayPass) {
            // The service's first mark meets it again, and it then says that it is not ready.
            LoggerFactory.getLogger(BucketLocation.class).debug("{}", mayPass.getMessage());
        }
        return root(null);
    }

    @Override
    public Optional<DatasetStore> findDataset() {
        BucketAddress place = bucket.place();
        return (place.name().equals(DatasetKeys.DATA) ? Stream.of(place, place.parent()) : Stream.of(place))
                .<DatasetStore>map(candidate -> new BucketStore(bucket.movedTo(candidate)))
                .filter(DatasetStore::isClaimed)
                .findFirst();
    }

    @Override
    public DatasetStore existingDataset() {
        return findDataset()
                .orElseThrow(() -> new BadInput(
                        this + ": is not a netloom dataset: there is no " + bucket.address(DatasetKeys.CLAIM)));
    }

    @Override
    public String toString() {
        return bucket.place().toString();
    }
}
