package io.netloom.sweep.formats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A series of demand matrices as it is read. It has a column for each pair of names with a demand in any matrix. */
public final class DemandMatrices {
    private static final int MOST_MATRICES = 1_000_000;

    /** They take nearly all that a sweep's inputs may have. */
    private static final long MOST_VALUES = 64_000_000;

    private final Map<List<String>, Integer> columns = new HashMap<>();
    private final List<Draft.Ends> pairs = new ArrayList<>();
    private List<float[]> matrices = new ArrayList<>();

    /** By column, with the line on which each first had a demand. */
    public List<Draft.Ends> pairs() {
        return Collections.unmodifiableList(pairs);
    }

    public int count() {
        return matrices.size();
    }

    public float value(int matrix, int column) {
        float[] values = matrices.get(matrix);
        return column < values.length ? values[column] : 0;
    }

    /** Adds an empty matrix from this line of a file, and returns its number. */
    public int begin(Draft file, int line) {
        matrices.add(new float[pairs.size()]);
        file.checkCount(count(), MOST_MATRICES, "matrices", line);
        checkSize(file, line);
        return count() - 1;
    }

    public int column(Draft.Ends pair, Draft file) {
        return columns.computeIfAbsent(List.of(pair.source(), pair.target()), unused -> {
            pairs.add(pair);
            file.checkCount(pairs.size(), Draft.MOST_RECORDS, "pairs of nodes", pair.line());
            checkSize(file, pair.line());
            return pairs.size() - 1;
        });
    }

    public void add(int matrix, int column, double value) {
        if (column >= matrices.get(matrix).length) {
            matrices.set(matrix, Arrays.copyOf(matrices.get(matrix), column + 1 + column / 8));
        }
        matrices.get(matrix)[column] += (float) value;
    }

    /** {@code order} lists the matrices' present numbers. */
    void reorder(int[] order) {
        matrices = Arrays.stream(order).mapToObj(matrices::get).collect(Collectors.toCollection(ArrayList::new));
    }

    private void checkSize(Draft file, int line) {
        if ((long) count() * pairs.size() > MOST_VALUES) {
            throw file.error(
                    line,
                    String.format(
                            Locale.ROOT,
                            "the series has %,d matrices of %,d pairs so far; the limit is %,d values in all",
                            count(),
                            pairs.size(),
                            MOST_VALUES));
        }
    }
}
