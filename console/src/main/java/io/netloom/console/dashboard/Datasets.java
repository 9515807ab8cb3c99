package io.netloom.console.dashboard;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.manifest.Manifest;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.DatasetRoot;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** The datasets that the server may read: one, or those directly in a folder. */
final class Datasets {
    /** A summary reads every commit. Waiting this many times as long before the next leaves the cores to the run. */
    private static final int REST = 5;

    /** A manifest may lag the last commits of a run that stopped, so one that has not changed proves only so much. */
    private static final Duration TRUSTED = Duration.ofSeconds(10);

    /** {@code error} says why the dataset cannot be read, and is otherwise empty. */
    record Summary(
            String name,
            List<String> routers,
            int steps,
            int episodesPlanned,
            int episodesPresent,
            long bytes,
            String error) {}

    private record Known(Summary summary, String stamp, long madeAt, long cost) {
        boolean stillServes(String stampNow, long now) {
            long age = now - madeAt;
            return stamp.equals(stampNow) ? age < Math.max(TRUSTED.toNanos(), REST * REST * cost) : age < REST * cost;
        }
    }

    private final DatasetRoot output;
    private final Map<String, Known> known = new HashMap<>();
    private List<Summary> latest = List.of();
    private long nextLook = System.nanoTime();

    Datasets(DatasetRoot output) {
        this.output = output;
    }

    Dataset open(String name) throws IOException {
        return find(name).orElseThrow(() -> Refusal.notFound("There is no dataset \"" + name + "\"."));
    }

    Optional<Dataset> find(String name) throws IOException {
        return Optional.ofNullable(output.datasets().get(name)).map(Dataset::open);
    }

    /** A store that fails gives one summary, with its address for a name, so that the runs beside it still show. */
    synchronized List<Summary> summaries() {
        if (System.nanoTime() - nextLook >= 0) {
            try {
                latest = ofEach();
            } catch (IOException | UncheckedIOException e) {
                latest = List.of(unreadable(output.address(), e));
            }
            nextLook = System.nanoTime() + output.restBetweenLooks().toNanos();
        }
        return latest;
    }

    private static Summary unreadable(String name, Exception why) {
        return new Summary(name, List.of(), 0, 0, 0, 0, String.valueOf(why.getMessage()));
    }

    private List<Summary> ofEach() throws IOException {
        SortedMap<String, DatasetStore> stores = output.datasets();
        known.keySet().retainAll(stores.keySet());
        List<Summary> summaries = new ArrayList<>();
        stores.forEach((name, store) ->
                summaries.add(known.compute(name, (same, before) -> refreshed(name, store, before))
                        .summary()));
        return summaries;
    }

    private static Known refreshed(String name, DatasetStore store, @Nullable Known before) {
        long began = System.nanoTime();
        String stamp = stamp(store);
        if (before != null && before.stillServes(stamp, began)) {
            return before;
        }
        Summary summary = summarise(name, store);
        long now = System.nanoTime();
        return new Known(summary, summary.error().isEmpty() ? stamp : "", now, now - began);
    }

    /** Where the store cannot say, the summary will give the reason. */
    private static String stamp(DatasetStore store) {
        try {
            return store.version(DatasetKeys.CLAIM) + " " + store.version(DatasetKeys.MANIFEST);
        } catch (UncheckedIOException e) {
            return "unknown";
        }
    }

    private static Summary summarise(String name, DatasetStore store) {
        try {
            Dataset dataset = Dataset.open(store);
            Sweep sweep = dataset.sweep();
            Manifest manifest = dataset.manifest();
            long bytes = manifest.tables().values().stream()
                    .mapToLong(Manifest.TableTotals::bytes)
                    .sum();
            return new Summary(
                    name,
                    sweep.routers(),
                    sweep.steps(),
                    sweep.plan().episodes(),
                    manifest.design().episodesPresent(),
                    bytes,
                    "");
        } catch (BadInput | UncheckedIOException e) {
            return unreadable(name, e);
        }
    }
}
