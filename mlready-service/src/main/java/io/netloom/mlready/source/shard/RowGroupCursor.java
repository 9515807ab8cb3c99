package io.netloom.mlready.source.shard;

import io.netloom.dataset.parquet.ParquetInput;
import io.netloom.dataset.table.ParquetColumns;
import io.netloom.mlready.column.Axis;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.SeriesRows;
import io.netloom.model.table.RowOrder;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The row groups of one table that the current batch may need. It slides forwards, so each is decoded once. */
final class RowGroupCursor {
    private final TableSpec table;
    private final @Nullable ParquetInput input;
    private final int firstEpisode;
    private final List<String> routers;
    private final LongPredicate wanted;
    private final Deque<DecodedGroup> groups = new ArrayDeque<>();
    private final Map<String, Series> columns = new HashMap<>();
    private long[] keys = {};
    private int nextGroup;
    private long events;
    private long lastKey = -1;

    /** {@code kept} has the wanted rows, or is null if that is all of them. */
    private record DecodedGroup(int index, long[] keys, int @Nullable [] kept, Map<String, Series> decoded) {
        long last() {
            return keys[keys.length - 1];
        }
    }

    /** With no {@code input}, the table has no rows. */
    RowGroupCursor(
            TableSpec table,
            @Nullable ParquetInput input,
            int firstEpisode,
            List<String> routers,
            LongPredicate wanted) {
        this.table = table;
        this.input = input;
        this.firstEpisode = firstEpisode;
        this.routers = routers;
        this.wanted = wanted;
    }

    /** Holds every row with a key from {@code low} to {@code high}, and lets go of those before. */
    RowGroupCursor cover(long low, long high) {
        int before = nextGroup;
        boolean dropped = groups.removeIf(group -> group.last() < low);
        while (input != null
                && nextGroup < input.rowGroups()
                && (groups.isEmpty() || groups.getLast().last() < high)) {
            var group = load(nextGroup++);
            if (group.keys().length > 0 && group.last() >= low) {
                groups.add(group);
            }
        }
        if (dropped || nextGroup > before) {
            keys = groups.stream()
                    .flatMapToLong(group -> Arrays.stream(group.keys()))
                    .toArray();
            columns.clear();
        }
        return this;
    }

    /** Sorted. The rows of {@link #column} are in this order. */
    long[] keys() {
        return keys;
    }

    /** The first row whose key is at least {@code key}. */
    int from(long key) {
        int low = 0;
        int high = keys.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (keys[middle] < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The row with each key, or {@link SeriesRows#ABSENT}. Mostly it is the row after the last one found. */
    int[] find(long[] sought) {
        var rows = new int[sought.length];
        for (int i = 0, row = -1; i < rows.length; i++) {
            row = holds(row + 1, sought[i]) ? row + 1 : from(sought[i]);
            rows[i] = holds(row, sought[i]) ? row : SeriesRows.ABSENT;
        }
        return rows;
    }

    private boolean holds(int row, long key) {
        return row < keys.length && keys[row] == key;
    }

    Series column(String name) {
        return remember(
                name,
                () -> groups.isEmpty()
                        ? Series.empty(
                                ParquetColumns.of(table.column(name).orElseThrow())
                                        .type(),
                                axis(name))
                        : SeriesRows.concat(groups.stream()
                                .map(group -> decoded(group, name))
                                .toList()));
    }

    /** Keeps a column that was computed from this cursor's until it moves. */
    Series remember(String name, Supplier<Series> compute) {
        var series = columns.get(name);
        if (series == null) {
            series = compute.get();
            columns.put(name, series);
        }
        return series;
    }

    private Series decoded(DecodedGroup group, String name) {
        return group.decoded().computeIfAbsent(name, unused -> {
            var all = read(group.index(), name);
            int[] kept = group.kept();
            return kept == null ? all : SeriesRows.take(all, kept);
        });
    }

    private DecodedGroup load(int index) {
        int[] episodes = read(index, RowKey.EPISODE.column).ints();
        var packed = new long[episodes.length];
        Arrays.setAll(packed, row -> RowKey.EPISODE.pack(episodes[row] - firstEpisode));
        if (table.order() == RowOrder.TOPOLOGY_EVENTS) {
            // An episode has many, so their order tells them apart.
            Arrays.setAll(packed, row -> packed[row] | (events + row));
            events += packed.length;
        }
        if (RowKey.ROUTER.isIn(table)) {
            var names = (Object[]) read(index, RowKey.ROUTER.column).values();
            Arrays.setAll(packed, row -> packed[row] | RowKey.ROUTER.pack(routers.indexOf((String) names[row])));
        }
        for (var key : List.of(RowKey.STEP, RowKey.FLOW, RowKey.LINK, RowKey.QUEUE)) {
            if (key.isIn(table)) {
                int[] values = read(index, key.column).ints();
                Arrays.setAll(packed, row -> packed[row] | key.pack(values[row]));
            }
        }
        long ofRouter = RowKey.leadingMaskOf(table);
        for (int row = 0; row < packed.length; row++) {
            if (table.order() == RowOrder.ENDINGS) {
                boolean sameRouter = ((packed[row] ^ lastKey) & ofRouter) == 0;
                packed[row] |= RowKey.TRANSFER.pack(sameRouter ? RowKey.TRANSFER.of(lastKey) + 1 : 0);
            }
            if (packed[row] <= lastKey) {
                throw new BadInput("the rows of " + table.id() + " from episode " + firstEpisode
                        + " on are not in the dataset's order. Run `netloom verify`");
            }
            lastKey = packed[row];
        }
        int[] kept = IntStream.range(0, packed.length)
                .filter(row -> wanted.test(packed[row]))
                .toArray();
        long[] keptKeys = Arrays.stream(kept).mapToLong(row -> packed[row]).toArray();
        return new DecodedGroup(index, keptKeys, kept.length == packed.length ? null : kept, new HashMap<>());
    }

    private Axis axis(String name) {
        return switch (table.column(name).orElseThrow().axis()) {
            case SCALAR -> Axis.SCALAR;
            case NODE -> Axis.NODE;
            case EDGE -> Axis.EDGE;
            case LINK -> Axis.LINK;
            case FLOW -> Axis.FLOW;
            case TRACKED_FLOW_AND_NODE, FREE -> Axis.UNKNOWN;
        };
    }

    private Series read(int group, String name) {
        try {
            return SeriesRows.of(Objects.requireNonNull(input).read(group, name), axis(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
