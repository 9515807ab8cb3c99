package io.netloom.console.dashboard;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.Manifest;
import io.netloom.runtime.service.OutputFolder;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The datasets that the server may read: one, or those directly in a folder. */
final class Datasets {
    private static final int EPISODES_LISTED = 500;

    /** A summary reads every commit. Waiting this many times as long before the next leaves the cores to the run. */
    private static final int REST = 5;

    /** {@code error} says why the dataset cannot be read, and is otherwise empty. */
    record Summary(
            String name,
            List<String> routers,
            int steps,
            int episodesPlanned,
            int episodesPresent,
            long bytes,
            String error) {}

    private record Known(Summary summary, String stamp, long freshUntil) {}

    private final OutputFolder output;
    private final Map<String, Known> known = new HashMap<>();

    Datasets(OutputFolder output) {
        this.output = output;
    }

    /** What a user's DIR stands for. With {@code mustHoldOne}, a folder with no dataset is refused. */
    static OutputFolder at(Path folder, boolean mustHoldOne) throws IOException {
        var several = new OutputFolder(folder, null);
        boolean isOne = Dataset.exists(folder)
                || (mustHoldOne && new Datasets(several).names().isEmpty());
        if (!isOne) {
            return several;
        }
        Dataset dataset = Dataset.open(folder);
        return new OutputFolder(dataset.out(), dataset.sweep().name());
    }

    Dataset open(String name) throws IOException {
        if (!names().contains(name)) {
            throw Refusal.notFound("There is no dataset \"" + name + "\".");
        }
        return Dataset.open(folder(name));
    }

    synchronized List<Summary> summaries() throws IOException {
        List<String> names = names();
        known.keySet().retainAll(names);
        return names.stream()
                .map(name -> known.compute(name, this::refreshed).summary())
                .toList();
    }

    /** The first few hundred committed episodes from {@code from} on. */
    static List<Factors> episodes(Dataset dataset, int from) {
        Plan plan = dataset.sweep().plan();
        return IntStream.range(from < plan.episodes() ? plan.shardOf(from) : plan.shards(), plan.shards())
                .filter(dataset::isCommitted)
                .flatMap(shard -> IntStream.range(
                        Math.max(from, plan.firstEpisode(shard)), plan.firstEpisode(shard) + plan.episodeCount(shard)))
                .limit(EPISODES_LISTED)
                .mapToObj(id -> Factors.of(plan.episode(id)))
                .toList();
    }

    private List<String> names() throws IOException {
        if (output.only() != null) {
            return Dataset.exists(output.root()) ? List.of(output.only()) : List.of();
        }
        if (!Files.isDirectory(output.root())) {
            return List.of();
        }
        try (Stream<Path> folders = Files.list(output.root())) {
            return folders.filter(Dataset::exists)
                    .map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    private Path folder(String name) {
        return output.only() != null ? output.root() : output.root().resolve(name);
    }

    private Known refreshed(String name, @Nullable Known before) {
        long began = System.nanoTime();
        File manifest = folder(name).resolve("data/manifest.json").toFile();
        String stamp = manifest.lastModified() + " " + manifest.length();
        if (before != null && (before.stamp().equals(stamp) || began - before.freshUntil() < 0)) {
            return before;
        }
        Summary summary = summarise(name);
        long now = System.nanoTime();
        return new Known(summary, summary.error().isEmpty() ? stamp : "", now + REST * (now - began));
    }

    private Summary summarise(String name) {
        try {
            Dataset dataset = Dataset.open(folder(name));
            Sweep sweep = dataset.sweep();
            Manifest manifest = dataset.manifest();
            long bytes = manifest.tables().values().stream()
                    .mapToLong(Manifest.Totals::bytes)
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
            return new Summary(name, List.of(), 0, 0, 0, 0, String.valueOf(e.getMessage()));
        }
    }
}
