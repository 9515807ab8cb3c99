package io.netloom.mlready;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.BadInput;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhereRangesTest {
    @TempDir
    static Path files;

    /** A file for each x from 1 to 4. Neighbours in the columns of many digits are one double. */
    @BeforeAll
    static void write() throws Exception {
        for (int x = 1; x <= 4; x++) {
            DuckDbFolder.write(
                    files, "day=2024-03-0#/month=0#/site=s#/a.parquet".replace("#", "" + x), """
                    select # x, 900719925474099200# big, 1844674407370955161#::ubigint unsigned,
                        9876543210987654321.0#::decimal(21, 2) exact, [0.1, -0.0::float, 'nan'::float, null][#]::float ratio,
                        date '2024-03-0#' dated, timestamptz '2024-03-01 12:00:0#+00' seen, time '12:0#:00' clock,
                        'n#' as label""".replace("#", "" + x));
        }
    }

    private static FileCache where(String condition) throws Exception {
        return FileCache.table(files, "source: {files: '*/*/*/a.parquet'}, keep: [x], where: {" + condition + "}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x: {min: 2, max: 3}                                                      | 2 3
            x: {above: 1, below: 4}                                                  | 2 3
            x: [{below: 2}, 3, {above: 3.5}]                                         | 1 3 4
            x: {min: 2.00000000000000000001, max: 1e999999999}                       | 3 4
            big: {above: 9007199254740992002}                                        | 3 4
            unsigned: {min: -1, max: 18446744073709551612}                           | 1 2
            exact: {min: 9876543210987654321.02, below: 9876543210987654321.04}      | 2 3
            ratio: {min: 0, max: 0.1}                                                | 1 2
            ratio: {above: 0}                                                        | 1
            dated: {min: '2024-03-02T00:00:00.000000001'}                            | 3 4
            seen: {above: '2024-03-01T13:00:01+01:00', max: '2024-03-01T12:00:03Z'}  | 2 3
            clock: {below: '12:02:00.0000001'}                                       | 1 2
            day: {min: 2024-03-02, below: 2024-03-04}                                | 2 3
            month: {min: 2.5}                                                        | 3 4
            """)
    void aRangeIsComparedExactlyInAnyOrderedType(String condition, String kept) throws Exception {
        assertThat(String.join(" ", where(condition).select("x", "train/keep"))).isEqualTo(kept);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x: {}                                     | a range needs `min`
            x: {mn: 1}                                | Did you mean "min"
            x: {min: 1, above: 0}                     | give `min` or `above`, not both
            x: {min: [1]}                             | found a list
            x: {min: low}                             | "low" is not a number
            x: {min: 2, below: 2}                     | no value is in the range {min: 2, below: 2}
            dated: {min: 2024-03-03, max: 2024-03-02} | no value is in the range
            dated: {min: March}                       | Write it as in 2024-03-01
            label: {min: n2}                          | a range needs numbers or times
            site: {min: 1}                            | the folder "site=s1" holds text
            """)
    void aFaultyRangeIsRefusedWithItsPlace(String condition, String message) {
        assertThatThrownBy(() -> where(condition))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("c.yaml:1", "where", message);
    }

    @Test
    void aDatasetIsCutBySizeStepAndValue(@TempDir Path run) throws Exception {
        var cache = SimulatedDatasets.build(SimulatedDatasets.finished(run, "[]"), """
                {name: c, kind: table, from: network_telemetry, objects: {o: [queued]}, stride: 2,
                 where: {size: {min: 5, below: 16}, step: {min: 9, max: 20}, queued: {above: 30}}}""");

        assertThat(DuckDbFolder.query(cache, "from '@/*/keys.parquet' order by all"))
                .isNotEmpty()
                .isEqualTo(DuckDbFolder.query(run, """
                        select episode_id, router, step from '@/data/network_telemetry/*.parquet'
                        join '@/data/episodes/*.parquet' using (episode_id)
                        where size = 9 and step between 9 and 20 and step % 2 = 0 and queued > 30 order by all"""));
    }
}
