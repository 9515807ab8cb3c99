package io.netloom.dataset.store.folder;

import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.StoredFile;
import io.netloom.dataset.store.StoredFiles;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** Where things are in a dataset's folder. */
record DatasetPaths(Path out) implements StoredFiles {
    @Override
    public String address() {
        return out.toString();
    }

    @Override
    public String address(String key) {
        return out.resolve(key).toString();
    }

    @Override
    public Optional<byte[]> read(String key) {
        return Disk.at(out.resolve(key), () -> Disk.read(out.resolve(key)));
    }

    @Override
    public StoredFile open(String key) throws IOException {
        return new FileRanges(out.resolve(key));
    }

    @Override
    public Optional<String> version(String key) {
        try {
            return Optional.of(FileRanges.version(out.resolve(key)));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw Disk.failure(out.resolve(key), e);
        }
    }

    Path data() {
        return out.resolve(DatasetKeys.DATA);
    }

    Path table(String table) {
        return out.resolve(DatasetKeys.table(table));
    }

    Path part(String table, int shard) {
        return out.resolve(DatasetKeys.part(table, shard));
    }

    Path commits() {
        return out.resolve(DatasetKeys.COMMITS);
    }

    Path commit(int shard) {
        return out.resolve(DatasetKeys.commit(shard));
    }

    Path claim() {
        return out.resolve(DatasetKeys.CLAIM);
    }

    Path staging() {
        return out.resolve(DatasetKeys.STAGING);
    }

    Path manifest() {
        return out.resolve(DatasetKeys.MANIFEST);
    }

    Path lock() {
        return data().resolve(".lock");
    }
}
