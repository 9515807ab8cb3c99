package io.netloom.dataset.verify;

import io.netloom.dataset.parquet.MissingColumn;
import io.netloom.dataset.parquet.RangeReader;
import io.netloom.dataset.parquet.RowCursor;
import io.netloom.model.table.ColumnSpec;
import io.netloom.model.table.EpisodeAudit;
import io.netloom.model.table.RowCheck;
import io.netloom.model.table.StoredRow;
import io.netloom.model.table.TableSpec;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One part, read in the order that its table's spec dictates. The first thing wrong is thrown, with the row's keys. */
final class CheckedTable implements StoredRow, Closeable {
    private final TableSpec table;
    private final List<ColumnSpec> lists;
    private final String file;
    private final RowCursor row;
    private final List<RowCheck> checks;

    /** Whether the cursor is on a row that nothing has claimed yet. */
    private boolean ahead;

    private Object[] place = {};

    static final class Broken extends RuntimeException {
        final transient Problem problem;

        Broken(Problem problem) {
            super(problem.toString());
            this.problem = problem;
        }
    }

    CheckedTable(TableSpec table, RangeReader part) throws IOException {
        this.table = table;
        this.lists = table.columns().stream().filter(ColumnSpec::isList).toList();
        this.file = part.address();
        this.checks = new ArrayList<>(table.checks());
        this.row = RowCursor.open(part);
    }

    /** Moves to the next row, which must have these values of the table's keys. */
    void next(Object... expected) {
        place = expected;
        require(row.next(), "the row is missing");
        for (int i = 0; i < expected.length; i++) {
            String key = table.keys().get(i).name();
            boolean same = expected[i] instanceof Integer number
                    ? row.getInt(key) == number
                    : row.getString(key).equals(expected[i]);
            require(same, "the row is missing or out of order");
        }
    }

    /** Reads and checks all of the episode's rows. */
    void checkRows(EpisodeAudit episode) {
        if (table.order().isPlanned()) {
            checkPlanned(episode, new Object[table.keys().size()], 0);
            return;
        }
        int id = episode.outline().spec().episodeId();
        place = new Object[] {id};
        ahead = ahead || row.next();
        for (; ahead && row.getInt(ColumnSpec.EPISODE_ID.name()) == id; ahead = row.next()) {
            checkRow(episode);
        }
    }

    private void checkPlanned(EpisodeAudit episode, Object[] keys, int depth) {
        if (depth == keys.length) {
            next(keys);
            checkRow(episode);
            return;
        }
        for (Object value : episode.values(table.order(), table.keys().get(depth), depth == 0 ? "" : keys[depth - 1])) {
            keys[depth] = value;
            checkPlanned(episode, keys, depth + 1);
        }
    }

    void checkRow(EpisodeAudit episode) {
        for (ColumnSpec column : lists) {
            Optional<String> misfit = column.axis()
                    .misfit(row.length(column.name()), episode.outline().size());
            if (misfit.isPresent()) {
                throw broken(column.name() + " " + misfit.get());
            }
        }
        for (Iterator<RowCheck> each = checks.iterator(); each.hasNext(); ) {
            try {
                each.next().check(this, episode);
            } catch (MissingColumn e) {
                // The table gained that column after this dataset was made.

                each.remove();
            }
        }
    }

    void end() {
        place = new Object[0];
        require(!ahead, "a row is out of order, or belongs to another shard");
        require(!row.next(), "more rows follow than the plan has");
    }

    @Override
    public int getInt(String column) {
        return row.getInt(column);
    }

    @Override
    public String getString(String column) {
        return row.getString(column);
    }

    @Override
    public int[] getInts(String column) {
        return row.getInts(column);
    }

    @Override
    public long getLong(String column) {
        return row.getLong(column);
    }

    @Override
    public double getDouble(String column) {
        return row.getDouble(column);
    }

    @Override
    public double[] getDoubles(String column) {
        return row.getDoubles(column);
    }

    @Override
    public Broken broken(String what) {
        String at = IntStream.range(0, place.length)
                .mapToObj(i -> table.keys().get(i).name() + " " + place[i])
                .collect(Collectors.joining(", "));
        return new Broken(new Problem(file, at.isEmpty() ? what : at + ": " + what));
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw broken(otherwise);
        }
    }

    @Override
    public void close() throws IOException {
        row.close();
    }
}
