package io.netloom.mlready.scratch;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.List;

/** Walks over folders that another process may be taking away. None of them follows a link. */
public final class Folders {
    private Folders() {}

    /** Sorted, and empty for what is not a folder. */
    public static List<Path> list(Path folder) throws IOException {
        try {
            return Files.isDirectory(folder) ? listAll(folder) : List.of();
        } catch (NoSuchFileException | NotDirectoryException e) {
            return List.of();
        }
    }

    /** Sorted. The folder must be there. */
    public static List<Path> listAll(Path folder) throws IOException {
        try (var entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }

    /** The path of a file below {@code root}, with the folders between them made, but never {@code root} itself. */
    public static Path place(Path root, String relative) throws IOException {
        var path = root;
        for (var name : relative.split("/", -1)) {
            if (!path.equals(root) && !Files.isDirectory(path)) {
                Files.createDirectory(path);
            }
            path = path.resolve(name);
        }
        return path;
    }

    public static void delete(Path path) throws IOException {
        if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
            for (var entry : list(path)) {
                delete(entry);
            }
        }
        Files.deleteIfExists(path);
    }

    public static void forceAll(Path path) throws IOException {
        if (Files.isSymbolicLink(path)) {
            return;
        }
        for (var entry : list(path)) {
            forceAll(entry);
        }
        force(path);
    }

    /** Windows cannot open a folder, and forces only a file that is open for writing. */
    public static void force(Path path) throws IOException {
        boolean folder = Files.isDirectory(path);
        if (folder && System.getProperty("os.name").startsWith("Windows")) {
            return;
        }
        try (var channel = FileChannel.open(path, folder ? READ : WRITE)) {
            channel.force(true);
        }
    }
}
