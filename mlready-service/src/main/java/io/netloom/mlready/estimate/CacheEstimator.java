package io.netloom.mlready.estimate;

import io.netloom.mlready.definition.Definition;
import io.netloom.mlready.feature.DefinitionContext.Origin;
import io.netloom.mlready.kind.Footprint;
import io.netloom.mlready.kind.PlannedRows;
import io.netloom.mlready.source.RowBatch;
import io.netloom.mlready.source.shard.DatasetOrigin;
import io.netloom.model.catalogue.EpisodeSize;
import io.netloom.model.table.ColumnSpec;
import io.netloom.model.table.TableSpec;
import io.netloom.sweep.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Adds up a definition's samples over the episodes that its sweep plans. */
public final class CacheEstimator {
    /** Of cache.json, features.json and the parameters. */
    private static final double GENERATION_BYTES = 3000;

    private static final double KEY_BYTES = 0.3;

    // Fitted to `netloom cache` on the sweeps that docs/caches.md lists.
    private static final double START_SECONDS = 1.2;
    private static final double SECONDS_PER_VALUE = 60e-9;
    private static final double SECONDS_PER_SOURCE_BYTE = 100e-9;
    private static final double SECONDS_PER_SHARD = 0.02;

    private final Definition definition;
    private final Origin origin;
    private final Plan plan;
    private final RowBatch noRows;
    private final List<TableSpec> read;
    private final double selectedShare;
    private final Map<EpisodeSize, Footprint> footprints = new HashMap<>();

    /** The definition must be of a dataset. */
    public CacheEstimator(Definition definition) {
        this.definition = definition;
        origin = definition.context().dataset(definition.node());
        plan = origin.sweep().plan();
        noRows = DatasetOrigin.noRows(origin.tables(), origin.table());
        read = definition.rehearse().stream().map(origin.tables()::named).toList();
        selectedShare = selectedShare();
    }

    /** Of an episode's rows. */
    private double selectedShare() {
        var selection = definition.selection();
        var keys = origin.table().keys();
        var routers = origin.sweep().routers();
        int steps = origin.sweep().steps();
        double ofRouters = keys.contains(ColumnSpec.ROUTER)
                ? (double) routers.stream()
                                .filter(router -> selection.admits("router", router))
                                .count()
                        / routers.size()
                : 1;
        return ofRouters * (keys.contains(ColumnSpec.STEP) ? (double) selection.stepsAmong(steps) / steps : 1);
    }

    /** The finished cache. */
    public CacheEstimate whole() {
        var total = new Total();
        // Every cell that starts in the same split has the same splits.
        var bySplit = new HashMap<String, Map<String, Long>>();
        for (int cell = 0; cell < plan.cells(); cell++) {
            int id = cell;
            bySplit.computeIfAbsent(plan.episode(id).split(), first -> replicatesBySplit(id))
                    .forEach((split, episodes) -> total.add(id, split, episodes.intValue()));
        }
        return total.estimate(plan.shards());
    }

    private Map<String, Long> replicatesBySplit(int cell) {
        return IntStream.range(0, origin.sweep().replicates())
                .mapToObj(replicate ->
                        plan.episode(replicate * plan.cells() + cell).split())
                .collect(Collectors.groupingBy(split -> split, TreeMap::new, Collectors.counting()));
    }

    /** A generation of these shards only. */
    public CacheEstimate of(int[] shards) {
        var total = new Total();
        for (int shard : shards) {
            IntStream.range(plan.firstEpisode(shard), plan.firstEpisode(shard) + plan.episodeCount(shard))
                    .forEach(id -> total.add(id % plan.cells(), plan.episode(id).split(), 1));
        }
        return total.estimate(shards.length);
    }

    /** With the keys and the kept columns. */
    private Footprint footprint(EpisodeSize size) {
        var rows = new PlannedRows(noRows, origin.table(), size);
        var own = definition.kind().footprint(rows);
        var kept = new ArrayList<Double>();
        for (var column : definition.keep().features()) {
            definition
                    .context()
                    .unlessMissing(column.name(), () -> kept.add(rows.compressedBytes(column, column.raw(noRows))));
        }
        int columns = origin.table().keys().size() + kept.size();
        return new Footprint(
                own.values() + columns,
                own.bytes() + KEY_BYTES + kept.stream().mapToDouble(it -> it).sum(),
                own.entries(),
                own.entryBytes(),
                own.chunkBytes(),
                own.splitBytes() + columns * PlannedRows.COLUMN_BYTES);
    }

    /** Episodes so far, by split. */
    private final class Total {
        private final Map<String, SplitTotal> splits = new TreeMap<>();
        private double sourceBytes;

        void add(int cell, String split, int episodes) {
            var outline = plan.outline(cell);
            for (var table : read) {
                sourceBytes += (double) episodes * (double) table.rows(outline) * table.bytesPerRow(outline.size());
            }
            var selection = definition.selection();
            if (selection.admits(plan.cell(cell)) && selection.admits("split", split)) {
                splits.computeIfAbsent(split, unused -> new SplitTotal())
                        .add(
                                episodes,
                                (double) origin.table().rows(outline) * selectedShare,
                                footprints.computeIfAbsent(outline.size(), CacheEstimator.this::footprint));
            }
        }

        CacheEstimate estimate(int shards) {
            var all = splits.values();
            double bytes = all.stream()
                    .mapToDouble(split -> split.bytes(plan.episodeCount(0)))
                    .sum();
            return new CacheEstimate(
                    definition.name(),
                    Math.round(all.stream().mapToDouble(SplitTotal::samples).sum()),
                    (long) (GENERATION_BYTES + bytes),
                    START_SECONDS
                            + SECONDS_PER_VALUE
                                    * all.stream()
                                            .mapToDouble(SplitTotal::values)
                                            .sum()
                            + SECONDS_PER_SOURCE_BYTE * sourceBytes
                            + SECONDS_PER_SHARD * shards,
                    !definition.selection().followsFromPlan());
        }
    }
}
