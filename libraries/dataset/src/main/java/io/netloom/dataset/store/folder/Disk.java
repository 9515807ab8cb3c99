package io.netloom.dataset.store.folder;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** File operations in a folder that others change at the same time. */
final class Disk {
    private Disk() {}

    interface DiskWork<T> {
        T run() throws IOException;
    }

    /** Runs the work, and reports a failure as {@link #failure} does. */
    static <T> T at(Path place, DiskWork<T> work) {
        try {
            return work.run();
        } catch (IOException e) {
            throw failure(place, e);
        }
    }

    /** An exception whose message is a path and a reason. {@code place} stands in where the cause names no file. */
    static UncheckedIOException failure(Path place, IOException cause) {
        if (!(cause instanceof FileSystemException named) || named.getFile() == null) {
            return new UncheckedIOException(
                    place + ": " + (cause.getMessage() == null ? cause : cause.getMessage()), cause);
        }
        String reason = named.getReason() != null
                ? ""
                : cause instanceof AccessDeniedException
                        ? ": Permission denied"
                        : cause instanceof NoSuchFileException
                                ? ": No such file or folder"
                                : cause instanceof FileAlreadyExistsException
                                        ? ": A file is in the way"
                                        : ": " + cause.getClass().getSimpleName();
        return new UncheckedIOException(named.getMessage() + reason, cause);
    }

    static Optional<byte[]> read(Path file) throws IOException {
        try {
            return Optional.of(Files.readAllBytes(file));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    /** The names in a folder, in no order, and none if it is not there. */
    static List<String> names(Path folder) throws IOException {
        List<String> names = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            entries.forEach(entry -> names.add(entry.getFileName().toString()));
        } catch (NoSuchFileException | NotDirectoryException e) {
            return List.of();
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        return names;
    }

    /** Creates one folder and never its parents, so that a dataset that was deleted stays deleted. */
    static void ensureFolder(Path folder) throws IOException {
        try {
            Files.createDirectory(folder);
        } catch (FileAlreadyExistsException e) {
            if (!Files.isDirectory(folder)) {
                throw e;
            }
        }
    }

    /** Makes a folder's entries survive a power cut. Windows cannot open a folder, and has no need to. */
    static void forceFolder(Path folder) throws IOException {
        if (!System.getProperty("os.name").startsWith("Windows")) {
            try (FileChannel channel = FileChannel.open(folder)) {
                channel.force(true);
            }
        }
    }
}
