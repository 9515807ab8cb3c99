package io.netloom.runtime.scratch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.UUID;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Folders that hold nothing of value once their process is done. */
public final class TemporaryFolders {
    private static final Logger LOG = LoggerFactory.getLogger(TemporaryFolders.class);

    private TemporaryFolders() {}

    /** The place for a new folder, for a library that takes it as text and creates it. */
    public static String unused(String prefix) {
        return Path.of(System.getProperty("java.io.tmpdir"), prefix + UUID.randomUUID())
                .toString();
    }

    public static void delete(String folder) {
        delete(Path.of(folder));
    }

    /** Deletes as much of the folder as it can, following no link. */
    public static void delete(Path folder) {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(path);
            }
        } catch (IOException | UncheckedIOException e) {
            LOG.debug("Could not delete {}", folder, e);
        }
    }
}
