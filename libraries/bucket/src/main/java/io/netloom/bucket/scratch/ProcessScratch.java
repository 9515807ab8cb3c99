package io.netloom.bucket.scratch;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * This process's folder in the temporary folder. It goes when the process ends, or after a kill when the next process
 * makes its own: the owner holds a lock for as long as it lives.
 */
public final class ProcessScratch {
    private static final String PREFIX = "netloom-scratch-";
    private static final String LOCK = "owner.lock";

    private static @Nullable ProcessScratch own;

    private final Path folder;
    private final FileChannel lock;
    private long names;

    private ProcessScratch(Path parent) throws IOException {
        clearAbandoned(parent);
        folder = Files.createTempDirectory(parent, PREFIX);
        // Locked before it has its name, so that nobody takes the folder for abandoned meanwhile.
        lock = FileChannel.open(folder.resolve("starting"), CREATE_NEW, WRITE);
        lock.lock();
        Files.move(folder.resolve("starting"), folder.resolve(LOCK));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder), "netloom-scratch"));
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

    /** Deletes as much as it can, following no link. The lock goes last, so that what is left is found again. */
    public static void delete(Path path) {
        try (Stream<Path> paths = Files.walk(path)) {
            Comparator<Path> lockLast = Comparator.comparing(it -> it.equals(path) || it.equals(path.resolve(LOCK)));
            for (Path each : paths.sorted(lockLast.thenComparing(Comparator.reverseOrder()))
                    .toList()) {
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
        } catch (IOException anotherUsersOrStarting) {
            return false;
        }
    }
}
