package io.netloom.mlready.column;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Consecutive samples of one split, with their columns in a fixed order. */
public final class Block {
    private final int rows;
    private final Map<Slot, Series> columns = new LinkedHashMap<>();

    public Block(int rows) {
        this.rows = rows;
    }

    /** The blocks have the same columns. */
    public static Block concat(List<Block> blocks) {
        var all = new Block(blocks.stream().mapToInt(Block::rows).sum());
        for (var slot : blocks.get(0).columns.keySet()) {
            all.put(
                    slot,
                    SeriesRows.concat(blocks.stream().map(it -> it.get(slot)).toList()));
        }
        return all;
    }

    public int rows() {
        return rows;
    }

    public Map<Slot, Series> columns() {
        return columns;
    }

    public void put(Slot slot, Series series) {
        columns.put(slot, series);
    }

    public boolean has(Slot slot) {
        return columns.containsKey(slot);
    }

    public Series get(Slot slot) {
        return Objects.requireNonNull(columns.get(slot), slot::toString);
    }

    public Block take(int[] chosen) {
        var some = new Block(chosen.length);
        columns.forEach((slot, series) -> some.put(slot, SeriesRows.take(series, chosen)));
        return some;
    }
}
