package io.netloom.mlready.store.folder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import io.netloom.mlready.scratch.Folders;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/**
 * A builder's private folder. It changes what is shared only by renaming out of it or into it. Others wait while its
 * {@link LeaseHeartbeat} beats. The next builder starts by moving every other private folder into its own. So one that
 * was paused and wakes up has nothing left to rename: it is fenced off by the file system, not by a clock.
 */
final class BuilderFolder implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final int MOST_RACES = 40;
    private static final long POLL_MILLIS = 25;

    private final WorkFolder work;
    private final Path home;
    private final LinkMaker links;
    private final LeaseHeartbeat heartbeat;
    private final Runnable afterChange;
    private int names;

    private BuilderFolder(WorkFolder work, Path home, LinkMaker links, Runnable afterChange) throws IOException {
        this.work = work;
        this.home = home;
        this.links = links;
        this.afterChange = afterChange;
        heartbeat = new LeaseHeartbeat(home);
    }

    /** Waits for any builder that is at work. */
    static BuilderFolder acquire(WorkFolder work, LinkMaker links, Runnable afterChange) throws IOException {
        for (int races = 0; ; ) {
            if (Folders.list(work.builders()).stream().anyMatch(other -> LeaseHeartbeat.beats(other, PATIENCE))) {
                pause();
                continue;
            }
            try {
                return takeOver(work, links, afterChange);
            } catch (NoSuchFileException | FileAlreadyExistsException e) {
                // Another builder tidied these folders away, or started at the same moment and won.
                if (++races > MOST_RACES) {
                    throw e;
                }
                pause();
            }
        }
    }

    private static BuilderFolder takeOver(WorkFolder work, LinkMaker links, Runnable afterChange) throws IOException {
        var builders = work.builders();
        var home = builders.resolve(UUID.randomUUID().toString());
        Files.createDirectories(home); // Its result may be absolute, and then equals no entry of the listing.
        var own = new BuilderFolder(work, home, links, afterChange);
        try {
            for (var other : Folders.list(builders)) {
                if (!other.equals(home)) {
                    own.discard(other);
                }
            }
            return own;
        } catch (IOException e) {
            boolean lost = own.isLost();
            own.close();
            throw lost ? new NoSuchFileException(home.toString()) : e;
        }
    }

    boolean isLost() {
        return !heartbeat.isInPlace();
    }

    /** An unused private path. Never create its parents: that would bring back a folder that was taken away. */
    Path newPath() {
        return home.resolve(Integer.toString(names++));
    }

    /** A private link, unless the file system or the user's rights allow none. */
    Optional<Path> newLink(Path target) throws IOException {
        try {
            return Optional.of(links.link(newPath(), target));
        } catch (UnsupportedOperationException | FileSystemException e) {
            // Any other cause stops the writing of a pointer as well.
            return Optional.empty();
        }
    }

    /** Puts something private, once it is on the disk, at a shared place. */
    void share(Path own, Path shared) throws IOException {
        Folders.forceAll(own);
        var parent = Files.createDirectories(Objects.requireNonNull(shared.getParent()));
        Files.move(own, shared, ATOMIC_MOVE);
        Folders.force(parent);
        afterChange.run();
    }

    /** Deletes something, if it exists, in a way that others see as one step. */
    void discard(Path path) throws IOException {
        if (Files.exists(path, NOFOLLOW_LINKS)) {
            var bin = Files.move(path, newPath(), ATOMIC_MOVE);
            afterChange.run();
            Folders.delete(bin);
        }
    }

    @Override
    public void close() throws IOException {
        try (heartbeat) {
            if (Folders.list(work.staged()).isEmpty()) {
                discard(work.staged());
            }
            Folders.delete(home);
        } catch (IOException e) {
            if (!isLost()) {
                throw e;
            }
        }
        for (var folder : List.of(work.builders(), work.path())) {
            try {
                Files.deleteIfExists(folder);
            } catch (DirectoryNotEmptyException inUse) {
                // Staged shards, or the next builder, are in there.
            }
        }
    }

    private static void pause() throws InterruptedIOException {
        try {
            Thread.sleep(POLL_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for another builder of the caches");
        }
    }
}
