package io.netloom.dataset.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.ShardWriter;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.dataset.table.BadTelemetry;
import io.netloom.schemas.telemetry.DemandRates;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeriesVerificationTest {

    private Dataset dataset;

    @BeforeEach
    void claim(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("net.csv"), "A,B\n");
        Files.writeString(folder.resolve("tm.csv"), "time,A>B\n1,1\n2,2\n3,3\n");
        Sweep sweep = SweepFile.read(Files.writeString(folder.resolve("s.yaml"), """
            {steps: 30, warmup_steps: 12, replicates: 1, routers: spray, splits: {train: 1}, design: {topology: net},
             levels: {topology: {net: {file: net.csv, demands: tm.csv, steps_per_matrix: 10}}}}
            """));
        dataset = Dataset.claim(new FolderStore(folder.resolve("out")), sweep);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        demands; * replace (matrix + 1 as matrix) from $; step 0, flow 0: matrix is 1, but the plan has 0
        demands; * replace (step // 10 as step) from $; step 10, flow 0: the row is missing or out of order
        router_summary; * replace (offered + 1 as offered, delivered + 1 as delivered) from $; network_telemetry adds up to
        """)
    void wrongRowsAreFoundEvenWhenTheirHashIsRight(String table, String query, String message) throws IOException {
        write(event -> true);
        assertThat(Verification.of(dataset).problems()).isEmpty();

        Forgery.replace(dataset, table, 0, query);

        assertThat(Verification.of(dataset).problems())
                .singleElement()
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void anEpisodeThatLacksAMatrixIsNotWritten(int lost) {
        assertThatThrownBy(() -> write(event -> !(event instanceof DemandRates rates && rates.matrix() == lost)))
                .isInstanceOf(BadTelemetry.class)
                .hasMessageContaining("expected the rates of its matrix " + lost);
    }

    private void write(Predicate<Telemetry> arrives) {
        try (ShardWriter writer = dataset.newShard(0, step -> {})) {
            dataset.sweep().engine().simulate("test", dataset.sweep().plan().episode(0), event -> {
                if (arrives.test(event)) {
                    writer.accept(event);
                }
            });
            writer.commit();
        }
    }
}
