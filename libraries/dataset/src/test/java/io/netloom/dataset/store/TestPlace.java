package io.netloom.dataset.store;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.ObjectBody;
import io.netloom.bucket.StoredObject;
import io.netloom.bucket.scratch.ProcessScratch;
import io.netloom.dataset.store.bucket.BucketStore;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.sweep.document.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where a test keeps a dataset, with the means to change it behind the store's back. */
public interface TestPlace {
    DatasetStore store();

    List<String> keys();

    void write(String key, byte[] bytes);

    void delete(String key);

    void deleteAll();

    /** The hash of every file but the manifest, which holds a time, and a folder's lock. */
    default Map<String, String> files() {
        return keys().stream()
                .filter(key -> !key.equals(DatasetKeys.MANIFEST) && !key.equals("data/.lock"))
                .collect(Collectors.toMap(
                        key -> key, key -> TextFile.sha256(store().read(key).orElseThrow())));
    }

    record InFolder(Path folder) implements TestPlace {
        @Override
        public DatasetStore store() {
            return new FolderStore(folder);
        }

        @Override
        public List<String> keys() {
            try (Stream<Path> all = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
                return all.filter(Files::isRegularFile)
                        .map(file -> folder.relativize(file).toString())
                        .toList();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public void write(String key, byte[] bytes) {
            try {
                Files.createDirectories(folder.resolve(key).getParent());
                Files.write(folder.resolve(key), bytes);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public void delete(String key) {
            ProcessScratch.delete(folder.resolve(key));
        }

        @Override
        public void deleteAll() {
            ProcessScratch.delete(folder);
        }
    }

    record InBucket(Bucket bucket) implements TestPlace {
        @Override
        public DatasetStore store() {
            return new BucketStore(bucket);
        }

        @Override
        public List<String> keys() {
            return bucket.list("").map(StoredObject::name).toList();
        }

        @Override
        public void write(String key, byte[] bytes) {
            bucket.put(key, ObjectBody.of(bytes));
        }

        @Override
        public void delete(String key) {
            bucket.delete(key);
        }

        @Override
        public void deleteAll() {
            keys().forEach(bucket::delete);
        }
    }
}
