package io.netloom.dataset.store.folder;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Lets one worker at a time rewrite the claim or the manifest. Workers queue on a file lock, but only for a while,
 * since its holder may be paused. Each then revokes whoever else is at it, so a holder that wakes writes nothing stale.
 */
final class MetadataLock implements AutoCloseable {
    private static final String PURPOSE = "turn";
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final int TRIES = 30;
    /** Locks that a thread of this process has open; a file lock does not tell threads apart. */
    private static final Set<DatasetPaths> OPEN = ConcurrentHashMap.newKeySet();
    /** Locks that were last waited for in vain, and are not waited for again until they have been free once. */
    private static final Set<DatasetPaths> STUCK = ConcurrentHashMap.newKeySet();

    private final DatasetPaths paths;
    private boolean entered;
    private @Nullable FileChannel channel;

    interface LockedWork<T> {
        T run(StagingFolder staging) throws IOException;
    }

    private MetadataLock(DatasetPaths paths) throws IOException {
        this.paths = new DatasetPaths(paths.out().toRealPath());
    }

    /** Runs the work, from the start again if it is revoked. */
    static <T> T take(DatasetPaths paths, LockedWork<T> work) throws IOException {
        try (MetadataLock turn = new MetadataLock(paths)) {
            turn.queue();
            for (int tries = 1; ; tries++) {
                try (StagingFolder staging = StagingFolder.create(paths, PURPOSE)) {
                    try {
                        staging.revokeOthers(PURPOSE::equals);
                        return work.run(staging);
                    } catch (IOException e) {
                        if (!staging.isRevoked() || tries == TRIES) {
                            throw e;
                        }
                    }
                }
                pause(ThreadLocalRandom.current().nextLong(10L << Math.min(tries, 7)));
            }
        }
    }

    private void queue() throws IOException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!tryLock()) {
            if (STUCK.contains(paths) || System.nanoTime() - deadline > 0) {
                STUCK.add(paths);
                return;
            }
            pause(5);
        }
        STUCK.remove(paths);
    }

    private boolean tryLock() throws IOException {
        entered = entered || OPEN.add(paths);
        if (!entered) {
            return false;
        }
        if (channel == null) {
            channel = FileChannel.open(paths.lock(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        }
        try {
            return channel.tryLock() != null;
        } catch (IOException e) {
            // The file system has no locks. Revoking is enough without them.
            return true;
        }
    }

    private static void pause(long millis) throws InterruptedIOException {
        try {
            TimeUnit.MILLISECONDS.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for another writer");
        }
    }

    @Override
    public void close() throws IOException {
        try {
            if (channel != null) {
                channel.close();
            }
        } finally {
            if (entered) {
                OPEN.remove(paths);
            }
        }
    }
}
