package io.netloom.mlready.source.shard;

import io.netloom.mlready.column.Axis;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.SeriesRows;
import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.source.RowBatch;
import io.netloom.model.table.RowOrder;
import io.netloom.model.table.TableNames;
import io.netloom.model.table.TableSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Rows of a shard, known by their keys. Every column, of their own table too, is found by key. */
record ShardBatch(ShardTables tables, long[] packed, int stepsAhead) implements RowBatch {
    private static final List<String> DERIVED = List.of("degree", "buffer", "capacity_now", "impaired");

    @Override
    public int rows() {
        return packed.length;
    }

    @Override
    public Series column(String name, String near) {
        int dot = name.indexOf('.');
        if (dot >= 0) {
            return column(tables.dataset.named(name.substring(0, dot)), name.substring(dot + 1));
        }
        var preferred =
                tables.dataset.find(near).filter(table -> table.columnNames().contains(name));
        return column(preferred.orElse(tables.base), name);
    }

    @Override
    public Optional<Series> byLink(String name) {
        String sent = name.replaceFirst("^link_telemetry\\.", "");
        if (has(TableNames.LINK_TELEMETRY, sent + "_uv")
                && !tables.base.columnNames().contains(name)) {
            return Optional.of(SeriesRows.alternate(
                    column("link_telemetry." + sent + "_uv", ""), column("link_telemetry." + sent + "_vu", "")));
        }
        if (name.equals("capacity_now")) {
            return byLink("episodes.capacity").map(intact -> DerivedColumns.capacityNow(this, intact));
        }
        if (name.equals("impaired")) {
            return byLink("episodes.capacity").map(intact -> DerivedColumns.impaired(this, intact));
        }
        String given = name.replaceFirst("^episodes\\.", "link_");
        return !given.equals(name) && has(TableNames.EPISODES, given)
                ? Optional.of(column("episodes." + given, ""))
                : Optional.empty();
    }

    private boolean has(String table, String column) {
        return table(table).columnNames().contains(column);
    }

    private Series column(TableSpec table, String name) {
        if (table.is(TableNames.FLOW_PATHS) && tables.base.is(TableNames.ROUTER_SUMMARY)) {
            return FirstPaths.column(this, name);
        }
        if (table.columnNames().contains(name)) {
            return joined(table, name);
        }
        return switch (name) {
            case "degree", "buffer" -> DerivedColumns.byNode(this, name);
            case "capacity_now" -> DerivedColumns.capacityNow(this, column("episodes.capacity", ""));
            case "impaired" -> DerivedColumns.impaired(this, column("episodes.capacity", ""));
            default -> throw unknown(table, name);
        };
    }

    private Unusable unknown(TableSpec table, String name) {
        var known = new ArrayList<>(table.columnNames());
        if (table.is(tables.base.id())) {
            known.addAll(DERIVED);
            tables.dataset.all().stream()
                    .filter(other -> joins(other) && other.columnNames().contains(name))
                    .forEach(other -> known.add(other.id() + "." + name));
        }
        return Unusable.unknown("column", name, known);
    }

    private Series joined(TableSpec table, String name) {
        if (table.is(TableNames.FLOW_SUMMARY) && tables.base.is(TableNames.ROUTER_SUMMARY)) {
            var cursor = cursor(table);
            return byFlow(cursor, cursor.column(name));
        }
        if (!joins(table)) {
            throw new Unusable(
                    "%s has a row per %s, so it has no one row for a row of %s",
                    table.id(), table.oneRowPer(), tables.base.id());
        }
        var cursor = cursor(table);
        return SeriesRows.take(cursor.column(name), cursor.find(keysIn(table)));
    }

    private boolean joins(TableSpec table) {
        return table.is(tables.base.id())
                || (table.order() != RowOrder.TOPOLOGY_EVENTS
                        && tables.base.keys().containsAll(table.keys()));
    }

    /** For rows of {@code router_summary}: the values of all their flows. */
    Series byFlow(RowGroupCursor cursor, Series column) {
        int[] starts = Arrays.stream(packed).mapToInt(cursor::from).toArray();
        int[] offsets = Series.offsetsOf(rows(), row -> cursor.from(packed[row] + RowKey.STEP.pack(1)) - starts[row]);
        int[] indices = IntStream.range(0, rows())
                .flatMap(row -> IntStream.range(starts[row], starts[row] + offsets[row + 1] - offsets[row]))
                .toArray();
        return SeriesRows.gather(column, indices, Axis.FLOW, offsets);
    }

    RowGroupCursor cursor(TableSpec table) {
        return tables.cursor(table, stepsAhead);
    }

    TableSpec table(String name) {
        return tables.dataset.named(name);
    }

    long[] keysIn(TableSpec table) {
        long mask = table.is(tables.base.id()) ? -1 : RowKey.maskOf(table);
        var keys = new long[packed.length];
        Arrays.setAll(keys, row -> (packed[row] + RowKey.STEP.pack(stepsAhead)) & mask);
        return keys;
    }

    @Override
    public Map<String, Series> keys() {
        var keys = new LinkedHashMap<String, Series>();
        tables.base.keys().forEach(key -> keys.put(key.name(), ahead(0).column(key.name(), "")));
        return keys;
    }

    @Override
    public RowBatch select(int[] rows) {
        return new ShardBatch(
                tables, Arrays.stream(rows).mapToLong(row -> packed[row]).toArray(), stepsAhead);
    }

    @Override
    public RowBatch ahead(int steps) {
        return new ShardBatch(tables, packed, steps);
    }
}
