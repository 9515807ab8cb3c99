package io.netloom.sweep;

import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** The folder of a sweep file, from which the paths in it start. */
record SweepFolder(Path folder) {
    boolean isFile(Node name) {
        try {
            return Files.isRegularFile(resolve(name));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    /** A file whose name only looks like a pattern is that file. */
    boolean isPattern(Node name) {
        return Glob.isPattern(name.asString()) && !isFile(name);
    }

    Path existing(Node name) {
        try {
            Path path = resolve(name);
            if (!Files.exists(path)) {
                throw noSuchFile(name);
            }
            return path;
        } catch (InvalidPathException e) {
            throw name.error(Words.quote(name.asString()) + " is not a valid path: " + e.getReason());
        }
    }

    BadInput noSuchFile(Node name) {
        return name.error("no such file: " + resolve(name).toAbsolutePath().normalize()
                + ". A path starts at the sweep file's folder");
    }

    List<Path> topologies(Node pattern) {
        return Glob.matches(folder, slashed(pattern), pattern);
    }

    List<Path> series(Node pattern) {
        return Glob.series(folder, slashed(pattern), pattern);
    }

    /** Whether no file has this name, or matches this pattern. */
    boolean lacks(Node name) {
        return isPattern(name) ? Glob.matchesNone(folder, slashed(name), name) : !isFile(name);
    }

    private Path resolve(Node name) {
        return folder.resolve(slashed(name));
    }

    /** A sweep that was written on Windows works elsewhere too. */
    private static String slashed(Node name) {
        return name.asString().replace('\\', '/');
    }
}
