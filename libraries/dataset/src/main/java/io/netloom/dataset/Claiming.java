package io.netloom.dataset;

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

    /** Writes nothing. Returns the claim that is there, if any. */
    static Optional<Claim> check(DatasetPaths layout, Sweep sweep) throws IOException {
        checkWritable(layout);
        // Looked for before the claim, which a sweep that is starting here at this moment writes first.
        Optional<Path> used = firstUsed(layout);
        Optional<Claim> stored = Claim.read(layout);
        if (stored.isEmpty() && used.isPresent()) {
            throw new BadInput(layout.out() + ": holds " + used.get() + " but no " + layout.claim()
                    + ", so it is not a dataset that can be resumed. Choose another folder");
        }
        Optional<String> conflict = stored.flatMap(claim -> sweep.conflictWith(claim.sweep()));
        if (conflict.isPresent()) {
            throw new BadInput(layout.out() + ": holds a different sweep: " + conflict.get()
                    + ". Only caches may change and replicates grow; choose another folder");
        }
        return stored;
    }

    private static void checkWritable(DatasetPaths layout) {
        Path nearest = layout.commits().toAbsolutePath();
        while (nearest.getParent() != null && !Files.exists(nearest, LinkOption.NOFOLLOW_LINKS)) {
            nearest = nearest.getParent();
        }
        if (!Files.isDirectory(nearest) || !Files.isWritable(nearest)) {
            throw new BadInput(layout.out() + ": cannot hold a dataset, since " + nearest + " is not "
                    + (Files.isDirectory(nearest) ? "writable" : "a folder"));
        }
    }

    private static Optional<Path> firstUsed(DatasetPaths layout) throws IOException {
        for (Table table : Table.values()) {
            if (!Disk.names(layout.table(table)).isEmpty()) {
                return Optional.of(layout.table(table));
            }
        }
        return Optional.of(layout.manifest()).filter(Files::exists);
    }

    static Claim claim(DatasetPaths layout, Sweep sweep) throws IOException {
        check(layout, sweep);
        Files.createDirectories(layout.data().toAbsolutePath().getParent());
        Disk.ensureFolder(layout.data());
        Disk.ensureFolder(layout.commits());
        Change change = MetadataLock.take(layout, staging -> write(layout, sweep, staging));
        createTableFolders(layout, sweep);
        if (change.before().isPresent()) {
            Plan old = change.before().get().sweep().plan();
            int last = old.shards() - 1;
            if (old.episodeCount(last) < sweep.plan().episodeCount(last)) {
                Eviction.evict(layout, change.after(), last, commit -> true);
            }
        }
        return change.after();
    }

    private record Change(Optional<Claim> before, Claim after) {}

    private static Change write(DatasetPaths layout, Sweep sweep, StagingFolder staging) throws IOException {
        Optional<Claim> stored = check(layout, sweep);
        Claim wanted = Claim.of(stored.map(Claim::id).orElseGet(sweep::identity), sweep);
        if (stored.isEmpty() || !stored.get().text().equals(wanted.text())) {
            // Rivals have been revoked, so nobody else can have written it since it was read.
            staging.replace(staging.write("sweep.json", wanted.text()), layout.claim());
            Disk.forceFolder(layout.commits());
            Disk.forceFolder(layout.out());
        }
        return new Change(stored, wanted);
    }

    static void createTableFolders(DatasetPaths layout, Sweep sweep) throws IOException {
        for (Table table : Table.of(sweep)) {
            Disk.ensureFolder(layout.table(table));
        }
        Disk.forceFolder(layout.data());
    }
}
