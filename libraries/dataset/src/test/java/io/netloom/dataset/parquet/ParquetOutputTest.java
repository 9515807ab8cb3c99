package io.netloom.dataset.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.dataset.DuckDb;
import io.netloom.dataset.store.folder.FileRanges;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParquetOutputTest {
    @TempDir
    Path folder;

    @Test
    void everyTypeIsCopiedWithItsNulls() throws IOException {
        Path source = folder.resolve("source.parquet");
        Path copy = folder.resolve("copy.parquet");
        DuckDb.query("""
                copy (with s as (select nullif(i, 7) i from range(20000) t(i)), v as (select i, i % 3 = 0 b,
                  (i % 100 - 50)::tinyint i8, (-i)::smallint i16, i::int i32, (i % 256)::utinyint u8,
                  (65535 - i)::usmallint u16, (4294967295 - i)::uinteger u32, (18446744073709551615 - i)::ubigint u64,
                  (i / 3)::float f, i / 7 d, 'ü' || i % 300 s from s)
                select *, if(i % 5 = 0, null, [b, null, true][1:i % 4]) lb, [u64, null][1:i % 3] lu,
                  [f, f, null][1:i % 4] lf, [s, null, i || 'a', i || 'b', i || 'c', i || 'd', i || 'e', i || 'f',
                  i || 'g', i || 'h', i || 'i', i || 'j'] ls from v) to $
                """, source);
        try (ParquetInput input = ParquetInput.open(new FileRanges(source));
                ParquetOutput output = new ParquetOutput(Files.newOutputStream(copy), input.columns())) {
            assertThat(input.rowGroups()).isOne();
            List<ColumnValues> columns = new ArrayList<>();
            for (String name : input.names()) {
                columns.add(input.read(0, name));
            }
            for (int row = 0; row < input.rows(); row++) {
                for (int c = 0; c < columns.size(); c++) {
                    output.column(c).addRow(columns.get(c), row);
                }
                output.endRow();
            }
        }
        for (String sql : List.of("describe from $", "from $", "from $ where i8 < 0 and s > 'ü5' and u16 < 60000")) {
            assertThat(DuckDb.query(sql, copy)).isNotEmpty().isEqualTo(DuckDb.query(sql, source));
        }
        assertThat(DuckDb.query("select row_group_num_rows from parquet_metadata($) where column_id = 0", copy))
                .containsExactly("8192", "8192", "3616");
    }

    @Test
    void runsAndNoiseOfEveryWidthComeBackInBothReaders() throws IOException {
        Random random = new Random(2);
        for (int bound : new int[] {1, 2, 4, 16, 256, 257, 5000, 32768}) {
            Path file = folder.resolve(bound + ".parquet");
            List<String> expected = new ArrayList<>();
            try (ParquetOutput output =
                    new ParquetOutput(Files.newOutputStream(file), List.of(Column.listOf("v", ValueType.INT16)))) {
                for (int row = 0; row < 900; row++) {
                    short[] values = new short[random.nextInt(400)];
                    boolean run = random.nextBoolean();
                    for (int i = 0; i < values.length; i++) {
                        values[i] = run && i > 0 ? values[0] : (short) (random.nextInt(bound) - (row == 800 ? 9 : 0));
                    }
                    output.column(0).addList(values);
                    output.endRow();
                    expected.add(Arrays.toString(values));
                }
            }
            assertThat(DuckDb.query("select v::varchar from $", file)).isEqualTo(expected);
            assertThat(PlainRows.of(file, "v").stream()
                            .map(row -> row.toString().replace(".0", "")))
                    .isEqualTo(expected);
        }
    }

    @Test
    void wideRowsMakeShortRowGroups() throws IOException {
        Path file = folder.resolve("wide.parquet");
        try (ParquetOutput output =
                new ParquetOutput(Files.newOutputStream(file), List.of(Column.listOf("v", ValueType.INT16)))) {
            for (int row = 0; row < 400; row++) {
                output.column(0).addList(new short[16_384]);
                output.endRow();
            }
        }
        assertThat(DuckDb.query("select row_group_num_rows from parquet_metadata($)", file))
                .containsExactly("320", "80");
    }

    @Test
    void avroRowsKeepTheirNarrowTypes() throws IOException {
        Path file = folder.resolve("avro.parquet");
        List<Column> columns = List.of(
                new Column("s", ValueType.STRING, false),
                Column.listOf("l", ValueType.INT8),
                new Column("f", ValueType.FLOAT32, false));
        try (RowWiseOutput output = new RowWiseOutput(Files.newOutputStream(file), columns)) {
            for (int row = 0; row < 9000; row++) {
                output.write(new Object[] {"r" + (row % 2), new short[] {-128, 127}, Float.NaN});
            }
        }
        assertThat(DuckDb.query(
                        "select s, l::varchar, typeof(l), isnan(f), count(*) from $ group by all order by s", file))
                .containsExactly("r0|[-128, 127]|TINYINT[]|true|4500", "r1|[-128, 127]|TINYINT[]|true|4500");
        assertThat(PlainRows.of(file, "l")).hasSize(9000).containsOnly(List.of(-128.0, 127.0));
    }

    @Test
    void aValueIsNeverWrapped() throws IOException {
        List<Column> columns = List.of(Column.listOf("role", ValueType.INT8));
        ParquetOutput direct = new ParquetOutput(OutputStream.nullOutputStream(), columns);
        RowWiseOutput avro = new RowWiseOutput(OutputStream.nullOutputStream(), columns);
        assertThatThrownBy(() -> direct.column(0).addList(new short[] {128}))
                .isInstanceOf(DoesNotFit.class)
                .hasMessage("the value 128 does not fit the column role, which is [int8]");
        assertThatThrownBy(() -> avro.write(new Object[] {new short[] {-129}})).isInstanceOf(DoesNotFit.class);
        direct.abandon();
        avro.abandon();
    }
}
