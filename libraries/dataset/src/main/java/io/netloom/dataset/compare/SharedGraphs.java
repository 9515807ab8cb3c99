package io.netloom.dataset.compare;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.parquet.RowCursor;
import io.netloom.dataset.store.Commit;
import io.netloom.model.table.TableNames;
import io.netloom.sweep.leakage.Leakage;
import io.netloom.sweep.topology.Shape;
import java.util.List;

/** Looks for leakage among the graphs that are really in a dataset. */
public final class SharedGraphs {
    private SharedGraphs() {}

    public static Leakage find(Dataset dataset, List<Commit> commits) {
        return Leakage.find(action ->
                commits.forEach(commit -> UnverifiedParts.read(dataset, TableNames.EPISODES, commit, rows -> {
                    while (rows.next()) {
                        action.accept(sample(rows));
                    }
                })));
    }

    private static Leakage.GraphSample sample(RowCursor row) {
        return new Leakage.GraphSample(
                row.getInt("episode_id"),
                new Leakage.GraphGroup(row.getString("split"), row.getString("topology"), row.getInt("size")),
                new Shape(row.getInt("n_nodes"), row.getInts("edge_u"), row.getInts("edge_v")));
    }
}
