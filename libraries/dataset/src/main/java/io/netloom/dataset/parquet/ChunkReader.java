package io.netloom.dataset.parquet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** Goes through the pages of one column in one row group. */
final class ChunkReader {
    private final Leaf leaf;
    private final CompressionCodec codec;
    private final int levels;
    private final boolean byPage;
    private final ValueDecoder values;
    private final Bytes page = new Bytes();
    private RowAssembler rows;
    private int[] repetitions = new int[0];
    private int[] definitions = new int[0];
    private int done;

    /** If {@code byPage}, use {@link #readAlone}, and no room is taken for the whole chunk. */
    ChunkReader(Leaf leaf, StoredType type, ColumnMetaData meta, int rowCount, boolean byPage) {
        this.byPage = byPage;
        this.leaf = leaf;
        this.codec = meta.getCodec();
        this.levels = Math.toIntExact(meta.getNum_values());
        this.rows = new RowAssembler(leaf, byPage ? 0 : rowCount);
        this.values = new ValueDecoder(leaf.element(), type, byPage ? 0 : levels);
    }

    ColumnValues read(Column column, byte[] chunk) throws IOException {
        ByteArrayInputStream in = new ByteArrayInputStream(chunk);
        while (done < levels) {
            PageHeader header = Util.readPageHeader(in);
            int from = chunk.length - in.available();
            in.skipNBytes(header.getCompressed_page_size());
            readPage(header, chunk, from);
        }
        return rows.finish(column, values.finish(levels));
    }

    /** Whether pages with values are still to come. */
    boolean hasMore() {
        return done < levels;
    }

    /** The values of the next page by themselves, or null if it is a dictionary or an index. */
    @Nullable
    ColumnValues readAlone(Column column, PageHeader header, byte[] body) throws IOException {
        int before = done;
        readPage(header, body, 0);
        return done == before ? null : rows.finish(column, values.finish(done - before));
    }

    private void readPage(PageHeader header, byte[] chunk, int from) throws IOException {
        int length = header.getCompressed_page_size();
        int size = header.getUncompressed_page_size();
        checkCrc(header, chunk, from, length);
        // The decoders read whole words, so there is slack after the page.
        byte[] bytes = page.reserve(Math.addExact(size, 2 * Long.BYTES));
        if (header.isSetData_page_header_v2()) {
            readV2(header.getData_page_header_v2(), chunk, from, length, size);
        } else if (header.isSetData_page_header()) {
            Decompression.expand(codec, chunk, from, length, bytes, 0, size);
            readV1(header.getData_page_header(), size);
        } else if (header.isSetDictionary_page_header()) {
            Decompression.expand(codec, chunk, from, length, bytes, 0, size);
            values.readDictionary(
                    bytes, size, header.getDictionary_page_header().getNum_values());
        }
    }

    /** Takes levels that lie in these two stretches of the page, and returns how many values the page stores. */
    private int addLevels(int from, int middle, int second, int to, int count) {
        if (byPage) {
            values.restart(count);
            if (leaf.lists() > 0 && FullLists.allPresent(page.array, second, leaf.valueLevel(), count)) {
                rows = RowAssembler.full(leaf, FullLists.starts(page.array, from, middle, count), count);
                return count;
            }
        }
        if (definitions.length < count) {
            definitions = new int[count];
            repetitions = new int[count];
        }
        HybridDecoder.decode(page.array, from, middle, width(leaf.lists()), repetitions, count);
        HybridDecoder.decode(page.array, second, to, width(leaf.valueLevel()), definitions, count);
        if (byPage) {
            rows = new RowAssembler(
                    leaf, count - Arrays.stream(repetitions, 0, count).sum());
        }
        return rows.addPage(repetitions, definitions, count);
    }

    private static void checkCrc(PageHeader header, byte[] chunk, int from, int length) {
        if (header.isSetCrc()) {
            CRC32 crc = new CRC32();
            crc.update(chunk, from, length);
            if ((int) crc.getValue() != header.getCrc()) {
                throw new IllegalArgumentException("a page fails its checksum");
            }
        }
    }

    private void readV1(DataPageHeader header, int size) throws IOException {
        int count = start(header.getNum_values());
        int middle = endOfLevels(header.getRepetition_level_encoding(), 0, leaf.lists());
        int body = endOfLevels(header.getDefinition_level_encoding(), middle, leaf.valueLevel());
        int present = addLevels(Integer.BYTES, middle, middle + Integer.BYTES, body, count);
        values.readPage(header.getEncoding(), page.array, body, size, present);
    }

    /** Levels start with their length, unless all can only be 0. */
    private int endOfLevels(Encoding encoding, int at, int highest) {
        if (highest == 0) {
            return at;
        }
        if (encoding != Encoding.RLE) {
            throw new IllegalArgumentException("its levels are in the retired encoding " + encoding);
        }
        return at + Integer.BYTES + (int) Bytes.INT.get(page.array, at);
    }

    /** Here the levels are not compressed, and their lengths are in the header. */
    private void readV2(DataPageHeaderV2 header, byte[] chunk, int from, int length, int size) throws IOException {
        int count = start(header.getNum_values());
        int middle = header.getRepetition_levels_byte_length();
        int body = middle + header.getDefinition_levels_byte_length();
        System.arraycopy(chunk, from, page.array, 0, body);
        CompressionCodec used = header.isIs_compressed() ? codec : CompressionCodec.UNCOMPRESSED;
        Decompression.expand(used, chunk, from + body, length - body, page.array, body, size - body);

        values.readPage(header.getEncoding(), page.array, body, size, addLevels(0, middle, middle, body, count));
    }

    private int start(int count) {
        if (count < 0 || count > levels - done) {
            throw new IllegalArgumentException("a page has more values than its column");
        }
        done += count;
        return count;
    }

    private static int width(int highest) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(highest);
    }
}
