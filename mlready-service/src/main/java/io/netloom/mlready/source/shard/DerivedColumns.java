package io.netloom.mlready.source.shard;

import io.netloom.dataset.parquet.ValueType;
import io.netloom.mlready.column.Axis;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.SeriesRows;
import io.netloom.mlready.column.Unusable;
import io.netloom.model.EventEffects;
import io.netloom.model.table.TableNames;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The columns that follow from an episode's graph and events, by the rules of its engine. */
final class DerivedColumns {
    private DerivedColumns() {}

    /** {@code degree} or {@code buffer}. */
    static Series byNode(ShardBatch batch, String name) {
        var episodes = batch.cursor(batch.table(TableNames.EPISODES));
        var all = episodes.remember(name, () -> {
            int[] nodes = episodes.column("n_nodes").ints();
            int[] offsets = Series.offsetsOf(nodes.length, row -> nodes[row]);
            int[] values = name.equals("degree") ? degrees(episodes, offsets) : buffers(batch, episodes);
            return Series.lists(Axis.NODE, values, offsets);
        });
        return SeriesRows.take(all, episodes.find(batch.keysIn(batch.table(TableNames.EPISODES))));
    }

    private static int[] degrees(RowGroupCursor episodes, int[] offsets) {
        var degrees = new int[offsets[offsets.length - 1]];
        for (var end : List.of(episodes.column("edge_u"), episodes.column("edge_v"))) {
            for (int row = 0; row < end.rows(); row++) {
                for (int edge = end.start(row); edge < end.start(row + 1); edge++) {
                    degrees[offsets[row] + end.ints()[edge]]++;
                }
            }
        }
        return degrees;
    }

    private static int[] buffers(ShardBatch batch, RowGroupCursor episodes) {
        var sweep = batch.tables().dataset.sweep();
        return IntStream.range(0, episodes.keys().length)
                .flatMap(row -> Arrays.stream(sweep.engine()
                        .nodeBuffers(
                                sweep.network(),
                                column -> SeriesRows.slice(episodes.column(column), row, row + 1)
                                        .numbers())))
                .toArray();
    }

    /** The batch's table, which {@code column} needs to have a step. */
    private static TableSpec withStep(ShardBatch batch, String column) {
        var base = batch.tables().base;
        if (!RowKey.STEP.isIn(base)) {
            throw new Unusable("%s needs a step, and %s has a row per %s", column, base.id(), base.oneRowPer());
        }
        return base;
    }

    /** 1 where less than the {@code intact} capacity is left at the row's step, and 0 elsewhere. */
    static Series impaired(ShardBatch batch, Series intact) {
        withStep(batch, "impaired");
        double[] whole = intact.numbers();
        double[] now = capacityNow(batch, intact).numbers();
        var impaired = new int[now.length];
        Arrays.setAll(impaired, at -> now[at] < whole[at] ? 1 : 0);
        return Series.lists(intact.axis(), impaired, Series.offsetsOf(intact.rows(), intact::length));
    }

    /** What is left at the row's step of the {@code intact} capacities, by edge or by link. */
    static Series capacityNow(ShardBatch batch, Series intact) {
        var base = withStep(batch, "capacity_now");
        var edgeU = batch.column("episodes.edge_u", "");
        var edgeV = batch.column("episodes.edge_v", "");
        // Opened even for no rows, since the tables that a rehearsal opens decide a cache's hash.
        var events = batch.cursor(batch.table(TableNames.EVENTS));
        double[] now = intact.numbers().clone();
        long[] episodes = batch.keysIn(batch.table(TableNames.EPISODES));
        int[] steps =
                Arrays.stream(batch.keysIn(base)).mapToInt(RowKey.STEP::of).toArray();
        for (int row = 0; row < steps.length; ) {
            long episode = episodes[row];
            var effects = new EventEffects(
                    batch.tables().dataset.sweep().engine(),
                    SeriesRows.slice(edgeU, row, row + 1).ints(),
                    SeriesRows.slice(edgeV, row, row + 1).ints(),
                    eventsOf(episode, events));
            double[] whole = SeriesRows.slice(intact, row, row + 1).numbers();
            for (; row < steps.length && episodes[row] == episode; row++) {
                System.arraycopy(effects.capacityAt(steps[row], whole), 0, now, intact.start(row), whole.length);
            }
        }
        return intact.type() == ValueType.FLOAT64
                ? intact.withNumbers(now)
                : Series.lists(
                        intact.axis(),
                        Arrays.stream(now).mapToInt(packets -> (int) packets).toArray(),
                        Series.offsetsOf(steps.length, intact::length));
    }

    private static List<TopologyEvents.Row> eventsOf(long episode, RowGroupCursor events) {
        var kind = events.column("kind");
        int[] start = events.column("start").ints();
        int[] end = events.column("end").ints();
        int[] node = events.column("node").ints();
        int[] u = events.column("edge_u").ints();
        int[] v = events.column("edge_v").ints();
        double[] factor = events.column("factor").numbers();
        return IntStream.range(events.from(episode), events.from(episode + RowKey.EPISODE.pack(1)))
                .mapToObj(at -> new TopologyEvents.Row(
                        kind.text(at), start[at], end[at], node[at], u[at], v[at], (float) factor[at]))
                .toList();
    }
}
