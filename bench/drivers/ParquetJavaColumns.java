import com.github.luben.zstd.Zstd;
import io.netloom.dataset.parquet.Column;
import io.netloom.dataset.parquet.ColumnValues;
import io.netloom.dataset.parquet.ValueType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.apache.parquet.format.converter.ParquetMetadataConverter;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/**
 * A netloom part through parquet-java's {@link ColumnReader}, into the arrays that netloom's reader gives. The pages are
 * cut here, which keeps Hadoop off the class path.
 */
final class ParquetJavaColumns {
    private static final int TAIL = 8;

    static void read(Path file, Consumer<ColumnValues> action) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        int length = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(bytes.length - TAIL);
        ParquetMetadata footer = new ParquetMetadataConverter()
                .readParquetMetadata(
                        new ByteArrayInputStream(bytes, bytes.length - TAIL - length, length),
                        ParquetMetadataConverter.NO_FILTER);
        for (BlockMetaData group : footer.getBlocks()) {
            for (ColumnChunkMetaData chunk : group.getColumns()) {
                ColumnDescriptor column = footer.getFileMetaData()
                        .getSchema()
                        .getColumnDescription(chunk.getPath().toArray());
                ColumnReader reader =
                        new ColumnReaderImpl(column, new ZstdPages(bytes, chunk), new PrimitiveConverter() {}, null);
                action.accept(drain(reader, (int) group.getRowCount(), (int) chunk.getValueCount()));
            }
        }
    }

    /** {@code entries} counts an empty list as one. netloom writes no nulls, so that is all that can be undefined. */
    private static ColumnValues drain(ColumnReader reader, int rows, int entries) {
        ColumnDescriptor column = reader.getDescriptor();
        PrimitiveTypeName type = column.getPrimitiveType().getPrimitiveTypeName();
        int defined = column.getMaxDefinitionLevel();
        int[] offsets = column.getMaxRepetitionLevel() > 0 ? new int[rows + 1] : null;
        Object values =
                switch (type) {
                    case INT32, BOOLEAN -> new int[entries];
                    case INT64 -> new long[entries];
                    case FLOAT -> new float[entries];
                    case DOUBLE -> new double[entries];
                    default -> new Object[entries];
                };
        int size = 0;
        int row = 0;
        for (int entry = 0; entry < entries; entry++) {
            if (offsets != null && reader.getCurrentRepetitionLevel() == 0) {
                offsets[row++] = size;
            }
            if (reader.getCurrentDefinitionLevel() == defined) {
                switch (type) {
                    case INT32 -> ((int[]) values)[size++] = reader.getInteger();
                    case BOOLEAN -> ((int[]) values)[size++] = reader.getBoolean() ? 1 : 0;
                    case INT64 -> ((long[]) values)[size++] = reader.getLong();
                    case FLOAT -> ((float[]) values)[size++] = reader.getFloat();
                    case DOUBLE -> ((double[]) values)[size++] = reader.getDouble();
                    default -> ((Object[]) values)[size++] = reader.getBinary().toStringUsingUTF8();
                }
            }
            reader.consume();
        }
        if (offsets != null) {
            offsets[rows] = size;
        }
        // The type only tells signed from unsigned 64-bit values; the array decides the rest.
        return ColumnValues.of(new Column("", ValueType.INT64, offsets != null), values, offsets, new BitSet());
    }

    /** A chunk's pages, with their checksums checked as netloom does. */
    private static final class ZstdPages implements PageReader {
        private final Queue<DataPage> pages = new ArrayDeque<>();
        private final long entries;
        private DictionaryPage dictionary;

        ZstdPages(byte[] file, ColumnChunkMetaData chunk) throws IOException {
            entries = chunk.getValueCount();
            var in = new ByteArrayInputStream(file, (int) chunk.getStartingPos(), (int) chunk.getTotalSize());
            while (in.available() > 0) {
                PageHeader header = Util.readPageHeader(in);
                byte[] stored = in.readNBytes(header.getCompressed_page_size());
                if (header.isSetCrc()) {
                    CRC32 crc = new CRC32();
                    crc.update(stored);
                    if ((int) crc.getValue() != header.getCrc()) {
                        throw new IOException("a page of " + chunk.getPath() + " fails its checksum");
                    }
                }
                add(header, BytesInput.from(Zstd.decompress(stored, header.getUncompressed_page_size())));
            }
        }

        private void add(PageHeader header, BytesInput body) {
            if (header.isSetDictionary_page_header()) {
                dictionary = new DictionaryPage(
                        body, header.getDictionary_page_header().getNum_values(), Encoding.PLAIN);
                return;
            }
            DataPageHeader data = header.getData_page_header();
            pages.add(new DataPageV1(
                    body,
                    data.getNum_values(),
                    header.getUncompressed_page_size(),
                    null,
                    Encoding.valueOf(data.getRepetition_level_encoding().name()),
                    Encoding.valueOf(data.getDefinition_level_encoding().name()),
                    Encoding.valueOf(data.getEncoding().name())));
        }

        @Override
        public DictionaryPage readDictionaryPage() {
            return dictionary;
        }

        @Override
        public long getTotalValueCount() {
            return entries;
        }

        @Override
        public DataPage readPage() {
            return pages.poll();
        }
    }
}
