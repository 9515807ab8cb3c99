package io.netloom.mlready.build;

import io.netloom.mlready.scratch.ScratchFolder;
import io.netloom.mlready.scratch.StagedPart;
import io.netloom.mlready.source.SourcePart;
import io.netloom.mlready.stage.PartStaging;
import io.netloom.mlready.stage.SampleSummary;
import io.netloom.mlready.store.CacheLease;
import io.netloom.schemas.BadInput;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One cache's staged parts, each named by the hash of all that decides it. The store keeps them while the source is
 * still growing, so that later builds need not decode them again.
 */
final class StagedParts implements Closeable {
    private final CacheJob job;
    private final String cache;
    private final CacheLease lease;
    private final ScratchFolder own;

    StagedParts(CacheJob job, CacheLease lease) throws IOException {
        this.job = job;
        this.cache = job.definition().name();
        this.lease = lease;
        own = lease.newFolder();
    }

    /** In the source's order. */
    List<StagedPart> stageAll(BuildListener progress) throws IOException {
        var parts = job.source().parts();
        var folders = new ArrayList<StagedPart>();
        var hashes = new HashSet<String>();
        for (var part : parts) {
            var hash = job.hash(List.of(part));
            var folder = lease.kept(cache, hash).orElse(null);
            if (folder == null) {
                var fresh = own.newFolder(Integer.toString(folders.size()));
                stage(part, fresh);
                folder = job.source().complete() ? lease.hold(cache, hash, fresh) : lease.keep(cache, hash, fresh);
            }
            folders.add(folder);
            hashes.add(hash);
            progress.staged(cache, folders.size(), parts.size());
        }
        lease.keepOnly(cache, hashes);
        return folders;
    }

    /** The samples of one split of the first part that has any. The source must have some. */
    SampleSummary someSamples() throws IOException {
        for (var part : job.source().parts()) {
            var folder = own.newFolder("probe");
            stage(part, folder);
            var splits = PartStaging.splits(List.of(part), List.of(folder));
            folder.delete();
            if (!splits.isEmpty()) {
                return splits.values().iterator().next().summary();
            }
        }
        throw new IllegalStateException("the source of " + cache + " has no samples");
    }

    private void stage(SourcePart part, ScratchFolder folder) throws IOException {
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
            lease.keepOnly(cache, Set.of());
        }
    }

    @Override
    public void close() throws IOException {
        own.delete();
    }
}
