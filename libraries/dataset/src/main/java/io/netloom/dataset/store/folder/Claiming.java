package io.netloom.dataset.store.folder;

import io.netloom.dataset.store.Claim;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;

/** Gives a folder to a sweep, or lets the sweep that has it grow or change its caches. */
final class Claiming {
    private Claiming() {}

    /** Writes nothing. */
    static ClaimChange check(DatasetPaths paths, Sweep sweep) throws IOException {
        checkWritable(paths);
        // Looked for before the claim, which a sweep that is starting here at this moment writes first.
        Optional<Path> used = firstUsed(paths, sweep);
        Optional<Claim> stored = Claim.read(paths, sweep);
        if (stored.isEmpty() && used.isPresent()) {
            throw new BadInput(paths.out() + ": holds " + used.get() + " but no " + paths.claim()
                    + ", so it is not a dataset that can be resumed. " + Sweep.RENAME);
        }
        return new ClaimChange(stored, Claim.next(stored, sweep, paths.address()));
    }

    private static void checkWritable(DatasetPaths paths) {
        Path nearest = paths.commits().toAbsolutePath();
        while (nearest.getParent() != null && !Files.exists(nearest, LinkOption.NOFOLLOW_LINKS)) {
            nearest = nearest.getParent();
        }
        if (!Files.isDirectory(nearest) || !Files.isWritable(nearest)) {
            throw new BadInput(paths.out() + ": cannot hold a dataset, since " + nearest + " is not "
                    + (Files.isDirectory(nearest) ? "writable" : "a folder"));
        }
    }

    private static Optional<Path> firstUsed(DatasetPaths paths, Sweep sweep) throws IOException {
        for (String table : sweep.engine().tables().stream().map(TableSpec::id).toList()) {
            if (!Disk.names(paths.table(table)).isEmpty()) {
                return Optional.of(paths.table(table));
            }
        }
        return Optional.of(paths.manifest()).filter(Files::exists);
    }

    static Claim claim(DatasetPaths paths, Sweep sweep) throws IOException {
        Claim likely = check(paths, sweep).after();
        Files.createDirectories(paths.data().toAbsolutePath().getParent());
        Disk.ensureFolder(paths.data());
        Disk.ensureFolder(paths.commits());
        // Inputs may take longer than rivals wait for the lock.
        InputFiles.mend(paths, likely);
        ClaimChange change = MetadataLock.take(paths, staging -> write(paths, sweep, staging));
        if (!change.after().inputs().isEmpty()) {
            // Whoever opens the dataset in this process then shares the sweep's inputs.
            Claim.read(paths, sweep);
        }
        createTableFolders(paths, change.after());
        if (change.before().isPresent()) {
            Plan old = change.before().get().sweep().plan();
            int last = old.shards() - 1;
            if (old.episodeCount(last) < sweep.plan().episodeCount(last)) {
                Eviction.evict(paths, change.after(), last, commit -> true);
            }
        }
        return change.after();
    }

    record ClaimChange(Optional<Claim> before, Claim after) {}

    private static ClaimChange write(DatasetPaths paths, Sweep sweep, StagingFolder staging) throws IOException {
        ClaimChange change = check(paths, sweep);
        Claim wanted = change.after();
        if (change.before()
                .filter(stored -> stored.text().equals(wanted.text()))
                .isEmpty()) {
            InputFiles.complete(paths, wanted, staging);
            // Rivals have been revoked, so nobody else can have written it since it was read.
            staging.replace(staging.write("sweep.json", wanted.text()), paths.claim());
            Disk.forceFolder(paths.commits());
            Disk.forceFolder(paths.out());
        }
        return change;
    }

    static void createTableFolders(DatasetPaths paths, Claim claim) throws IOException {
        for (String table : claim.tableIds()) {
            Disk.ensureFolder(paths.table(table));
        }
        Disk.forceFolder(paths.data());
    }
}
