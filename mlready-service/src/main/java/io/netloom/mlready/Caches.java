package io.netloom.mlready;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.location.Location;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.mlready.build.BuildListener;
import io.netloom.mlready.build.CacheBuilder;
import io.netloom.mlready.build.CacheJob;
import io.netloom.mlready.build.CacheOutcome;
import io.netloom.mlready.definition.Definition;
import io.netloom.mlready.definition.Definitions;
import io.netloom.mlready.definition.PathWarning;
import io.netloom.mlready.definition.Presets;
import io.netloom.mlready.estimate.CacheEstimate;
import io.netloom.mlready.estimate.CacheEstimator;
import io.netloom.mlready.source.Digests;
import io.netloom.mlready.source.shard.DatasetOrigin;
import io.netloom.mlready.source.shard.DatasetTables;
import io.netloom.mlready.store.CacheStore;
import io.netloom.mlready.store.bucket.BucketCacheStore;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.control.CacheState;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.document.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Checks, updates and lists a dataset's own caches. */
public final class Caches {
    private static final Logger LOG = LoggerFactory.getLogger(Caches.class);

    private Caches() {}

    /** Throws {@link BadInput} for any fault in the sweep's caches that shows without data. Returns warnings. */
    public static List<String> check(Sweep sweep) {
        return definitions(DatasetTables.planned(sweep)).stream()
                .flatMap(it -> PathWarning.of(it).map(text -> "cache " + Words.quote(it.name()) + ": " + text).stream())
                .toList();
    }

    /** The sweep's caches once they are finished. */
    public static List<CacheEstimate> estimate(Sweep sweep) {
        return definitions(DatasetTables.planned(sweep)).stream()
                .map(it -> new CacheEstimator(it).whole())
                .toList();
    }

    /** The sweep's {@code caches} as the items of a YAML list, with presets in full. Empty if it has none. */
    public static String describe(Sweep sweep) {
        var text = new StringBuilder();
        for (var entry : sweep.caches()) {
            var lines = entry.isMap()
                    ? entry.entries().entrySet().stream()
                            .map(it -> it.getKey() + ": " + it.getValue().toJson())
                    : Presets.text(entry).lines();
            text.append(lines.collect(Collectors.joining("\n  ", "- ", "\n")));
        }
        return text.toString();
    }

    /**
     * Brings a dataset's own caches up to date with its commits. Safe across threads and processes, and cheap when
     * nothing is due. A cache that fails has an {@code error}, and is tried again by the next call.
     *
     * @throws UncheckedIOException if the disk fails, which may pass
     */
    public static List<CacheState> update(DatasetStore out) {
        try {
            var outcomes = update(out, beside(out), BuildListener.NONE);
            for (var outcome : outcomes) {
                if (outcome.failure() instanceof IOException disk) {
                    throw new UncheckedIOException(disk.getMessage(), disk);
                }
                if (outcome.published() && outcome.state().complete()) {
                    outcome.warnings()
                            .forEach(it ->
                                    LOG.warn("cache \"{}\": {}", outcome.state().name(), it));
                }
            }
            return outcomes.stream().map(CacheOutcome::state).toList();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot update the caches of " + out.address() + ": " + e.getMessage(), e);
        }
    }

    static List<CacheOutcome> update(DatasetStore out, CacheStore caches, BuildListener progress) throws IOException {
        var digests = new Digests();
        return new CacheBuilder(caches, false, progress).run(() -> jobs(out, digests));
    }

    static List<CacheJob> jobs(DatasetStore out, Digests digests) {
        var dataset = Dataset.open(out);
        return definitions(DatasetTables.of(dataset)).stream()
                .map(it -> job(it, dataset, true, digests))
                .toList();
    }

    /** The generations that are published with a dataset, by name. One cache may have several normalisers. */
    public static List<CacheState> list(DatasetStore out) {
        try {
            return beside(out).list().stream()
                    .map(description -> description.state(""))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot list the caches of " + out.address() + ": " + e.getMessage(), e);
        }
    }

    /** Frees what this process keeps for later builds. It is for one that will make none. */
    public static void release() {
        BucketCacheStore.dropLocalParts();
    }

    private static CacheStore beside(DatasetStore dataset) {
        return CacheStores.in(Location.of(dataset));
    }

    private static List<Definition> definitions(DatasetTables tables) {
        var definitions = Definitions.read(tables.sweep().caches(), tables);
        for (var definition : definitions) {
            if (definition.files() != null) {
                throw Definitions.blame(
                        definition.name(),
                        definition
                                .node()
                                .require("source")
                                .error(
                                        "a sweep's caches are made `from` its tables. Use `netloom cache --config` for other files"));
            }
        }
        return definitions;
    }

    static CacheJob job(Definition definition, Dataset dataset, boolean trusting, Digests digests) {
        var table = definition.context().dataset(definition.node()).table();
        var warnings = PathWarning.of(definition).stream().toList();
        return new CacheJob(
                definition, DatasetOrigin.open(dataset, table, definition.rehearse(), trusting, digests, warnings));
    }
}
