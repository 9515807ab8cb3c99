package io.netloom.mlready.scratch;

import io.netloom.bucket.scratch.ProcessScratch;
import io.netloom.dataset.parquet.RangeReader;
import io.netloom.dataset.store.folder.FileRanges;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** A local folder that only one builder writes to. */
public record ScratchFolder(Path path) implements StagedPart {
    /** A new folder that lasts at most as long as this process. */
    public static ScratchFolder ofProcess() throws IOException {
        return new ScratchFolder(Files.createDirectory(ProcessScratch.newPath()));
    }

    /** A new folder inside this one. */
    public ScratchFolder newFolder(String name) throws IOException {
        return new ScratchFolder(Files.createDirectory(path.resolve(name)));
    }

    /** Creates a file, and the folders above it. */
    public OutputStream newFile(String relative) throws IOException {
        return new BufferedOutputStream(Files.newOutputStream(Folders.place(path, relative)), 1 << 16);
    }

    /** The sizes of the files here and below, by relative path. */
    public SortedMap<String, Long> sizes() throws IOException {
        var sizes = new TreeMap<String, Long>();
        try (var paths = Files.walk(path)) {
            for (var file : paths.filter(Files::isRegularFile).toList()) {
                sizes.put(path.relativize(file).toString().replace('\\', '/'), Files.size(file));
            }
        }
        return sizes;
    }

    @Override
    public List<String> names() throws IOException {
        return Folders.listAll(path).stream()
                .map(file -> String.valueOf(file.getFileName()))
                .toList();
    }

    @Override
    public RangeReader open(String name) throws IOException {
        return new FileRanges(path.resolve(name));
    }

    public void copy(String name, OutputStream to) throws IOException {
        Files.copy(path.resolve(name), to);
    }

    /** Moves this out of the {@link #ofProcess} folder that it is in, so that it outlasts that. */
    public ScratchFolder moveToProcess() throws IOException {
        return new ScratchFolder(Files.move(path, ProcessScratch.newPath()));
    }

    public void deleteQuietly() {
        ProcessScratch.delete(path);
    }

    public void delete() throws IOException {
        Folders.delete(path);
    }
}
