package io.netloom.mlready.source.shard;

import io.netloom.dataset.parquet.ValueType;
import io.netloom.mlready.column.Axis;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Unusable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
            var linkOf = linksByEnds(edgeU, edgeV, row);
            long key = batch.packed()[row];
            for (int flow = cursor.from(key), end = cursor.from(key + RowKey.STEP.pack(1)); flow < end; flow++) {
                for (int at = paths.start(flow) + 1; at < paths.start(flow + 1); at++, count++) {
                    links.add(Objects.requireNonNull(linkOf.get(List.of(nodes[at - 1], nodes[at])), "a path's link"));
                }
            }
        }
        return Series.lists(Axis.UNKNOWN, links.build().toArray(), offsets);
    }

    private static Map<List<Integer>, Integer> linksByEnds(Series edgeU, Series edgeV, int row) {
        var links = new HashMap<List<Integer>, Integer>();
        for (int edge = 0; edge < edgeU.length(row); edge++) {
            int u = edgeU.ints()[edgeU.start(row) + edge];
            int v = edgeV.ints()[edgeV.start(row) + edge];
            links.put(List.of(u, v), 2 * edge);
            links.put(List.of(v, u), (2 * edge) + 1);
        }
        return links;
    }
}
