package io.netloom.dataset.verify;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.Commit;
import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.table.ColumnSpec;
import io.netloom.model.table.EpisodeAudit;
import io.netloom.model.table.TableNames;
import io.netloom.model.table.TableSpec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Walks all tables of a shard, episode by episode: every row is there once and in order, and passes its table's checks. */
final class ShardWalk {
    /** {@code episodes} first, and then the order that {@link EpisodeAudit} promises. */
    private static final Comparator<TableSpec> ORDER = Comparator.<TableSpec, Boolean>comparing(
                    table -> !table.is(TableNames.EPISODES))
            .thenComparing(table -> !table.keys().contains(ColumnSpec.STEP))
            .thenComparing(table -> !table.keys().contains(ColumnSpec.FLOW));

    private ShardWalk() {}

    static Optional<Problem> firstProblem(Dataset dataset, Commit commit) throws IOException {
        List<CheckedTable> tables = new ArrayList<>();
        try {
            for (TableSpec table : dataset.tables().stream().sorted(ORDER).toList()) {
                tables.add(new CheckedTable(table, dataset.openPart(table.id(), commit.shard())));
            }
            commit.episodes()
                    .forEachOrdered(id ->
                            walk(dataset.sweep().plan().outline(id), tables.get(0), tables.subList(1, tables.size())));
            tables.forEach(CheckedTable::end);
            return Optional.empty();
        } catch (CheckedTable.Broken e) {
            return Optional.of(e.problem);
        } finally {
            for (CheckedTable table : tables) {
                table.close();
            }
        }
    }

    private static void walk(EpisodeOutline planned, CheckedTable head, List<CheckedTable> others) {
        head.next(planned.spec().episodeId());
        var episode = new EpisodeAudit(
                planned.drawn(head.getInt("n_nodes"), head.getInt("n_edges"), head.getInt("n_flows")), head);
        head.checkRow(episode);
        others.forEach(table -> table.checkRows(episode));
    }
}
