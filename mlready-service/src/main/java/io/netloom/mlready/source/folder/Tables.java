package io.netloom.mlready.source.folder;

import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Unusable;
import io.netloom.schemas.BadInput;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A part's files, read side by side in batches. A file that no feature needs is never opened. */
final class Tables implements Closeable {
    /** A column of a batch should stay in the processor's cache. */
    private static final int VALUES = 1 << 16;

    private static final int MOST_ROWS = 4096;

    private final String part;
    private final Map<String, Path> files = new TreeMap<>();
    private final Map<String, TableFile> open = new TreeMap<>();
    private long total = -1;
    private long first;
    private int rows;
    private int widest;

    Tables(String part, List<FilePattern.Match> matches) {
        this.part = part;
        matches.forEach(match -> files.put(match.captured().getOrDefault(FilePattern.TABLE, ""), match.file()));
    }

    String part() {
        return part;
    }

    long first() {
        return first;
    }

    int rows() {
        return rows;
    }

    /** Moves to the next batch, whose size follows from how long the lists of the last one were. */
    boolean next() {
        if (total < 0) {
            total = table(files.keySet().iterator().next()).rows();
        }
        first += rows;
        long fitting = rows == 0 ? 16 : Math.max(1, (long) VALUES * rows / Math.max(1, widest));
        rows = (int) Math.min(Math.min(fitting, MOST_ROWS), total - first);
        widest = 0;
        return rows > 0;
    }

    Series column(String name, String object) {
        int dot = name.indexOf('.');
        if (files.containsKey("")) {
            return column(table(""), name);
        } else if (dot > 0 && files.containsKey(name.substring(0, dot))) {
            return column(table(name.substring(0, dot)), name.substring(dot + 1));
        }
        return column(table(object.isEmpty() ? onlyTableWith(name) : object), name);
    }

    private Series column(TableFile table, String name) {
        var series = table.read(name, first, rows);
        widest = Math.max(widest, series.size());
        return series;
    }

    private String onlyTableWith(String column) {
        var holders = files.keySet().stream()
                .filter(name -> table(name).names().contains(column))
                .toList();
        if (holders.size() > 1) {
            throw new Unusable("the tables %s all have \"%s\". Write it as table.column", holders, column);
        }
        if (holders.isEmpty()) {
            var known = new ArrayList<String>();
            files.keySet().forEach(name -> table(name).names().forEach(it -> known.add(name + "." + it)));
            throw Unusable.unknown("column", column, known);
        }
        return holders.get(0);
    }

    private TableFile table(String name) {
        var file = files.get(name);
        if (file == null) {
            throw Unusable.unknown("table", name, files.keySet());
        }
        var table = open.computeIfAbsent(name, unused -> TableFile.open(file));
        if (total >= 0 && table.rows() != total) {
            throw new BadInput(file + " has " + table.rows() + " rows, but "
                    + files.values().iterator().next() + " has " + total
                    + ". The tables that {table} finds must have the same rows");
        }
        return table;
    }

    @Override
    public void close() throws IOException {
        for (var table : open.values()) {
            table.close();
        }
    }
}
