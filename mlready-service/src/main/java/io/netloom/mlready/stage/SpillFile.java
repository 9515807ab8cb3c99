package io.netloom.mlready.stage;

import io.netloom.dataset.parquet.RangeReader;
import io.netloom.mlready.column.Block;
import io.netloom.mlready.column.Slot;
import io.netloom.mlready.scratch.ScratchFolder;
import io.netloom.mlready.scratch.StagedPart;
import io.netloom.mlready.store.CacheJson;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Collection;

/** The samples that one part has in one split. */
record SpillFile(StagedPart part, String name, SampleSummary summary) implements Samples {
    static final String SUMMARY = ".json";

    static SpillFile open(StagedPart part, String name) throws IOException {
        try (var file = part.open(name + SUMMARY)) {
            byte[] json = read(file, 0, ByteBuffer.allocate(Math.toIntExact(file.size())))
                    .array();
            return new SpillFile(part, name, CacheJson.convertWithNulls(CacheJson.parse(json), SampleSummary.class));
        }
    }

    void saveSummary(ScratchFolder folder) throws IOException {
        Files.writeString(folder.path().resolve(name + SUMMARY), CacheJson.text(summary));
    }

    @Override
    public void scan(Collection<Slot> slots, BlockReader reader) throws IOException {
        var columns = summary.columns();
        var headers = new ReusedBuffer();
        var bodies = new ReusedBuffer();
        try (var file = part.open(name)) {
            for (long row = 0, at = 0; row < summary.rows(); ) {
                var header = read(file, at, headers.take(Integer.BYTES * (1 + columns.size())));
                at += header.remaining();
                var block = new Block(header.getInt());
                for (var column : columns) {
                    int length = header.getInt();
                    if (slots.contains(column.slot())) {
                        var bytes = read(file, at, bodies.take(length));
                        block.put(
                                column.slot(),
                                SeriesCodec.read(column.exactType(), column.axis(), block.rows(), bytes));
                    }
                    at += length;
                }
                reader.accept(block);
                row += block.rows();
            }
        }
    }

    private static ByteBuffer read(RangeReader file, long at, ByteBuffer into) throws IOException {
        while (into.hasRemaining()) {
            if (file.read(into, at + into.position()) < 0) {
                throw new EOFException(file.address() + " is cut short. Delete the folder .work and build again");
            }
        }
        return into.flip();
    }
}
