package io.netloom.mlready.store.folder;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * A builder's sign of life: a locked file in its folder, written to twice a second. The lock goes at once when the
 * process dies, and the writing stops when it is paused. A wrong guess either way costs time, never correctness.
 */
final class LeaseHeartbeat implements Closeable {
    private static final String FILE = "pulse";
    private static final long BEAT_MILLIS = 500;
    /** This process's own, which must not be opened again: closing any descriptor of a file drops its POSIX locks. */
    private static final Set<String> OWN = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel channel;
    private final CountDownLatch closed = new CountDownLatch(1);

    LeaseHeartbeat(Path folder) throws IOException {
        this.folder = folder;
        synchronized (OWN) {
            OWN.add(id(folder));
        }
        try {
            channel = lockedFile(folder.resolve(FILE));
        } catch (IOException e) {
            OWN.remove(id(folder));
            throw e;
        }
        var heart = new Thread(this::beat, "cache-lease");
        heart.setDaemon(true);
        heart.start();
    }

    /** Whether the builder with this folder is running, and has not been silent for longer than {@code patience}. */
    static boolean beats(Path folder, Duration patience) {
        var file = folder.resolve(FILE);
        synchronized (OWN) {
            if (OWN.contains(id(folder))) {
                return true;
            }
            try (var probe = FileChannel.open(file, READ)) {
                var silence = Duration.between(Files.getLastModifiedTime(file).toInstant(), Instant.now());
                return silence.compareTo(patience) < 0 && probe.tryLock(0, Long.MAX_VALUE, true) == null;
            } catch (IOException e) {
                return false;
            }
        }
    }

    boolean isInPlace() {
        return Files.exists(folder.resolve(FILE));
    }

    @Override
    public void close() throws IOException {
        closed.countDown();
        try {
            channel.close();
        } finally {
            OWN.remove(id(folder));
        }
    }

    private static FileChannel lockedFile(Path file) throws IOException {
        var channel = FileChannel.open(file, CREATE_NEW, WRITE);
        try {
            // Refused only if another builder is probing at this moment, and that one is about to take over.
            channel.tryLock();
            return channel;
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    private void beat() {
        try {
            while (!closed.await(BEAT_MILLIS, TimeUnit.MILLISECONDS)) {
                channel.write(ByteBuffer.allocate(1), 0);
            }
        } catch (IOException | InterruptedException e) {
            // Closed meanwhile, or the disk is full: others may take over, which is safe.
        }
    }

    private static String id(Path folder) {
        return String.valueOf(folder.getFileName());
    }
}
