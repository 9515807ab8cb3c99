package io.netloom.dataset.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.card.ExportCard;
import io.netloom.dataset.manifest.Manifest;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.Plan;
import java.io.IOException;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes the shards that were committed when it was made, by table and split. The same shards give the same bytes. */
public final class SplitExport {
    /** Bounds the footer that a writer holds, and what one download must fetch. */
    public static final long FILE_BYTES = 256L << 20;

    private final Dataset dataset;
    private final Plan plan;
    private final List<Commit> commits;
    private final Manifest manifest;

    public SplitExport(Dataset dataset) {
        this.dataset = dataset;
        plan = dataset.sweep().plan();
        commits = dataset.commits();
        manifest = dataset.manifestOf(commits);
        if (commits.isEmpty()) {
            throw new BadInput(
                    dataset.store().address() + ": no shard is committed yet, so there is nothing to export");
        }
    }

    public Manifest manifest() {
        return manifest;
    }

    /** What each split is called in the export. Hugging Face allows no hyphen, and keeps {@code all} for itself. */
    public Map<String, String> names() {
        var names = new LinkedHashMap<String, String>();
        plan.splits().forEach(split -> names.put(split, split.replace('-', '_')));
        // A sweep's splits differ by more than hyphens, so only this one can take another's name.
        names.computeIfPresent(
                "all",
                (split, reserved) -> Stream.iterate(reserved, name -> name + "_")
                        .filter(name -> !names.containsValue(name))
                        .findFirst()
                        .orElseThrow());
        return names;
    }

    /** Returns the rows by table and split, for those that have any. {@code afterTable} hears of each table written. */
    public Map<String, Map<String, Long>> write(
            List<TableSpec> tables, ExportTarget target, long fileBytes, Runnable afterTable) throws IOException {
        var names = names();
        var rows = new LinkedHashMap<String, Map<String, Long>>();
        for (var table : tables) {
            for (var split : names.entrySet()) {
                var folder = ExportCard.folder(table.id(), split.getValue());
                try (var writer = new SplitWriter(dataset, table, name -> target.newFile(folder + name), fileBytes)) {
                    copy(split.getKey(), writer);
                    if (writer.rows() > 0) {
                        rows.computeIfAbsent(table.id(), id -> new LinkedHashMap<>())
                                .put(split.getValue(), writer.rows());
                    }
                }
            }
            afterTable.run();
        }
        try (var card = target.newFile(DatasetKeys.CARD)) {
            card.write(ExportCard.text(dataset.sweep(), tables, manifest, names, rows)
                    .getBytes(UTF_8));
        }
        return rows;
    }

    private void copy(String split, SplitWriter writer) throws IOException {
        for (var commit : commits) {
            var chosen = new BitSet();
            commit.episodes()
                    .filter(id -> plan.episode(id).split().equals(split))
                    .forEach(id -> chosen.set(id - commit.firstEpisode()));
            if (!chosen.isEmpty()) {
                writer.copy(commit, id -> chosen.get(id - commit.firstEpisode()));
            }
        }
    }
}
