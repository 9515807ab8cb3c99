package io.netloom.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.dataset.store.DatasetJson;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.dataset.verify.Verification;
import io.netloom.model.table.TableNames;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Datasets of other releases, whose claims list other tables, columns or models than today's engine has. */
class MadeWithTest {
    @TempDir
    Path out;

    /** Claims the folder, and rewrites the claim in format 2 before anything is committed. */
    private Dataset claimAs(int modelVersion, Consumer<ObjectNode> changeTables) throws IOException {
        Dataset today = Dataset.claim(new FolderStore(out), Synthetic.sweep(2));
        Path file = out.resolve(DatasetKeys.CLAIM);
        var claim = (ObjectNode) DatasetJson.parse(Files.readAllBytes(file));
        ObjectNode tables = claim.put("dataset_version", "2")
                .put("engine", "slotted")
                .put("engine_version", modelVersion)
                .putObject("tables");
        for (TableSpec table : today.tables()) {
            ObjectNode columns = tables.putObject(table.id());
            table.columns().forEach(column -> columns.put(column.name(), column.typeName()));
        }
        changeTables.accept(tables);
        Files.writeString(file, DatasetJson.text(claim));
        return Dataset.open(new FolderStore(out));
    }

    private static void commitAll(Dataset dataset) {
        IntStream.range(0, dataset.sweep().plan().shards())
                .forEach(shard -> Synthetic.commit(dataset, shard, step -> {}));
    }

    @Test
    void oneWithFewerTablesAndColumnsVerifiesResumesAndGrowsAsItWasMade() throws IOException {
        Dataset dataset = claimAs(1, tables -> {
            tables.remove(TableNames.FLOW_TELEMETRY);
            tables.withObjectProperty(TableNames.NETWORK_TELEMETRY).remove("queue_depth");
        });
        commitAll(dataset);
        var made = Synthetic.files(out);

        Verification found = Verification.of(dataset);
        assertThat(found.problems()).isEmpty();
        assertThat(found.repair(dataset)).isEmpty();
        assertThat(Dataset.claim(new FolderStore(out), Synthetic.sweep(2)).recover())
                .containsExactly(0, 1);
        made.remove(DatasetKeys.CLAIM);
        assertThat(Synthetic.files(out)).containsAllEntriesOf(made);

        Dataset grown = Synthetic.run(out, Synthetic.sweep(4));
        assertThat(Verification.of(grown).sound()).hasSize(3);
        assertThat(Synthetic.folder(grown, TableNames.FLOW_TELEMETRY)).isEmptyDirectory();
        assertThat(DuckDb.query("select name from parquet_schema($)", out.resolve("data/network_telemetry/*")))
                .contains("node_dropped")
                .doesNotContain("queue_depth");
        assertThat(out.resolve("README.md")).content().doesNotContain("`queue_depth`", "### `flow_telemetry`");
        assertThat(grown.manifestJson().at("/units/episodes/latency").asText()).isEqualTo("steps");
    }

    @Test
    void oneOfAnEarlierModelIsReadButNeverGetsThisModelsRows() throws IOException {
        commitAll(claimAs(0, tables -> {}));
        var made = Synthetic.files(out);

        assertThat(Verification.of(Dataset.open(new FolderStore(out))).sound()).hasSize(2);
        assertThat(out.resolve(DatasetKeys.commit(1))).content().contains("\"engine_version\": 0");
        assertThatThrownBy(() -> Dataset.claim(new FolderStore(out), Synthetic.sweep(4)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("was made by the model slotted 0, and this run would add rows of slotted 1");
        assertThat(Synthetic.files(out)).isEqualTo(made);
    }

    @Test
    void aShardThatAnotherModelMadeDoesNotCount() throws IOException {
        Dataset dataset = claimAs(1, tables -> {});
        commitAll(dataset);
        Path commit = out.resolve(DatasetKeys.commit(1));
        Files.writeString(commit, Files.readString(commit).replace("\"engine_version\": 1", "\"engine_version\": 22"));

        assertThat(dataset.unusableCommits()).containsExactly(1);
    }

    @Test
    void oneOfALaterModelIsRefusedByName() {
        assertThatThrownBy(() -> claimAs(2, tables -> {}))
                .hasMessage(
                        out + ": it needs the model slotted 2, and this netloom has slotted 1. Use a newer netloom");
    }

    @ParameterizedTest
    @CsvSource({
        "transfers, bytes, int32, table transfers",
        "events, cause, string, column events.cause string",
        "events, node, int32, column events.node int32"
    })
    void oneWithMoreThanThisReleaseKnowsIsRefusedByName(String table, String column, String type, String named) {
        assertThatThrownBy(() ->
                        claimAs(1, tables -> tables.withObjectProperty(table).put(column, type)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("has the " + named + ", which this netloom does not know");
    }
}
