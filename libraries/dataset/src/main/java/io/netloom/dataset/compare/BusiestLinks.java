package io.netloom.dataset.compare;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.parquet.RowCursor;
import io.netloom.dataset.store.Commit;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.model.load.LinkAsks;
import io.netloom.model.table.TableNames;
import io.netloom.sweep.Sweep;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Works out from the table {@code episodes} what routers with fixed routes ask of their busiest links. That routes every
 * flow again, so in a large dataset it takes as many of the first episodes as cost about a second, and one of each group.
 */
final class BusiestLinks {
    /** Routing an episode walks the graph once for each sink and router. */
    private static final double MOST_EDGES_WALKED = 2e7;

    /** What reading an episode's row costs, in the same measure. */
    private static final double EDGES_PER_ROW = 5000;

    private final Sweep sweep;
    private final IntFunction<LevelStats> groupOf;
    private double walked;

    private BusiestLinks(Sweep sweep, IntFunction<LevelStats> groupOf) {
        this.sweep = sweep;
        this.groupOf = groupOf;
    }

    static void measure(Dataset dataset, List<Commit> commits, IntFunction<LevelStats> groupOf) {
        if (dataset.sweep().plan().outline(0).routers().stream().noneMatch(RouterTraits::hasFixedRoutes)) {
            return;
        }
        var links = new BusiestLinks(dataset.sweep(), groupOf);
        for (Commit commit : commits) {
            if (commit.episodes().anyMatch(links::wants)) {
                UnverifiedParts.read(dataset, TableNames.EPISODES, commit, rows -> {
                    while (rows.next()) {
                        links.add(rows);
                    }
                });
            }
        }
    }

    private boolean wants(int episode) {
        return walked < MOST_EDGES_WALKED || !groupOf.apply(episode).hasBusiestLinks();
    }

    private void add(RowCursor row) {
        int episode = row.getInt("episode_id");
        if (wants(episode)) {
            Map<String, Double> byRouter =
                    LinkAsks.busiestByRouter(sweep.engine(), sweep.plan().outline(episode), row::getDoubles);
            groupOf.apply(episode).addBusiestLinks(byRouter);
            walked += EDGES_PER_ROW
                    + (byRouter.size() + 1.0)
                            * row.getInt("n_edges")
                            * Math.min(row.getInt("n_nodes"), row.getInt("n_flows"));
        }
    }
}
