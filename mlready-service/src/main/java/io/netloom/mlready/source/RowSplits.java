package io.netloom.mlready.source;

import io.netloom.mlready.column.Series;
import java.io.IOException;
import java.util.BitSet;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** Divides rows among their splits. */
public final class RowSplits {
    /** The only split that statistics come from. */
    public static final String TRAIN = "train";

    private RowSplits() {}

    /** Hands over the rows with each value of {@code column}. {@code splitOf} names the split of one such row. */
    public static void divide(RowBatch batch, Series column, IntFunction<String> splitOf, SourcePart.BatchReader reader)
            throws IOException {
        var bySplit = new TreeMap<String, BitSet>();
        var previous = "";
        var rows = new BitSet();
        for (int row = 0; row < batch.rows(); row++) {
            var value = column.text(row);
            if (row == 0 || !value.equals(previous)) {
                previous = value;
                rows = bySplit.computeIfAbsent(splitOf.apply(row), split -> new BitSet());
            }
            rows.set(row);
        }
        for (var split : bySplit.entrySet()) {
            reader.accept(
                    split.getKey(),
                    bySplit.size() == 1
                            ? batch
                            : batch.select(split.getValue().stream().toArray()));
        }
    }
}
