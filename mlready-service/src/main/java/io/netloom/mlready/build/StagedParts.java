package io.netloom.mlready.build;

import io.netloom.mlready.source.SourcePart;
import io.netloom.mlready.stage.PartStaging;
import io.netloom.mlready.store.Folders;
import io.netloom.mlready.store.Lease;
import io.netloom.schemas.BadInput;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/**
 * Where one cache's staged parts wait, each named by the hash of all that decides it. They are shared while the source
 * is still growing, so that later builds need not decode them again, and go when the cache is complete.
 */
final class StagedParts implements Closeable {
    private final CacheJob job;
    private final Path shared;
    private final Lease lease;
    private final Path own;

    StagedParts(CacheJob job, Path mlready, Lease lease) throws IOException {
        this.job = job;
        this.lease = lease;
        shared = Lease.stagedFolder(mlready).resolve(job.definition().name());
        own = lease.newFolder();
    }

    /** Clears what was staged for caches that are no longer defined. */
    static void keepOnly(List<CacheJob> jobs, Path mlready, Lease lease) throws IOException {
        var wanted = jobs.stream()
                .map(job -> Lease.stagedFolder(mlready).resolve(job.definition().name()))
                .toList();
        discardAllBut(wanted, Lease.stagedFolder(mlready), lease);
    }

    /** The folder of each part, in the source's order. */
    List<Path> stageAll(BuildListener progress) throws IOException {
        var definition = job.definition();
        var parts = job.source().parts();
        var folders = new ArrayList<Path>();
        for (var part : parts) {
            var folder = shared.resolve(job.hash(List.of(part)));
            if (!Files.isDirectory(folder)) {
                var fresh = Files.createDirectory(own.resolve(Integer.toString(folders.size())));
                stage(part, fresh);
                if (job.source().complete()) {
                    folder = fresh;
                } else {
                    lease.publish(fresh, folder);
                }
            }
            folders.add(folder);
            progress.staged(definition.name(), folders.size(), parts.size());
        }
        discardAllBut(folders, shared, lease);
        return folders;
    }

    private void stage(SourcePart part, Path folder) throws IOException {
        var definition = job.definition();
        try {
            PartStaging.stage(part, definition::sample, definition.kind().shuffle(), folder);
        } catch (BadInput e) {
            boolean placed =
                    definition.files() == null || String.valueOf(e.getMessage()).contains(part.name());
            throw placed ? e : new BadInput(e.getMessage() + " (file " + part.name() + ")", e);
        }
    }

    void clearIfFinished() throws IOException {
        if (job.source().complete()) {
            lease.discard(shared);
        }
    }

    @Override
    public void close() throws IOException {
        Folders.delete(own);
    }

    private static void discardAllBut(List<Path> wanted, Path parent, Lease lease) throws IOException {
        var kept = new HashSet<>(wanted);
        for (var entry : Folders.list(parent)) {
            if (!kept.contains(entry)) {
                lease.discard(entry);
            }
        }
    }
}
