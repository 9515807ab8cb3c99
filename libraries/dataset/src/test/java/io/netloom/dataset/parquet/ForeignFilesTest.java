package io.netloom.dataset.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.dataset.DuckDb;
import io.netloom.dataset.PythonScript;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForeignFilesTest {
    private static final Map<String, IntFunction<Object>> PYARROW = Map.ofEntries(
            column("flag", r -> r % 7 == 0 ? null : (Object) (r % 3 == 0 ? 1.0 : 0.0)),
            column("small", r -> (r % 200) - 100.0),
            column("unsigned", r -> 4294967295.0 - r),
            column("huge", r -> 0x1p64 - (2048.0 * (r + 1))),
            column("long", r -> 0.0 - ((double) r * r * r * r)),
            column("half", r -> ((r % 1000) - 500) / 8.0),
            column("money", r -> (r - 1500) / 100.0),
            column("text", r -> r % 9 == 0 ? null : "é" + (r % 400)),
            column("ragged", ForeignFilesTest::ragged),
            column("large", ForeignFilesTest::ragged),
            column("fixed", r -> List.of((double) r, (double) -r)),
            column("required", r -> list(r % 3, i -> (double) i)),
            column("jets.pt", r -> list(r % 3, i -> r + 0.5)));

    @TempDir
    Path folder;

    private static Map.Entry<String, IntFunction<Object>> column(String name, IntFunction<Object> row) {
        return Map.entry(name, row);
    }

    private static List<Object> list(int size, IntFunction<Object> value) {
        return IntStream.range(0, size).mapToObj(value).toList();
    }

    private static Object ragged(int r) {
        return r % 11 == 0 ? null : list(r % 5, i -> (r + i) % 13 == 0 ? null : (Object) (r + (i / 4.0)));
    }

    @Test
    void readsEveryLayoutOfPyarrow() throws Exception {
        PythonScript.run("write_foreign.py", folder);
        try (Stream<Path> all = Files.list(folder)) {
            List<Path> files =
                    all.filter(f -> f.toString().endsWith(".parquet")).toList();
            assertThat(files).hasSize(20);
            for (Path file : files) {
                for (var column : PYARROW.entrySet()) {
                    assertThat(PlainRows.of(file, column.getKey()))
                            .as("%s of %s", column.getKey(), file)
                            .isEqualTo(list(3000, column.getValue()));
                }
            }
        }
        for (String name : PYARROW.keySet()) {
            assertThat(PlainRows.of(folder.resolve("empty"), name)).isEmpty();
        }
        assertThatThrownBy(() -> PlainRows.of(folder.resolve("zstd-1.0.parquet"), "nested"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("\"nested\" holds lists of lists");

        Path checked = folder.resolve("plain-1.0.parquet");
        byte[] bytes = Files.readAllBytes(checked);
        bytes[80] ^= 1;
        Files.write(checked, bytes);
        assertThatThrownBy(() -> PlainRows.of(checked, "flag")).hasMessageContaining("a page fails its checksum");
    }

    @ParameterizedTest
    @ValueSource(strings = {"compression snappy", "compression gzip, parquet_version v2", "compression uncompressed"})
    void readsWhatDuckDbWrites(String options) throws IOException {
        Path file = duckDbFile(options);
        assertThat(PlainRows.of(file, "id")).isEqualTo(list(5000, r -> (double) r));
        assertThat(PlainRows.of(file, "price")).isEqualTo(list(5000, r -> r * 1.5));
        assertThat(PlainRows.of(file, "text")).isEqualTo(list(5000, r -> r % 2 == 0 ? null : "n" + r));
        assertThat(PlainRows.of(file, "some")).isEqualTo(list(5000, r -> list(r % 4, i -> (double) i)));
        assertThat(PlainRows.of(file, "point.x")).isEqualTo(list(5000, r -> r / 2.0));
    }

    private Path duckDbFile(String options) {
        Path file = folder.resolve("duck.parquet");
        DuckDb.query("""
                copy (select i::usmallint id, i::int * 1.5 price, if(i % 2 = 0, null, 'n' || i) as text,
                range(i % 4) as "some", {x: i / 2} point from range(5000) t(i)) to $ (row_group_size 2048,
                """ + options + ")", file);
        return file;
    }

    @Test
    void twoLevelListsHaveTheirOwnLevels() {
        List<Leaf> leaves = Leaf.of(List.of(
                new SchemaElement("spark").setNum_children(2),
                new SchemaElement("old")
                        .setRepetition_type(FieldRepetitionType.OPTIONAL)
                        .setConverted_type(ConvertedType.LIST)
                        .setNum_children(1),
                new SchemaElement("array")
                        .setRepetition_type(FieldRepetitionType.REPEATED)
                        .setType(Type.INT32),
                new SchemaElement("bare")
                        .setRepetition_type(FieldRepetitionType.REPEATED)
                        .setType(Type.INT32)));
        assertThat(leaves).extracting(Leaf::name).containsExactly("old", "bare");

        // The rows null, [] and [7, 8].
        RowAssembler rows = new RowAssembler(leaves.get(0), 3);
        assertThat(rows.addPage(new int[] {0, 0, 0, 1}, new int[] {0, 1, 2, 2}, 4))
                .isEqualTo(2);
        ColumnValues values = rows.finish(Column.listOf("old", ValueType.INT32), new int[] {7, 8});
        assertThat(IntStream.range(0, 3).mapToObj(r -> values.isNullRow(r) + " " + values.end(r)))
                .containsExactly("true 0", "false 0", "false 2");
    }

    @Test
    void aDamagedFileGivesRowsOrAMessageThatNamesIt() throws IOException {
        Path file = duckDbFile("compression uncompressed");
        byte[] whole = Files.readAllBytes(file);
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 200; i++) {
            byte[] bytes = Arrays.copyOf(whole, i % 10 == 0 ? random.nextInt(whole.length) + 1 : whole.length);
            bytes[bytes.length - 1 - random.nextInt(Math.min(bytes.length, 1500))] ^= (byte) (1 << random.nextInt(8));
            Files.write(file, bytes);
            try {
                PlainRows.of(file, "some");
            } catch (BadInput e) {
                assertThat(e).hasMessageContaining("duck.parquet");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(20);
    }
}
