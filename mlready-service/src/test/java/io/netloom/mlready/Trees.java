package io.netloom.mlready;

import io.netloom.mlready.scratch.ScratchFolder;
import io.netloom.sweep.document.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;

/** Folders as values. */
final class Trees {
    private Trees() {}

    /** The hash of every file below a folder, or below what a link points to. */
    static SortedMap<String, String> hashes(Path folder) throws IOException {
        var hashes = new TreeMap<String, String>();
        var real = folder.toRealPath();
        for (var name : new ScratchFolder(real).sizes().keySet()) {
            hashes.put(name, TextFile.sha256(Files.readAllBytes(real.resolve(name))));
        }
        return hashes;
    }

    /** Of the files below a folder, or below what a link points to. */
    static long bytes(Path folder) throws IOException {
        return new ScratchFolder(folder.toRealPath())
                .sizes().values().stream().mapToLong(size -> size).sum();
    }

    static Path copy(Path from, Path to) {
        try (var paths = Files.walk(from)) {
            for (var path : paths.toList()) {
                Files.copy(path, to.resolve(from.relativize(path).toString()), LinkOption.NOFOLLOW_LINKS);
            }
            return to;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
