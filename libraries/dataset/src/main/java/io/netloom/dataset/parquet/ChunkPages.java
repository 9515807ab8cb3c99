package io.netloom.dataset.parquet;

import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageWriter;
import org.apache.parquet.column.statistics.SizeStatistics;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.column.statistics.geospatial.GeospatialStatistics;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Util;

/** Holds one column's compressed pages until its row group is written. */
final class ChunkPages implements PageWriter {
    private final ColumnDescriptor column;
    private final PageCompressor compressor;
    private final Bytes dictionary = new Bytes();
    private final Bytes data = new Bytes();
    /** Ordered, unlike the hash set that parquet-java's own page writer puts in a footer. */
    private final Set<org.apache.parquet.format.Encoding> encodings =
            EnumSet.noneOf(org.apache.parquet.format.Encoding.class);

    private Statistics<?> bounds;
    private long values;
    private long uncompressed;

    ChunkPages(ColumnDescriptor column, PageCompressor compressor) {
        this.column = column;
        this.compressor = compressor;
        this.bounds = Statistics.createStats(column.getPrimitiveType());
    }

    /** Writes the chunk, which starts at {@code position} in the file, and begins the next. */
    ColumnChunk drainTo(OutputStream out, long position) throws IOException {
        out.write(dictionary.array, 0, dictionary.size);
        out.write(data.array, 0, data.size);
        ColumnMetaData meta = new ColumnMetaData(
                WrittenSchema.physical(column.getPrimitiveType().getPrimitiveTypeName()),
                List.copyOf(encodings),
                List.of(column.getPath()),
                CompressionCodec.ZSTD,
                values,
                uncompressed,
                (long) dictionary.size + data.size,
                position + dictionary.size);
        if (dictionary.size > 0) {
            meta.setDictionary_page_offset(position);
        }
        meta.setStatistics(WrittenSchema.statistics(bounds));
        bounds = Statistics.createStats(column.getPrimitiveType());
        encodings.clear();
        dictionary.size = 0;
        data.size = 0;
        values = 0;
        uncompressed = 0;
        return new ColumnChunk(0).setMeta_data(meta);
    }

    @Override
    public void writePage(
            BytesInput bytes, int count, int rows, Statistics<?> stats, Encoding repeats, Encoding nulls, Encoding body)
            throws IOException {
        // A column without repetition has no such levels, whatever encoding the caller names for them.
        var levels = used(Encoding.RLE);
        PageHeader header = new PageHeader(PageType.DATA_PAGE, 0, 0);
        append(header.setData_page_header(new DataPageHeader(count, used(body), levels, levels)), bytes, data);
        values += count;
        bounds.mergeStatistics(stats);
    }

    @Override
    public void writePage(
            BytesInput bytes,
            int count,
            int rows,
            Statistics<?> stats,
            SizeStatistics sizes,
            GeospatialStatistics shapes,
            Encoding repeats,
            Encoding nulls,
            Encoding body)
            throws IOException {
        writePage(bytes, count, rows, stats, repeats, nulls, body);
    }

    @Override
    @SuppressWarnings("deprecation")
    public void writePage(
            BytesInput bytes, int count, Statistics<?> stats, Encoding repeats, Encoding nulls, Encoding body)
            throws IOException {
        writePage(bytes, count, 0, stats, repeats, nulls, body);
    }

    @Override
    public void writePageV2(
            int rows,
            int nullCount,
            int count,
            BytesInput repeats,
            BytesInput nulls,
            Encoding encoding,
            BytesInput body,
            Statistics<?> stats) {
        throw new UnsupportedOperationException("only version 1 pages are written");
    }

    @Override
    public void writeDictionaryPage(DictionaryPage page) throws IOException {
        PageHeader header = new PageHeader(PageType.DICTIONARY_PAGE, 0, 0);
        header.setDictionary_page_header(new DictionaryPageHeader(page.getDictionarySize(), used(page.getEncoding())));
        append(header, page.getBytes(), dictionary);
    }

    private org.apache.parquet.format.Encoding used(Encoding encoding) {
        var stored = org.apache.parquet.format.Encoding.valueOf(encoding.name());
        encodings.add(stored);
        return stored;
    }

    private void append(PageHeader header, BytesInput page, Bytes into) throws IOException {
        Bytes compressed = compressor.compress(page);
        int before = into.size;
        header.setUncompressed_page_size(Math.toIntExact(page.size())).setCompressed_page_size(compressed.size);
        Util.writePageHeader(header, into);
        uncompressed += page.size() + into.size - before;
        into.write(compressed.array, 0, compressed.size);
    }

    @Override
    public long getMemSize() {
        return data.size;
    }

    @Override
    public long allocatedSize() {
        return data.array.length;
    }

    @Override
    public String memUsageString(String prefix) {
        return prefix + " " + data.size + " bytes";
    }
}
