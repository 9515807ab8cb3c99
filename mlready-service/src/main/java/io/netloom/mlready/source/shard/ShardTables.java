package io.netloom.mlready.source.shard;

import io.netloom.dataset.parquet.ParquetInput;
import io.netloom.dataset.parquet.RangeReader;
import io.netloom.model.table.TableNames;
import io.netloom.model.table.TableSpec;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** A shard's tables, opened as they are needed and moved along with the batches of the table that gives the samples. */
final class ShardTables implements Closeable {
    /** Bounds a batch, whose every row may be joined to a list over the links or flows. */
    private static final int VALUES = 1 << 17;

    private static final int MOST_ROWS = 4096;

    final DatasetTables dataset;
    final TableSpec base;
    private final int firstEpisode;
    private final PartOpener files;
    private final Map<String, RowGroupCursor> cursors = new HashMap<>();
    private final Map<String, ParquetInput> inputs = new HashMap<>();
    private final TableSpec episodesTable;
    private long first;
    private long last = -1;

    /** A table with no file has no rows, which is enough to check a definition. */
    interface PartOpener {
        @Nullable
        RangeReader open(String table) throws IOException;
    }

    ShardTables(DatasetTables dataset, TableSpec base, int firstEpisode, PartOpener files) {
        this.dataset = dataset;
        this.episodesTable = dataset.named(TableNames.EPISODES);
        this.base = base;
        this.firstEpisode = firstEpisode;
        this.files = files;
    }

    Set<String> used() {
        return cursors.keySet();
    }

    /** The keys of the next rows, all of one episode. There are none at the end. */
    long[] nextBatch() {
        var cursor = open(base, key -> true).cover(last + 1, last + 1);
        int from = cursor.from(last + 1);
        if (from == cursor.keys().length) {
            return new long[0];
        }
        first = cursor.keys()[from];
        last = first;
        long[] ahead = Arrays.copyOfRange(
                cursor.keys(), from, cursor.from((first | ~RowKey.maskOf(episodesTable)) & Long.MAX_VALUE));
        var episodes = cursor(episodesTable, 0);
        int row = episodes.from(first & RowKey.maskOf(episodesTable));
        int widest = Math.max(
                2 * episodes.column("edge_u").length(row),
                episodes.column("flow_sink").length(row));
        long[] batch = Arrays.copyOf(ahead, Math.min(ahead.length, Math.min(MOST_ROWS, 1 + (VALUES / (widest + 1)))));
        last = batch[batch.length - 1];
        return batch;
    }

    /** The rows that the current batch can be joined to, up to {@code ahead} steps on. */
    RowGroupCursor cursor(TableSpec table, int ahead) {
        long leading = table.is(base.id()) ? -1 : RowKey.leadingMaskOf(table);
        return open(table, key -> true)
                .cover(first & leading, ((last + RowKey.STEP.pack(ahead)) | ~leading) & Long.MAX_VALUE);
    }

    /** The paths at step 0 of the current batch, which is of {@code router_summary}. */
    RowGroupCursor firstPaths() {
        return open(dataset.named(TableNames.FLOW_PATHS), key -> RowKey.STEP.of(key) == 0)
                .cover(first, last + RowKey.STEP.pack(1));
    }

    private RowGroupCursor open(TableSpec table, LongPredicate wanted) {
        return cursors.computeIfAbsent(table.id(), id -> {
            try {
                var file = files.open(id);
                if (file != null) {
                    inputs.put(id, ParquetInput.open(file));
                }
                return new RowGroupCursor(
                        table, inputs.get(id), firstEpisode, dataset.sweep().routers(), wanted);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Override
    public void close() throws IOException {
        for (var input : inputs.values()) {
            input.close();
        }
    }
}
