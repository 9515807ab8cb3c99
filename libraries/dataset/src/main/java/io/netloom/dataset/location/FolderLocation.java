package io.netloom.dataset.location;

import io.netloom.dataset.store.DatasetRoot;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.dataset.store.folder.OutputFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

public record FolderLocation(Path folder) implements Location {
    @Override
    public Location below(String name) {
        return new FolderLocation(folder.resolve(name));
    }

    @Override
    public boolean exists() {
        return Files.isDirectory(folder);
    }

    @Override
    public DatasetStore store() {
        return new FolderStore(folder);
    }

    @Override
    public DatasetRoot root(@Nullable String only) {
        return new OutputFolder(folder, only);
    }

    @Override
    public Optional<DatasetStore> findDataset() {
        return FolderStore.find(folder).map(DatasetStore.class::cast);
    }

    @Override
    public DatasetStore existingDataset() {
        return FolderStore.existing(folder);
    }

    @Override
    public String toString() {
        return folder.toString();
    }
}
