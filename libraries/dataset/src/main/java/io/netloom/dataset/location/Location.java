package io.netloom.dataset.location;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.BucketAddress;
import io.netloom.dataset.store.DatasetRoot;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.dataset.store.bucket.BucketStore;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Words;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A place for a dataset, for several, or for what is made of one. Its text is its address. */
public sealed interface Location permits FolderLocation, BucketLocation {
    /** A path, or {@code s3://bucket/prefix}. Any other scheme is a {@link BadInput}. */
    static Location parse(String address) {
        try {
            return BucketAddress.parse(address)
                    .<Location>map(place -> new BucketLocation(Bucket.at(place)))
                    .orElseGet(() -> new FolderLocation(Path.of(address)));
        } catch (InvalidPathException e) {
            throw new BadInput(Words.quote(address) + " is not a path: " + e.getReason(), e);
        }
    }

    /** The root that {@code NETLOOM_OUTPUT} names. */
    static Location ofOutput(String address) {
        try {
            return parse(address);
        } catch (BadInput e) {
            throw new BadInput("NETLOOM_OUTPUT: " + e.getMessage(), e);
        }
    }

    static Location of(DatasetStore store) {
        return store instanceof BucketStore inBucket
                ? new BucketLocation(inBucket.bucket())
                : new FolderLocation(((FolderStore) store).folder());
    }

    Location below(String name);

    /** Whether this is a folder, or a prefix that has an object. */
    boolean exists();

    /** The dataset that is here, or would be. */
    DatasetStore store();

    /** This as the place of all datasets, or of the one named {@code only}. */
    DatasetRoot root(@Nullable String only);

    /** The place of all datasets, for a service that is starting. Throws {@link BadInput} if it can never keep one. */
    default DatasetRoot checkedRoot() {
        return root(null);
    }

    /** The dataset that a user means by this place, which may also be its {@code data}. */
    Optional<DatasetStore> findDataset();

    /** As {@link #findDataset}, but a place with no dataset is a {@link BadInput}. */
    DatasetStore existingDataset();
}
