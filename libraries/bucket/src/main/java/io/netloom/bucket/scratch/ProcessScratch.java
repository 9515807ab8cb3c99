package io.netloom.bucket.scratch;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * This process's folder in the temporary folder. It goes with the process if its users have emptied it, and otherwise when
 * the next process makes its own: the owner holds a lock for as long as it lives.
 */
public final class ProcessScratch {
    private static final String PREFIX = "netloom-scratch-";
    private static final String STARTING = "starting";
    private static final String LOCK = "owner.lock";

    private static @Nullable ProcessScratch own;

    private final Path folder;
    private final FileChannel lock;
    private long names;

    private ProcessScratch(Path parent) throws IOException {
        clearAbandoned(parent);
        folder = Files.createTempDirectory(parent, PREFIX);
        // Locked before it has its name, so that nobody takes the folder for abandoned meanwhile.
        lock = FileChannel.open(folder.resolve(STARTING), CREATE_NEW, WRITE);
        lock.lock();
        Files.move(folder.resolve(STARTING), folder.resolve(LOCK));
        // A shutdown hook would take files from workers that are still being stopped. This comes after all hooks.
        folder.toFile().deleteOnExit();
        folder.resolve(LOCK).toFile().deleteOnExit();
    }

    /** A place for a file or a folder, which the caller creates and deletes. */
    public static synchronized Path newPath() throws IOException {
        // A cleaner of old temporary files may have taken it.
        if (own == null || !own.lock.isOpen() || !Files.exists(own.folder.resolve(LOCK))) {
            Path parent = Path.of(System.getProperty("java.io.tmpdir"));
            try {
                own = new ProcessScratch(parent);
            } catch (IOException e) {
                throw cannotWrite(parent, e);
            }
        }
        return own.folder.resolve(Long.toString(own.names++));
    }

    static IOException cannotWrite(Path place, IOException cause) {
        return new IOException(
                "Cannot write scratch files in " + place + " (" + cause
                        + "). Make room, or name another folder in JAVA_OPTS=-Djava.io.tmpdir=DIR",
                cause);
    }

    /** Deletes as much as it can, following no link. */
    public static void delete(Path path) {
        try (Stream<Path> paths = Files.walk(path)) {
            for (Path each : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(each);
            }
        } catch (IOException | UncheckedIOException e) {
            LoggerFactory.getLogger(ProcessScratch.class).debug("Could not delete {}", path, e);
        }
    }

    private static void clearAbandoned(Path parent) throws IOException {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent, PREFIX + "*")) {
            for (Path other : folders) {
                if (Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS) && isAbandoned(other)) {
                    delete(other);
                }
            }
        }
    }

    private static boolean isAbandoned(Path folder) {
        try (FileChannel channel = FileChannel.open(folder.resolve(LOCK), WRITE, LinkOption.NOFOLLOW_LINKS)) {
            return channel.tryLock() != null;
        } catch (NoSuchFileException endedOrStarting) {
            List<String> names =
                    List.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]));
            return !names.isEmpty() && !names.contains(STARTING) && !names.contains(LOCK);
        } catch (IOException anotherUsers) {
            return false;
        }
    }
}
