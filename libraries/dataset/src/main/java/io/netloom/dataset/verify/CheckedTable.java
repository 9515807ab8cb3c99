package io.netloom.dataset.verify;

import io.netloom.dataset.Table;
import io.netloom.dataset.parquet.RowCursor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One part, read in the order that the plan dictates. The first thing wrong is thrown, with the row's keys. */
final class CheckedTable {
    final RowCursor row;
    private final Path file;
    private final List<String> keys;
    private Object[] place = {};

    static final class Broken extends RuntimeException {
        final transient Problem problem;

        Broken(Problem problem) {
            super(problem.toString());
            this.problem = problem;
        }
    }

    CheckedTable(Path file, Table table) throws IOException {
        this.file = file;
        this.keys = table.keys();
        this.row = RowCursor.open(file);
    }

    /** Moves to the next row, which must have these values of the table's keys. */
    void next(Object... expected) {
        place = expected;
        require(row.next(), "the row is missing");
        for (int i = 0; i < expected.length; i++) {
            String key = keys.get(i);
            boolean same = expected[i] instanceof Integer number
                    ? row.getInt(key) == number
                    : row.getString(key).equals(expected[i]);
            require(same, "the row is missing or out of order");
        }
    }

    void end() {
        require(!row.next(), "more rows follow than the plan has");
    }

    void require(boolean holds, String otherwise) {
        if (!holds) {
            throw broken(otherwise);
        }
    }

    /** {@code source} says where the expected value comes from. */
    void requireEqual(String column, long expected, String source) {
        if (row.getInt(column) != expected) {
            throw broken(column + " is " + row.getInt(column) + ", but " + source + " " + expected);
        }
    }

    Broken broken(String what) {
        String at = IntStream.range(0, place.length)
                .mapToObj(i -> keys.get(i) + " " + place[i])
                .collect(Collectors.joining(", "));
        return new Broken(new Problem(file, at.isEmpty() ? what : at + ": " + what));
    }
}
