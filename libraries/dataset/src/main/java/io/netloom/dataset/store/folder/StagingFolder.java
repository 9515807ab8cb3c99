package io.netloom.dataset.store.folder;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * One worker's private folder, and its only means of changing the dataset: it links and renames out of here to create
 * and replace, and renames into here to delete. So renaming the folder away revokes the worker, at whatever instruction
 * it is paused, and deleting the dataset revokes them all. Nobody need wait for anybody.
 *
 * <p>A worker creates its staging <em>before</em> it reads the state that it acts on, and whoever makes that state stale
 * revokes it.
 */
final class StagingFolder implements AutoCloseable {
    private static final String OWNER = "owner.lock";
    private static final String REVOKED = "revoked";
    private static final int TRIES = 10;
    /** This process's own. It must not probe their locks: closing any handle of a file drops the process's lock. */
    private static final Set<String> LIVE = ConcurrentHashMap.newKeySet();

    private final Path root;
    private final String name;
    private final FileChannel owner;

    private StagingFolder(Path root, String name) throws IOException {
        this.root = root;
        this.name = name;
        Files.createDirectory(folder());
        this.owner = FileChannel.open(file(OWNER), CREATE_NEW, WRITE);
    }

    /** {@code purpose} starts the folder's name, and is what others revoke it by. */
    static StagingFolder create(DatasetPaths paths, String purpose) throws IOException {
        for (int tries = 1; ; tries++) {
            Disk.ensureFolder(paths.staging());
            String name = purpose + "." + UUID.randomUUID();
            LIVE.add(name);
            try {
                StagingFolder staging = new StagingFolder(paths.staging(), name);
                isFree(staging.owner);
                return staging;
            } catch (IOException e) {
                LIVE.remove(name);
                deleteQuietly(paths.staging().resolve(name));
                // It may have been taken for abandoned before it had its lock.
                if (!(e instanceof NoSuchFileException) || tries == TRIES) {
                    throw e;
                }
            }
        }
    }

    Path folder() {
        return root.resolve(name);
    }

    Path file(String fileName) {
        return folder().resolve(fileName);
    }

    boolean isRevoked() {
        return Files.notExists(file(OWNER));
    }

    /** Writes a small file here, and forces it to disk. */
    Path write(String fileName, String text) throws IOException {
        return write(fileName, text.getBytes(StandardCharsets.UTF_8));
    }

    Path write(String fileName, byte[] content) throws IOException {
        try (FileChannel channel = FileChannel.open(file(fileName), CREATE_NEW, WRITE)) {
            Channels.newOutputStream(channel).write(content);
            channel.force(true);
        }
        return file(fileName);
    }

    /** Gives a staged file its public name, unless that exists. */
    boolean link(Path staged, Path target) throws IOException {
        try {
            try {
                Files.createLink(target, staged);
            } catch (UnsupportedOperationException | FileSystemException e) {
                // The file system may have no links. Any other cause stops the move as well.
                Files.move(staged, target);
            }
            return true;
        } catch (FileAlreadyExistsException e) {
            return false;
        }
    }

    void replace(Path staged, Path target) throws IOException {
        Files.move(staged, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Deletes a public file, if it is there. */
    void remove(Path target) throws IOException {
        try {
            Files.move(target, file("removed"), StandardCopyOption.ATOMIC_MOVE);
        } catch (NoSuchFileException e) {
            if (isRevoked()) {
                throw e;
            }
        }
    }

    interface FolderTest {
        boolean holds(Path folder) throws IOException;
    }

    void revokeOthers(Predicate<String> purposes) throws IOException {
        revokeOthers(purposes, folder -> true);
    }

    void revokeOthers(Predicate<String> purposes, FolderTest rival) throws IOException {
        for (String other : Disk.names(root)) {
            if (!other.equals(name) && purposes.test(other.split("\\.", -1)[0]) && rival.holds(root.resolve(other))) {
                revoke(root.resolve(other));
            }
        }
    }

    /** Clears what dead workers left. A live one holds a lock; taking it for dead only makes it try again. */
    static synchronized void clearAbandoned(DatasetPaths paths) throws IOException {
        for (String name : Disk.names(paths.staging())) {
            Path folder = paths.staging().resolve(name);
            if (!LIVE.contains(name) && (name.startsWith(REVOKED) || isAbandoned(folder))) {
                revoke(folder);
            }
        }
    }

    private static boolean isAbandoned(Path folder) {
        try (FileChannel channel = FileChannel.open(folder.resolve(OWNER), WRITE)) {
            return isFree(channel);
        } catch (IOException e) {
            return true;
        }
    }

    /** Takes the file's lock if it can. Where the file system has no locks, every file is free. */
    private static boolean isFree(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException e) {
            return true;
        }
    }

    private static void revoke(Path folder) throws IOException {
        Path revoked = folder.resolveSibling(REVOKED + "." + UUID.randomUUID());
        try {
            Files.move(folder, revoked, StandardCopyOption.ATOMIC_MOVE);
        } catch (NoSuchFileException e) {
            return;
        }
        deleteQuietly(revoked);
    }

    private static void deleteQuietly(Path path) {
        try {
            try {
                Files.deleteIfExists(path);
            } catch (DirectoryNotEmptyException e) {
                Disk.names(path).forEach(child -> deleteQuietly(path.resolve(child)));
                Files.deleteIfExists(path);
            }
        } catch (IOException ignored) {
            // What is left is invisible, and is cleared when the dataset is next resumed.
        }
    }

    @Override
    public void close() {
        try {
            owner.close();
        } catch (IOException ignored) {
            // Nothing was written to it.
        }
        deleteQuietly(folder());
        LIVE.remove(name);
    }
}
