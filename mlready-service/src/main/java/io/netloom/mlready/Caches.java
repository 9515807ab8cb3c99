package io.netloom.mlready;

import io.netloom.dataset.Dataset;
import io.netloom.mlready.build.BuildListener;
import io.netloom.mlready.build.CacheBuilder;
import io.netloom.mlready.build.CacheJob;
import io.netloom.mlready.build.CacheOutcome;
import io.netloom.mlready.definition.Definition;
import io.netloom.mlready.definition.Definitions;
import io.netloom.mlready.definition.Presets;
import io.netloom.mlready.source.Digests;
import io.netloom.mlready.source.shard.DatasetOrigin;
import io.netloom.mlready.store.Folders;
import io.netloom.mlready.store.GenerationDescription;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.control.CacheState;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.document.Document;
import io.netloom.sweep.document.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Checks, builds and lists caches. The service and the command both come through here. */
public final class Caches {
    private static final Logger LOG = LoggerFactory.getLogger(Caches.class);
    private static final String FOLDER = "mlready";

    private Caches() {}

    /** Throws {@link BadInput} for any fault in the sweep's caches that shows without data. */
    public static void check(Sweep sweep) {
        definitions(sweep);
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
    public static List<CacheState> update(Path out) {
        try {
            var outcomes = update(out, BuildListener.NONE);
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
            throw new UncheckedIOException("cannot update the caches of " + out + ": " + e.getMessage(), e);
        }
    }

    static List<CacheOutcome> update(Path out, BuildListener progress) throws IOException {
        var digests = new Digests();
        return new CacheBuilder(Dataset.open(out).out().resolve(FOLDER), false, progress).run(() -> {
            var dataset = Dataset.open(out);
            return definitions(dataset.sweep()).stream()
                    .map(it -> job(it, dataset, true, digests))
                    .toList();
        });
    }

    /**
     * Builds the caches of {@code config}, or else the dataset's own, from whatever {@code folder} holds now. Every
     * source is hashed afresh. Throws {@link BadInput}, before it writes anything, if a definition has a fault.
     *
     * @param out the folder that gets {@code mlready}, if not {@code folder}
     */
    public static List<CacheOutcome> build(
            Path folder, @Nullable Path config, @Nullable Path out, BuildListener progress) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new BadInput(folder + ": no such folder");
        }
        var run = Stream.of(folder, folder.toAbsolutePath().normalize().resolveSibling(""))
                .limit(folder.toAbsolutePath().normalize().endsWith("data") ? 2 : 1)
                .filter(Dataset::exists)
                .findFirst();
        var given = config == null ? null : entries(config);
        var digests = new Digests();
        return new CacheBuilder((out == null ? run.orElse(folder) : out).resolve(FOLDER), true, progress).run(() -> {
            var dataset = run.map(Dataset::open).orElse(null);
            var sweep = dataset == null ? null : dataset.sweep();
            var entries = given != null ? given : sweep == null ? List.<Node>of() : sweep.caches();
            if (entries.isEmpty()) {
                throw new BadInput(
                        folder + (dataset == null ? " is not a netloom dataset" : " has no caches of its own")
                                + ". Define some in a file, under `caches`, and give it with --config");
            }
            var jobs = new ArrayList<CacheJob>();
            for (var definition : Definitions.read(entries, sweep)) {
                var files = definition.files();
                try {
                    jobs.add(
                            files == null
                                    ? job(definition, Objects.requireNonNull(dataset), false, digests)
                                    : new CacheJob(definition, files.open(folder, digests)));
                } catch (BadInput e) {
                    throw Definitions.blame(definition.name(), e);
                }
            }
            return jobs;
        });
    }

    /** The generations that are published under {@code out}, by name. One cache may have several normalisers. */
    public static List<CacheState> list(Path out) {
        var states = new ArrayList<CacheState>();
        try {
            for (var cache : Folders.list(out.resolve(FOLDER))) {
                for (var link : Folders.list(cache)) {
                    if (Files.isDirectory(link)) {
                        GenerationDescription.read(link).ifPresent(description -> states.add(description.state("")));
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot list the caches of " + out + ": " + e.getMessage(), e);
        }
        return states;
    }

    private static List<Definition> definitions(Sweep sweep) {
        var definitions = Definitions.read(sweep.caches(), sweep);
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

    /** A sweep file may serve as the configuration. */
    private static List<Node> entries(Path config) {
        var root = Document.read(config);
        var caches = (root.get("design").isPresent() ? root : root.allowKeys("caches")).require("caches");
        if (caches.asList().isEmpty()) {
            throw caches.error("this lists no cache");
        }
        return caches.asList();
    }

    private static CacheJob job(Definition definition, Dataset dataset, boolean trusting, Digests digests) {
        var table = definition.context().dataset(definition.node()).table();
        return new CacheJob(definition, DatasetOrigin.open(dataset, table, definition.rehearse(), trusting, digests));
    }
}
