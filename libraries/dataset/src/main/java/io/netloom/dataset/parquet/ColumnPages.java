package io.netloom.dataset.parquet;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/**
 * One column of one row group, a page at a time. Some writers cut a list across pages: a page's values before {@code
 * start(0)} belong to the last row of the pages before it.
 */
public final class ColumnPages {
    private final ParquetInput input;
    private final ParquetInput.StoredChunk chunk;
    private final ChunkReader reader;
    private final InputStream in;
    private byte[] body = new byte[0];
    private long rows;

    ColumnPages(ParquetInput input, ParquetInput.StoredChunk chunk, RangeReader ranges) {
        this.input = input;
        this.chunk = chunk;
        reader = chunk.reader(true);
        in = new BufferedInputStream(new Stretch(ranges, chunk.start()));
    }

    /** The next page, or null after the last. */
    public @Nullable ColumnValues next() {
        try {
            while (reader.hasMore()) {
                PageHeader header = Util.readPageHeader(in);
                ColumnValues page = reader.readAlone(chunk.column(), header, body(header.getCompressed_page_size()));
                if (page != null) {
                    rows += page.rows();
                    return page;
                }
            }
            if (rows != chunk.rows()) {
                throw new IllegalArgumentException("it has " + rows + " rows where its row group has " + chunk.rows());
            }
            return null;
        } catch (UncheckedIOException ofTheStore) {
            throw ofTheStore;
        } catch (IOException | RuntimeException e) {
            throw input.damaged(chunk.place(), e);
        }
    }

    private byte[] body(int length) throws IOException {
        if (length > chunk.meta().getTotal_compressed_size()) {
            throw new IllegalArgumentException("a page is larger than its column");
        }
        body = body.length < length ? new byte[length] : body;
        if (in.readNBytes(body, 0, length) < length) {
            throw new IllegalArgumentException("the file ends inside a page");
        }
        return body;
    }

    /** Reads from a place of its own, so that the columns of a file share one reader. */
    private static final class Stretch extends InputStream {
        private final RangeReader ranges;
        private long position;

        Stretch(RangeReader ranges, long position) {
            this.ranges = ranges;
            this.position = position;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] into, int at, int length) throws IOException {
            int count = ranges.read(ByteBuffer.wrap(into, at, length), position);
            position += Math.max(0, count);
            return count;
        }
    }
}
