package io.netloom.mlready;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.location.FolderLocation;
import io.netloom.dataset.location.Location;
import io.netloom.mlready.build.BuildListener;
import io.netloom.mlready.build.CacheBuilder;
import io.netloom.mlready.build.CacheJob;
import io.netloom.mlready.build.CacheOutcome;
import io.netloom.mlready.definition.Definitions;
import io.netloom.mlready.source.Digests;
import io.netloom.mlready.source.shard.DatasetTables;
import io.netloom.mlready.store.OldGeneration;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Document;
import io.netloom.sweep.document.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds caches from a place and a file of definitions that a user names. */
public final class ChosenCaches {
    private ChosenCaches() {}

    /**
     * Builds the caches of {@code config}, or else the dataset's own, from whatever {@code source} holds now. Every
     * source is hashed afresh. Throws {@link BadInput}, before it writes anything, if a definition has a fault.
     *
     * @param out the place that gets {@code mlready}, if not {@code source}
     */
    public static List<CacheOutcome> build(
            Location source, @Nullable Path config, @Nullable Location out, BuildListener progress) throws IOException {
        var store = CacheStores.in(parent(source, out));
        var run = source.findDataset();
        var given = config == null ? null : entries(config);
        var digests = new Digests();
        return new CacheBuilder(store, true, progress).run(() -> {
            var dataset = run.map(Dataset::open).orElse(null);
            var entries = given != null
                    ? given
                    : dataset == null ? List.<Node>of() : dataset.sweep().caches();
            if (entries.isEmpty()) {
                throw new BadInput(
                        source + (dataset == null ? " is not a netloom dataset" : " has no caches of its own")
                                + ". Define some in a file, under `caches`, and give it with --config");
            }
            var jobs = new ArrayList<CacheJob>();
            for (var definition : Definitions.read(entries, dataset == null ? null : DatasetTables.of(dataset))) {
                var files = definition.files();
                try {
                    jobs.add(
                            files == null
                                    ? Caches.job(definition, Objects.requireNonNull(dataset), false, digests)
                                    : new CacheJob(
                                            definition, files.open(folderOf(source), digests, definition::tryOn)));
                } catch (BadInput e) {
                    throw Definitions.blame(definition.name(), e);
                }
            }
            return jobs;
        });
    }

    /** Deletes the old generations of every cache in the place that {@link #build} would write to, and returns them. */
    public static List<OldGeneration> prune(Location source, @Nullable Location out) throws IOException {
        var parent = parent(source, out);
        var store = CacheStores.in(parent);
        if (!parent.below("mlready").exists() && source.findDataset().isEmpty()) {
            throw new BadInput(store.address() + ": no such folder, so there are no caches to prune");
        }
        if (!store.hasOldGenerations()) {
            return List.of();
        }
        try (var lease = store.lease(() -> {})) {
            return lease.prune();
        }
    }

    private static Location parent(Location source, @Nullable Location out) {
        if (!source.exists()) {
            throw new BadInput(source + ": no such folder");
        }
        return out != null ? out : source.findDataset().map(Location::of).orElse(source);
    }

    private static Path folderOf(Location source) {
        if (source instanceof FolderLocation local) {
            return local.folder();
        }
        throw new BadInput(
                source + ": `source` reads only local files. Copy them to a folder; --out may still be a bucket");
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
