package io.netloom.mlready.stage;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import io.netloom.mlready.column.Block;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.SeriesRows;
import io.netloom.mlready.column.Slot;
import io.netloom.mlready.normalise.MomentsAccumulator;
import io.netloom.mlready.scratch.ScratchFolder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.LinkedHashMap;
import java.util.Map;

/** Appends blocks to a run's file: for each, its rows, the length of each column's bytes, and those bytes. */
final class SpillWriter {
    private final ScratchFolder folder;
    private final String name;
    private final String split;
    private final Map<Slot, Totals> columns = new LinkedHashMap<>();
    private long rows;

    SpillWriter(ScratchFolder folder, String name, String split) {
        this.folder = folder;
        this.name = name;
        this.split = split;
    }

    /** Every block has the same columns. The file is not held open, as a part may have many splits. */
    void add(Block block, ReusedBuffer scratch) throws IOException {
        var series = block.columns().values();
        int header = Integer.BYTES * (1 + series.size());
        ByteBuffer out =
                scratch.take(series.stream().mapToInt(SeriesCodec::bound).reduce(header, Math::addExact));
        out.order(ByteOrder.LITTLE_ENDIAN).putInt(block.rows()).position(header);
        int index = 1;
        for (var column : block.columns().entrySet()) {
            int start = out.position();
            SeriesCodec.write(column.getValue(), out);
            out.putInt(Integer.BYTES * index++, out.position() - start);
            columns.computeIfAbsent(column.getKey(), slot -> new Totals(slot, column.getValue()))
                    .add(column.getValue());
        }
        try (var channel = FileChannel.open(folder.path().resolve(name), CREATE, APPEND)) {
            for (out.flip(); out.hasRemaining(); ) {
                channel.write(out);
            }
        }
        rows += block.rows();
    }

    boolean isEmpty() {
        return rows == 0;
    }

    SpillFile finish() {
        return new SpillFile(
                folder,
                name,
                new SampleSummary(
                        split,
                        rows,
                        columns.values().stream().map(it -> it.stored(rows)).toList()));
    }

    private static final class Totals {
        private final Slot slot;
        private final Series shape;
        private final MomentsAccumulator accumulator = new MomentsAccumulator();
        private long values;
        private int longest;

        Totals(Slot slot, Series first) {
            this.slot = slot;
            shape = SeriesRows.slice(first, 0, 0);
        }

        void add(Series series) {
            values += series.size();
            for (int row = 0, rows = series.rows(); row < rows; row++) {
                longest = Math.max(longest, series.length(row));
            }
            if (slot.holdsFeature()) {
                accumulator.add(series);
            }
        }

        SampleSummary.Stored stored(long rows) {
            return new SampleSummary.Stored(
                    slot, shape.type(), shape.meaning(), shape.axis(), rows, values, longest, accumulator.moments());
        }
    }
}
