package io.netloom.console.system;

import io.netloom.bucket.LocalStore;
import java.util.Optional;

/** The faults of {@link ChaosIT}, on a bucket. */
class BucketChaosIT extends ChaosIT {
    @Override
    Optional<LocalStore.Kind> store() {
        return super.store().or(() -> Optional.of(LocalStore.Kind.MINIO));
    }
}
