package io.netloom.dataset.store.bucket;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.FetchedObject;
import io.netloom.bucket.StoreFailure;
import io.netloom.bucket.StorePauses;
import io.netloom.bucket.StoredObject;
import io.netloom.dataset.store.StoredFiles;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import java.util.function.Supplier;

/** A dataset's files as the objects under its prefix. */
record DatasetObjects(Bucket bucket) implements StoredFiles {
    /** Enough for any number of rivals, since each that makes another lose has won. */
    private static final int MOST_RACES = 50;

    @Override
    public String address() {
        return bucket.place().toString();
    }

    @Override
    public String address(String key) {
        return bucket.address(key);
    }

    @Override
    public Optional<byte[]> read(String key) {
        return bucket.get(key).map(FetchedObject::bytes);
    }

    @Override
    public ObjectRanges open(String key) throws NoSuchFileException {
        return new ObjectRanges(bucket, key);
    }

    @Override
    public boolean hasExactVersions() {
        return true;
    }

    @Override
    public Optional<String> version(String key) {
        return bucket.head(key).map(StoredObject::etag);
    }

    /** Runs work that ends in a conditional write to this key, from the start again whenever it loses and so is empty. */
    <T> T untilWon(String key, Supplier<Optional<T>> work) {
        for (int races = 0; races < MOST_RACES; races++) {
            Optional<T> won = work.get();
            if (won.isPresent()) {
                return won.get();
            }
            StorePauses.upTo(2L << Math.min(races, 8), address(key));
        }
        throw new StoreFailure(
                address(key) + ": others changed it " + MOST_RACES + " times while it was being written");
    }
}
