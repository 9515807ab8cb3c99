package io.netloom.mlready.build;

import io.netloom.mlready.definition.Definitions;
import io.netloom.mlready.source.RowSplits;
import io.netloom.mlready.source.SplitNames;
import io.netloom.mlready.stage.PartStaging;
import io.netloom.mlready.store.CacheJson;
import io.netloom.mlready.store.CacheLease;
import io.netloom.mlready.store.CacheStore;
import io.netloom.mlready.store.GenerationDescription;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.control.CacheState;
import io.netloom.sweep.document.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** Brings caches up to date with their sources. Any number may run at once, in any processes, and be killed anywhere. */
public final class CacheBuilder {
    private final CacheStore store;
    private final boolean eager;
    private final BuildListener progress;

    /** Looks at definitions and sources as they are at the moment of the call. */
    @FunctionalInterface
    public interface Jobs {
        List<CacheJob> now() throws IOException;
    }

    /** If {@code eager}, an unfinished source gets a generation whenever it has changed, not only as {@link EarlyGenerations} says. */
    public CacheBuilder(CacheStore store, boolean eager, BuildListener progress) {
        this.store = store;
        this.eager = eager;
        this.progress = progress;
    }

    /** A cache that fails does not keep the others from being built. */
    public List<CacheOutcome> run(Jobs jobs) throws IOException {
        var outcomes = new ArrayList<CacheOutcome>();
        if (!store.hasUnfinishedWork() && allFinished(jobs.now(), outcomes)) {
            return outcomes;
        }
        while (true) {
            try (var lease = store.lease(progress::changed)) {
                try {
                    return run(jobs.now(), lease);
                } catch (IOException | RuntimeException e) {
                    if (Thread.currentThread().isInterrupted() || !lease.isLost()) {
                        throw e;
                    }
                    LoggerFactory.getLogger(CacheBuilder.class)
                            .info(
                                    "Another builder has taken over {}, so this one waits to start again.",
                                    store.address());
                }
            }
        }
    }

    /** Needs no lease, and writes nothing. */
    private boolean allFinished(List<CacheJob> jobs, List<CacheOutcome> outcomes) {
        for (var job : jobs) {
            try {
                var whole = current(job).filter(job::isCoveredBy);
                if (whole.isEmpty() || !hasNames(job)) {
                    return false;
                }
                outcomes.add(outcome(job, whole.get(), false));
            } catch (IOException | BadInput e) {
                return false;
            }
        }
        return true;
    }

    private List<CacheOutcome> run(List<CacheJob> jobs, CacheLease lease) throws IOException {
        var outcomes = new ArrayList<CacheOutcome>();
        lease.keepOnly(jobs.stream().map(job -> job.definition().name()).collect(Collectors.toSet()));
        for (var job : jobs) {
            try {
                outcomes.add(bring(job, lease));
            } catch (IOException | UncheckedIOException | BadInput | OutOfMemoryError e) {
                if (Thread.currentThread().isInterrupted() || lease.isLost()) {
                    throw e;
                }
                outcomes.add(failed(job, e));
            }
        }
        return outcomes;
    }

    private CacheOutcome bring(CacheJob job, CacheLease lease) throws IOException {
        var source = job.source();
        var current = current(job);
        try (var staged = new StagedParts(job, lease)) {
            if (current.isPresent() && !hasNames(job)) {
                var names = new FeatureNames(job.definition().kind(), staged.someSamples(), current.get());
                lease.add(job.slot(), GenerationDescription.NAMES_FILE, CacheJson.text(names));
            }
            if (current.filter(job::isCoveredBy).isPresent()) {
                staged.clearIfFinished();
                return outcome(job, current.get(), false);
            }
            var folders = staged.stageAll(progress);
            if (!source.complete() && !isWantedEarly(job, current)) {
                return current.isPresent() ? outcome(job, current.get(), false) : notYetBuilt(job);
            }
            var splits = PartStaging.splits(source.parts(), folders);
            if (!splits.containsKey(RowSplits.TRAIN)) {
                if (source.complete()) {
                    throw job.definition()
                            .node()
                            .error("no train rows, and statistics come from train alone. "
                                    + (splits.isEmpty()
                                            ? "No row was selected"
                                            : "The splits are " + String.join(", ", splits.keySet())));
                }
                return notYetBuilt(job);
            }
            var alike = SplitNames.alikeButForCase(splits.keySet());
            if (job.definition().files() != null && !alike.isEmpty()) {
                throw job.definition()
                        .node()
                        .error("the splits " + Words.quote(alike.get(0)) + " and " + Words.quote(alike.get(1))
                                + " differ only in letter case. Spell them alike if they are one, and apart if not");
            }
            var description = new Generation(job, splits).publish(lease, progress);
            staged.clearIfFinished();
            return outcome(job, description, true);
        }
    }

    /** A stale generation is replaced as soon as it can be. */
    private boolean isWantedEarly(CacheJob job, Optional<GenerationDescription> current) throws IOException {
        return eager
                || (current.isEmpty() && store.has(job.slot(), GenerationDescription.FILE))
                || EarlyGenerations.isDue(
                        job, current.map(it -> it.shards().size()).orElse(0));
    }

    private CacheOutcome notYetBuilt(CacheJob job) throws IOException {
        return new CacheOutcome(unbuilt(job, ""), store.address(job.slot()), List.of(), false, null);
    }

    private boolean hasNames(CacheJob job) throws IOException {
        return store.has(job.slot(), GenerationDescription.NAMES_FILE);
    }

    /** The published generation, unless it is stale or damaged. */
    private Optional<GenerationDescription> current(CacheJob job) throws IOException {
        var found = store.current(job.slot());
        return found.isPresent() && job.isTrueOf(found.get()) ? found : Optional.empty();
    }

    private CacheOutcome outcome(CacheJob job, GenerationDescription description, boolean published)
            throws IOException {
        var warnings = Stream.concat(job.source().warnings().stream(), description.warnings().stream());
        return new CacheOutcome(description.state(""), store.address(job.slot()), warnings.toList(), published, null);
    }

    private CacheOutcome failed(CacheJob job, Throwable cause) throws IOException {
        var name = job.definition().name();
        var message = "cache " + Words.quote(name) + ": " + explain(cause);
        Exception failure = cause instanceof BadInput fault
                ? Definitions.blame(name, fault)
                : cause instanceof OutOfMemoryError
                        ? new IllegalStateException(message)
                        : new IOException(message, cause);
        var state = unbuilt(job, String.valueOf(failure.getMessage()));
        return new CacheOutcome(state, store.address(job.slot()), List.of(), false, failure);
    }

    private String explain(Throwable cause) {
        if (cause instanceof OutOfMemoryError) {
            return "out of memory. One sample, and a few pages of each column, must fit in the heap, which is "
                    + (Runtime.getRuntime().maxMemory() >> 20) + " MB. Raise it, as in JAVA_OPTS=-Xmx4g";
        }
        var io = cause instanceof UncheckedIOException wrapped ? wrapped.getCause() : cause;
        var why = io instanceof NoSuchFileException
                ? ": no such file"
                : io instanceof AccessDeniedException ? ": permission denied" : "";
        return "cannot build " + store.address() + ": "
                + Objects.requireNonNull(io).getMessage() + why;
    }

    private static CacheState unbuilt(CacheJob job, String error) {
        return new CacheState(job.definition().name(), job.definition().kindName(), 0, 0, false, error);
    }
}
