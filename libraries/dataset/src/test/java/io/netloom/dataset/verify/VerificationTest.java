package io.netloom.dataset.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.Synthetic;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.model.table.TableNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerificationTest {
    @TempDir
    Path out;

    private Dataset dataset;

    @BeforeEach
    void write() {
        dataset = Synthetic.run(out, Synthetic.sweep(2));
    }

    @Test
    void aFlippedBitIsNamedAndRepairLetsTheNextRunMakeTheShardAgain() throws IOException {
        assertThat(Verification.of(dataset).problems()).isEmpty();
        var whole = Synthetic.files(out);
        Path file = Synthetic.part(dataset, TableNames.FLOW_TELEMETRY, 1);
        byte[] bytes = Files.readAllBytes(file);
        bytes[40] ^= 1;
        Files.write(file, bytes);
        Verification found = Verification.of(dataset);
        assertThat(found.problems())
                .singleElement()
                .asString()
                .isEqualTo(file + ": does not have the SHA-256 hash that its commit gives");
        assertThat(found.repair(dataset)).containsExactly(1);
        assertThat(Verification.of(dataset).problems()).isEmpty();
        assertThat(Synthetic.files(Synthetic.out(Synthetic.run(out, dataset.sweep()))))
                .isEqualTo(whole);
    }

    @Test
    void everyKindOfDamageToTheFolderIsNamed() throws IOException {
        Files.delete(Synthetic.part(dataset, TableNames.EVENTS, 0));
        Files.write(Synthetic.part(dataset, TableNames.EPISODES, 0), new byte[7]);
        Files.writeString(Synthetic.commitFile(dataset, 1), "{}");
        Path stray =
                Files.createFile(Synthetic.folder(dataset, TableNames.EVENTS).resolve("part-00000 copy.parquet"));
        Files.createFile(Synthetic.folder(dataset, TableNames.EVENTS).resolve(".DS_Store"));
        Verification found = Verification.of(dataset);
        assertThat(found.problems())
                .extracting(problem -> Path.of(problem.file()))
                .containsExactly(
                        Synthetic.part(dataset, TableNames.EPISODES, 0),
                        Synthetic.part(dataset, TableNames.EVENTS, 0),
                        Synthetic.commitFile(dataset, 1),
                        stray,
                        out.resolve(DatasetKeys.MANIFEST));
        assertThat(found.repair(dataset)).containsExactly(0, 1);
        assertThat(Verification.of(dataset).problems())
                .extracting(problem -> Path.of(problem.file()))
                .containsExactly(stray);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            network_telemetry; * replace (queued + (step = 2)::int as queued) from $; router ecmp, step 2: packets are not conserved
            network_telemetry; * replace ([1, 0, 0]::smallint[] as queue_depth) from $; queued is 2, but queue_depth adds up to 1
            network_telemetry; * replace (21 as admitted) from $; not admitted
            flow_telemetry; * replace (delivered + 1 as delivered) from $; flow 0: packets are not conserved
            flow_telemetry; * from $ order by step desc; step 0, flow 0: the row is missing or out of order
            link_telemetry; * replace ([9, 0]::smallint[] as load_vu) from $; load_vu is 9 on edge 0, whose capacity is 8
            link_telemetry; * from $ limit 7; has 7 rows, but its commit says 8
            flow_summary; * replace (offered + flow as offered, in_flight + flow as in_flight) from $; flow_summary adds up to 81
            router_summary; * replace (offered + 1 as offered, in_flight + 1 as in_flight) from $; network_telemetry adds up to 80
            episodes; * replace ('train' as split) from $; the plan puts it in validation
            episodes; * replace (size::int as size) from $; size int32
            potential_field; * replace (potential[:2] as potential) from $; potential has 2 values, not 3
            flow_paths; * replace (0 as episode_id) from $; belongs to another shard
            """)
    void wrongRowsAreFoundEvenWhenTheirHashIsRight(String table, String query, String message) throws IOException {
        Forgery.replace(dataset, table, 1, query);
        assertThat(Verification.of(dataset).problems())
                .singleElement()
                .asString()
                .contains(message);
    }
}
