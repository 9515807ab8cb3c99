package io.netloom.mlready.scratch;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;

/** A local folder that only one builder writes to. */
public record ScratchFolder(Path path) {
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

    public void delete() throws IOException {
        Folders.delete(path);
    }
}
