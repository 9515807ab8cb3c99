package io.netloom.mlready.store.folder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import io.netloom.mlready.scratch.Folders;
import io.netloom.mlready.scratch.ScratchFolder;
import io.netloom.mlready.scratch.StagedPart;
import io.netloom.mlready.store.CacheLease;
import io.netloom.mlready.store.CacheSlot;
import io.netloom.mlready.store.GenerationName;
import io.netloom.mlready.store.NewGeneration;
import io.netloom.mlready.store.OldGeneration;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.UUID;

/**
 * The lease on an {@code mlready} folder.
 *
 * <p>A builder has a private folder, and changes what is shared only by renaming out of it or into it. Others wait
 * while its {@link LeaseHeartbeat} beats. The next builder starts by moving every other private folder into its own. So one
 * that was paused and wakes up has nothing left to rename: it is fenced off by the file system, not by a clock.
 */
final class FolderLease implements CacheLease {
    private static final String BUILDERS = "builders";
    private static final String STAGED = "staged";
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final int MOST_RACES = 40;
    private static final long POLL_MILLIS = 25;

    private final Path mlready;
    private final Path home;
    private final LinkMaker links;
    private final LeaseHeartbeat heartbeat;
    private final Runnable afterChange;
    private int names;

    private FolderLease(Path mlready, Path home, LinkMaker links, Runnable afterChange) throws IOException {
        this.mlready = mlready;
        this.home = home;
        this.links = links;
        this.afterChange = afterChange;
        heartbeat = new LeaseHeartbeat(home);
    }

    /** Holds all that unfinished work leaves, and is gone when there is none. */
    static Path workFolder(Path mlready) {
        return mlready.resolve(".work");
    }

    /** Holds, by cache, the shards that were decoded for later generations. */
    private static Path stagedFolder(Path mlready) {
        return workFolder(mlready).resolve(STAGED);
    }

    static FolderLease acquire(Path mlready, LinkMaker links, Runnable afterChange) throws IOException {
        for (int races = 0; ; ) {
            if (Folders.list(builders(mlready)).stream().anyMatch(other -> LeaseHeartbeat.beats(other, PATIENCE))) {
                pause();
                continue;
            }
            try {
                return takeOver(mlready, links, afterChange);
            } catch (NoSuchFileException | FileAlreadyExistsException e) {
                // Another builder tidied these folders away, or started at the same moment and won.
                if (++races > MOST_RACES) {
                    throw e;
                }
                pause();
            }
        }
    }

    private static FolderLease takeOver(Path mlready, LinkMaker links, Runnable afterChange) throws IOException {
        var builders = builders(mlready);
        var home = builders.resolve(UUID.randomUUID().toString());
        Files.createDirectories(home); // Its result may be absolute, and then equals no entry of the listing.
        var lease = new FolderLease(mlready, home, links, afterChange);
        try {
            for (var other : Folders.list(builders)) {
                if (!other.equals(home)) {
                    lease.discard(other);
                }
            }
            return lease;
        } catch (IOException e) {
            boolean lost = lease.isLost();
            lease.close();
            throw lost ? new NoSuchFileException(home.toString()) : e;
        }
    }

    @Override
    public boolean isLost() {
        return !heartbeat.isInPlace();
    }

    /** An unused private path. Never create its parents: that would bring back a folder that was taken away. */
    Path newPath() {
        return home.resolve(Integer.toString(names++));
    }

    @Override
    public ScratchFolder newFolder() throws IOException {
        return new ScratchFolder(Files.createDirectory(newPath()));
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

    @Override
    public NewGeneration begin(CacheSlot slot, GenerationName name) throws IOException {
        var folder = newFolder();
        return new NewGeneration() {
            @Override
            public OutputStream newFile(String relative) throws IOException {
                return folder.newFile(relative);
            }

            @Override
            public SortedMap<String, Long> sizes() throws IOException {
                return folder.sizes();
            }

            @Override
            public void publish() throws IOException {
                new Generations(mlready, slot).publish(folder.path(), name, FolderLease.this);
            }
        };
    }

    @Override
    public void add(CacheSlot slot, String file, String text) throws IOException {
        var generation = new Generations(mlready, slot).current().toRealPath();
        share(Files.writeString(newPath(), text), generation.resolve(file));
    }

    @Override
    public List<OldGeneration> prune() throws IOException {
        var pruned = new ArrayList<OldGeneration>();
        for (var old : Generations.unlinked(mlready)) {
            long bytes = new ScratchFolder(old)
                    .sizes().values().stream().mapToLong(Long::longValue).sum();
            discard(old);
            pruned.add(new OldGeneration(mlready.relativize(old).getName(0).toString(), old.toString(), bytes));
        }
        return pruned;
    }

    @Override
    public Optional<StagedPart> kept(String cache, String hash) {
        return Optional.of(stagedFolder(mlready).resolve(cache).resolve(hash))
                .filter(Files::isDirectory)
                .map(ScratchFolder::new);
    }

    @Override
    public StagedPart keep(String cache, String hash, ScratchFolder staged) throws IOException {
        var shared = stagedFolder(mlready).resolve(cache).resolve(hash);
        share(staged.path(), shared);
        return new ScratchFolder(shared);
    }

    @Override
    public StagedPart hold(String cache, String hash, ScratchFolder staged) {
        return staged;
    }

    @Override
    public void keepOnly(String cache, Set<String> hashes) throws IOException {
        var shared = stagedFolder(mlready).resolve(cache);
        if (hashes.isEmpty()) {
            discard(shared);
        } else {
            discardAllBut(hashes, shared);
        }
    }

    @Override
    public void keepOnly(Set<String> caches) throws IOException {
        discardAllBut(caches, stagedFolder(mlready));
        // What a bucket's builders left, if this is a copy of one.
        discardAllBut(Set.of(BUILDERS, STAGED), workFolder(mlready));
    }

    private void discardAllBut(Set<String> names, Path parent) throws IOException {
        for (var entry : Folders.list(parent)) {
            if (!names.contains(String.valueOf(entry.getFileName()))) {
                discard(entry);
            }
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
            if (Folders.list(stagedFolder(mlready)).isEmpty()) {
                discard(stagedFolder(mlready));
            }
            Folders.delete(home);
        } catch (IOException e) {
            if (!isLost()) {
                throw e;
            }
        }
        for (var folder : List.of(builders(mlready), workFolder(mlready))) {
            try {
                Files.deleteIfExists(folder);
            } catch (DirectoryNotEmptyException inUse) {
                // Staged shards, or the next builder, are in there.
            }
        }
    }

    private static Path builders(Path mlready) {
        return workFolder(mlready).resolve(BUILDERS);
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
