package io.netloom.mlready;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What no current writer makes, laid out byte by byte: a two-level list whose rows are cut across pages. */
class OldWritersTest {
    /** The rows [1, 2, 3, 4, 5], [], null, [6, 7] as repetition level, definition level and value. */
    private static final List<int[]> LEVELS = Stream.of("021", "122", "123", "124", "125", "010", "000", "026", "127")
            .map(digits -> digits.chars().map(digit -> digit - '0').toArray())
            .toList();

    @TempDir
    Path tmp;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 8, 9})
    void aListIsWholeWhereverItsPagesEnd(int levelsInPage) throws Exception {
        Files.write(tmp.resolve("old.parquet"), file(levelsInPage));

        var cache = SimulatedDatasets.build(
                tmp, "{name: c, kind: table, source: {files: old.parquet}, normaliser: none, objects: {o: [x]}}");

        assertThat(DuckDbFolder.query(cache, "select x::int[] from '@/train/o.parquet'"))
                .containsExactly("[1, 2, 3, 4, 5]", "[]", "[]", "[6, 7]");
    }

    private static byte[] file(int levelsInPage) throws IOException {
        var out = new ByteArrayOutputStream();
        out.writeBytes("PAR1".getBytes(US_ASCII));
        for (int from = 0; from < LEVELS.size(); from += levelsInPage) {
            writePage(LEVELS.subList(from, Math.min(LEVELS.size(), from + levelsInPage)), out);
        }
        int size = out.size() - 4;
        var column = new ColumnMetaData(
                Type.INT32,
                List.of(Encoding.PLAIN),
                List.of("x", "array"),
                CompressionCodec.UNCOMPRESSED,
                LEVELS.size(),
                size,
                size,
                4);
        var schema = List.of(
                new SchemaElement("root").setNum_children(1),
                new SchemaElement("x")
                        .setNum_children(1)
                        .setRepetition_type(FieldRepetitionType.OPTIONAL)
                        .setConverted_type(ConvertedType.LIST),
                new SchemaElement("array").setType(Type.INT32).setRepetition_type(FieldRepetitionType.REPEATED));
        var group = new RowGroup(List.of(new ColumnChunk(4).setMeta_data(column)), size, 4);
        Util.writeFileMetaData(new FileMetaData(1, schema, 4, List.of(group)), out);
        out.writeBytes(ByteBuffer.allocate(4)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(out.size() - size - 4)
                .array());
        out.writeBytes("PAR1".getBytes(US_ASCII));
        return out.toByteArray();
    }

    private static void writePage(List<int[]> levels, ByteArrayOutputStream out) throws IOException {
        var page = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);
        for (int kind : new int[] {0, 1}) {
            page.putInt(2 * levels.size());
            // Each level is a run of one.
            levels.forEach(level -> page.put((byte) 2).put((byte) level[kind]));
        }
        levels.stream().filter(level -> level[1] == 2).forEach(level -> page.putInt(level[2]));
        var header = new PageHeader(PageType.DATA_PAGE, page.position(), page.position());
        Util.writePageHeader(
                header.setData_page_header(
                        new DataPageHeader(levels.size(), Encoding.PLAIN, Encoding.RLE, Encoding.RLE)),
                out);
        out.write(page.array(), 0, page.position());
    }
}
