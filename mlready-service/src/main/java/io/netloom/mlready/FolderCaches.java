package io.netloom.mlready;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.mlready.build.BuildListener;
import io.netloom.mlready.build.CacheBuilder;
import io.netloom.mlready.build.CacheJob;
import io.netloom.mlready.build.CacheOutcome;
import io.netloom.mlready.definition.Definitions;
import io.netloom.mlready.source.Digests;
import io.netloom.mlready.source.shard.DatasetTables;
import io.netloom.mlready.store.OldGeneration;
import io.netloom.mlready.store.folder.FolderCacheStore;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Document;
import io.netloom.sweep.document.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds caches from a folder and a file of definitions that a user names. */
public final class FolderCaches {
    private FolderCaches() {}

    /**
     * Builds the caches of {@code config}, or else the dataset's own, from whatever {@code folder} holds now. Every
     * source is hashed afresh. Throws {@link BadInput}, before it writes anything, if a definition has a fault.
     *
     * @param out the folder that gets {@code mlready}, if not {@code folder}
     */
    public static List<CacheOutcome> build(
            Path folder, @Nullable Path config, @Nullable Path out, BuildListener progress) throws IOException {
        var store = store(folder, out);
        var run = FolderStore.find(folder);
        var given = config == null ? null : entries(config);
        var digests = new Digests();
        return new CacheBuilder(store, true, progress).run(() -> {
            var dataset = run.map(Dataset::open).orElse(null);
            var entries = given != null
                    ? given
                    : dataset == null ? List.<Node>of() : dataset.sweep().caches();
            if (entries.isEmpty()) {
                throw new BadInput(
                        folder + (dataset == null ? " is not a netloom dataset" : " has no caches of its own")
                                + ". Define some in a file, under `caches`, and give it with --config");
            }
            var jobs = new ArrayList<CacheJob>();
            for (var definition : Definitions.read(entries, dataset == null ? null : DatasetTables.of(dataset))) {
                var files = definition.files();
                try {
                    jobs.add(
                            files == null
                                    ? Caches.job(definition, Objects.requireNonNull(dataset), false, digests)
                                    : new CacheJob(definition, files.open(folder, digests, definition::tryOn)));
                } catch (BadInput e) {
                    throw Definitions.blame(definition.name(), e);
                }
            }
            return jobs;
        });
    }

    /** Deletes the old generations of every cache in the place that {@link #build} would write to, and returns them. */
    public static List<OldGeneration> prune(Path folder, @Nullable Path out) throws IOException {
        var store = store(folder, out);
        if (!Files.isDirectory(Path.of(store.address()))
                && FolderStore.find(folder).isEmpty()) {
            throw new BadInput(store.address() + ": no such folder, so there are no caches to prune");
        }
        if (!store.hasOldGenerations()) {
            return List.of();
        }
        try (var lease = store.lease(() -> {})) {
            return lease.prune();
        }
    }

    private static FolderCacheStore store(Path folder, @Nullable Path out) {
        if (!Files.isDirectory(folder)) {
            throw new BadInput(folder + ": no such folder");
        }
        var parent =
                out == null ? FolderStore.find(folder).map(FolderStore::folder).orElse(folder) : out;
        return new FolderCacheStore(parent.toString());
    }

    /** A sweep file may serve as the configuration. */
    private static List<Node> entries(Path config) {
        var root = Document.read(config);
        var caches = (root.get("design").isPresent() ? root : root.allowKeys("caches")).require("caches");
        if (caches.asList().isEmpty()) {
            throw caches.error("this lists no cache");
        }
        return caches.asList();
    }
}
