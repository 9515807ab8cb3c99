package io.netloom.mlready.source.shard;

import io.netloom.mlready.column.Axis;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.SeriesRows;
import io.netloom.mlready.column.Unusable;
import io.netloom.model.table.TableNames;
import java.util.Arrays;

/** The columns that follow from an episode's graph and events, by the rules of its engine. */
final class DerivedColumns {
    private DerivedColumns() {}

    /** {@code degree} or {@code buffer}. */
    static Series byNode(ShardBatch batch, String name) {
        var episodes = batch.cursor(batch.table(TableNames.EPISODES));
        var all = episodes.remember(name, () -> {
            int[] nodes = episodes.column("n_nodes").ints();
            int[] offsets = Series.offsetsOf(nodes.length, row -> nodes[row]);
            var capacity = episodes.column("capacity");
            var sweep = batch.tables().dataset.sweep();
            var network = sweep.network();
            boolean degree = name.equals("degree");
            var sums = new long[offsets[nodes.length]];
            for (var end : new Series[] {episodes.column("edge_u"), episodes.column("edge_v")}) {
                for (int row = 0; row < nodes.length; row++) {
                    for (int edge = end.start(row); edge < end.start(row + 1); edge++) {
                        sums[offsets[row] + end.ints()[edge]] += degree ? 1 : capacity.ints()[edge];
                    }
                }
            }
            int[] values = Arrays.stream(sums)
                    .mapToInt(sum -> degree ? (int) sum : sweep.engine().buffer(network, sum))
                    .toArray();
            return Series.lists(Axis.NODE, values, offsets);
        });
        return SeriesRows.take(all, episodes.find(batch.keysIn(batch.table(TableNames.EPISODES))));
    }

    /** Each edge's capacity at the row's step. Where events overlap, the lowest holds. */
    static Series capacityNow(ShardBatch batch) {
        var base = batch.tables().base;
        if (!RowKey.STEP.isIn(base)) {
            throw new Unusable("capacity_now needs a step, and %s has a row per %s", base.id(), base.oneRowPer());
        }
        var engine = batch.tables().dataset.sweep().engine();
        var intact = batch.column("episodes.capacity", "");
        int[] edgeU = batch.column("episodes.edge_u", "").ints();
        int[] edgeV = batch.column("episodes.edge_v", "").ints();
        int[] now = intact.ints().clone();
        var events = batch.cursor(batch.table(TableNames.EVENTS));
        int[] start = events.column("start").ints();
        int[] end = events.column("end").ints();
        int[] node = events.column("node").ints();
        int[] hitU = events.column("edge_u").ints();
        int[] hitV = events.column("edge_v").ints();
        double[] factor = events.column("factor").numbers();
        long[] episodes = batch.keysIn(batch.table(TableNames.EPISODES));
        int[] steps =
                Arrays.stream(batch.keysIn(base)).mapToInt(RowKey.STEP::of).toArray();
        for (int row = 0; row < steps.length; row++) {
            int last = events.from(episodes[row] + RowKey.EPISODE.pack(1));
            for (int event = events.from(episodes[row]); event < last && start[event] <= steps[row]; event++) {
                for (int e = intact.start(row); steps[row] < end[event] && e < intact.start(row + 1); e++) {
                    boolean hit = edgeU[e] == hitU[event] && edgeV[e] == hitV[event];
                    if (hit || edgeU[e] == node[event] || edgeV[e] == node[event]) {
                        now[e] = Math.min(now[e], engine.capacityLeft(intact.ints()[e], (float) factor[event]));
                    }
                }
            }
        }
        return Series.lists(Axis.EDGE, now, Series.offsetsOf(steps.length, intact::length));
    }
}
