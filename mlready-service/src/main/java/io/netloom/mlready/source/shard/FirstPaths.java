package io.netloom.mlready.source.shard;

import io.netloom.dataset.parquet.ValueType;
import io.netloom.mlready.column.Axis;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Unusable;
import io.netloom.sweep.topology.LinkNumbers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What {@code flow_paths} gives a row of {@code router_summary}, from each flow's preferred path at step 0:
 * {@code hops} by flow, and {@code links}, the directed links of all those paths one after the other.
 */
final class FirstPaths {
    private FirstPaths() {}

    static Series column(ShardBatch batch, String name) {
        var cursor = batch.tables().firstPaths();
        var paths = cursor.column("path");
        return switch (name) {
            case "hops" -> {
                int[] hops = IntStream.range(0, paths.rows())
                        .map(row -> Math.max(0, paths.length(row) - 1))
                        .toArray();
                yield batch.byFlow(cursor, Series.scalars(ValueType.INT32, hops));
            }
            case "links" -> links(batch, cursor, paths);
            default -> throw Unusable.unknown("column", name, List.of("hops", "links"));
        };
    }

    private static Series links(ShardBatch batch, RowGroupCursor cursor, Series paths) {
        var edgeU = batch.column("episodes.edge_u", "");
        var edgeV = batch.column("episodes.edge_v", "");
        var links = IntStream.builder();
        var offsets = new int[batch.rows() + 1];
        int[] nodes = paths.ints();
        for (int row = 0, count = 0; row < batch.rows(); offsets[++row] = count) {
            var numbers = new LinkNumbers(listAt(edgeU, row), listAt(edgeV, row));
            long key = batch.packed()[row];
            for (int flow = cursor.from(key), end = cursor.from(key + RowKey.STEP.pack(1)); flow < end; flow++) {
                for (int at = paths.start(flow) + 1; at < paths.start(flow + 1); at++, count++) {
                    links.add(numbers.between(nodes[at - 1], nodes[at]).orElseThrow());
                }
            }
        }
        return Series.lists(Axis.UNKNOWN, links.build().toArray(), offsets);
    }

    private static int[] listAt(Series lists, int row) {
        return Arrays.copyOfRange(lists.ints(), lists.start(row), lists.start(row + 1));
    }
}
