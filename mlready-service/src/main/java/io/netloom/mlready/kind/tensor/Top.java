package io.netloom.mlready.kind.tensor;

import io.netloom.mlready.column.Rows;
import io.netloom.mlready.column.Series;

/** Each sample's largest entries: largest first, ties in their order, NaN last. */
final class Top {
    private final int[] offsets;
    private final int[] chosen;

    Top(Series by, int k) {
        offsets = Series.offsetsOf(by.rows(), row -> Math.min(k, by.length(row)));
        chosen = new int[offsets[by.rows()]];
        double[] values = by.numbers();
        var best = new double[k];
        for (int row = 0; row < by.rows(); row++) {
            choose(values, by.start(row), by.start(row + 1), best, offsets[row]);
        }
    }

    /** The chosen entries of lists that are as long as those they were chosen by. */
    Series of(Series lists) {
        return Rows.gather(lists, chosen, lists.axis(), offsets);
    }

    /** Insertion into a short sorted list. Most entries of a long sample fail the first comparison. */
    private void choose(double[] values, int from, int to, double[] best, int out) {
        int size = 0;
        for (int i = from; i < to; i++) {
            double value = values[i];
            if (Double.isNaN(value) || (size == best.length && value <= best[size - 1])) {
                continue;
            }
            int at = size < best.length ? size++ : size - 1;
            for (; at > 0 && best[at - 1] < value; at--) {
                best[at] = best[at - 1];
                chosen[out + at] = chosen[out + at - 1];
            }
            best[at] = value;
            chosen[out + at] = i;
        }
        for (int i = from; i < to && size < best.length; i++) {
            if (Double.isNaN(values[i])) {
                chosen[out + size++] = i;
            }
        }
    }
}
