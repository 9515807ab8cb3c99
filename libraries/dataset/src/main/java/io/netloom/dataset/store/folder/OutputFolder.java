package io.netloom.dataset.store.folder;

import io.netloom.dataset.store.DatasetRoot;
import io.netloom.dataset.store.DatasetStore;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A folder with a folder in it for each dataset, or the folder of the one dataset named {@code only}. */
public record OutputFolder(Path root, @Nullable String only) implements DatasetRoot {
    @Override
    public FolderStore dataset(String name) {
        DatasetRoot.checkName(name, only);
        return new FolderStore(only != null ? root : root.resolve(name));
    }

    @Override
    public SortedMap<String, DatasetStore> datasets() throws IOException {
        SortedMap<String, DatasetStore> found = new TreeMap<>();
        for (String name : only != null ? List.of(only) : Disk.names(root)) {
            var store = new FolderStore(only != null ? root : root.resolve(name));
            if (Files.isDirectory(store.folder()) && DatasetRoot.holdsDataset(name, store)) {
                found.put(name, store);
            }
        }
        return found;
    }

    @Override
    public boolean takesAny() {
        return only == null;
    }

    @Override
    public String address() {
        return root.toAbsolutePath().normalize().toString();
    }

    /** A single dataset's folder is one process's alone, and gets no marks. */
    @Override
    public boolean mark(String service) {
        return only != null || new FolderMarks(root).leave(service);
    }

    @Override
    public boolean hasMark(String service) {
        return only != null || new FolderMarks(root).has(service);
    }

    @Override
    public void unmark(String service) {
        if (only == null) {
            new FolderMarks(root).remove(service);
        }
    }

    /** It writes a byte, since a full disk still takes an empty file. */
    @Override
    public Optional<String> problem() {
        Path probe = root.resolve(".probe-" + UUID.randomUUID());
        try {
            Files.createDirectories(root);
            try {
                Files.write(probe, new byte[1]);
            } finally {
                Files.deleteIfExists(probe);
            }
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(cannotWrite(root, e));
        }
    }

    /** A failure to write under a folder, as one line that names the path. */
    public static String cannotWrite(Path folder, IOException failure) {
        String detail = String.valueOf(failure.getMessage());
        if (failure instanceof FileSystemException file && file.getReason() == null) {
            detail += " (" + failure.getClass().getSimpleName().replace("Exception", "") + ")";
        }
        return detail.startsWith("Cannot ") ? detail : "Cannot write in " + folder + ": " + detail;
    }
}
