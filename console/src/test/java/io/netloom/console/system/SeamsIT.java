package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@link LaterEngine} adds reaches every part of the product, and harms no dataset that was made without it. */
class SeamsIT {
    @TempDir
    Path folder;

    @Test
    void newRoutersATableAndAColumnReachParquetCachesVerifyTheCardAndTheSchema() throws Exception {
        var later = LaterRelease.in(folder, "model=1");
        Path sweep = Files.writeString(
                folder.resolve("seams.yaml"), """
                steps: 20
                routers: [ecmp, %s]
                design: {topology: grid, size: 9, load_level: heavy}
                caches:
                  - {name: deep, kind: table, from: fullest_buffer, objects: {step: [depth]}, keep: [depth, network_telemetry.queued]}
                """.formatted(String.join(", ", LaterEngine.NEW_ROUTERS)));
        var made = new RunFolder(folder.resolve("seams"));

        assertThat(later.netloom("plan", sweep).succeeds().out()).containsPattern("fullest_buffer +1,020");
        assertThat(later.netloom("run", sweep, "--out", made.folder())
                        .succeeds()
                        .out())
                .contains("turn_15");

        String joined =
                "from '@/data/fullest_buffer/*.parquet' join '@/data/network_telemetry/*.parquet' n using (episode_id, router, step)"
                        + " join '@/data/link_telemetry/*.parquet' using (episode_id, router, step)";
        assertThat(count(made, joined + " where depth = list_max(queue_depth) and sent_uv = list_sum(load_uv)"))
                .isEqualTo(3 * 17 * 20);
        assertThat(count(made, joined + " where router = 'turn_15' and delivered > 0 and depth > 0"))
                .isPositive();
        assertThat(
                        count(
                                made,
                                "from '@/mlready/deep/standard/train/keys.parquet' positional join '@/mlready/deep/standard/train/keep.parquet' kept"
                                        + " join '@/data/network_telemetry/*.parquet' n using (episode_id, router, step) where kept.depth = list_max(n.queue_depth)"))
                .isEqualTo(17 * 20);

        later.netloom("verify", made.folder()).succeeds();
        Child strict = LaterRelease.in(folder, "deepest=0").netloom("verify", made.folder());
        assertThat(strict.exitStatus()).isEqualTo(1);
        assertThat(strict.out())
                .containsPattern(
                        "fullest_buffer/part-00000.parquet: episode_id 0, router ecmp, step \\d+: the queue is too deep");

        assertThat(made.folder().resolve("README.md"))
                .content()
                .contains(
                        "turn_15",
                        "config_name: fullest_buffer",
                        "| `depth` | `int16` | the longest queue |",
                        "| `sent_uv` |");
        assertThat(made.json("croissant.json").findValuesAsText("@id"))
                .contains("fullest_buffer/depth", "link_telemetry/sent_uv");
        assertThat(made.json("data/manifest.json")
                        .at("/units/fullest_buffer/depth")
                        .asText())
                .isEqualTo("packets");

        later.netloom("init", folder.resolve("new.yaml")).succeeds();
        JsonNode keys = new RunFolder(folder).json("netloom.schema.json").get("properties");
        assertThat(keys.at("/routers/anyOf").toString()).contains("\"turn_15\"");
        assertThat(keys.at("/routers/default")).hasSize(5);
        assertThat(keys.at("/caches/items").toString()).contains("\"fullest_buffer\"", "\"fullest_buffer.depth\"");

        Map<String, Object> before = made.identities();
        Child today = Child.netloom("verify", made.folder(), "--repair");
        assertThat(today.exitStatus()).isEqualTo(2);
        assertThat(today.err().lines()).singleElement().asString().contains("newer netloom");
        assertThat(made.identities()).isEqualTo(before);
    }

    @Test
    void theReleasesDatasetIsRepairedAndGrownWithTheTablesAndColumnsThatItHas() throws IOException {
        var later = LaterRelease.in(folder, "model=1");
        RunFolder stored = Release.copyDataset(folder.resolve("stored"));
        Map<String, Object> before = stored.identities();

        assertThat(later.netloom("verify", stored.folder(), "--repair")
                        .succeeds()
                        .out())
                .startsWith("No problem. 2 of 2");
        assertThat(stored.identities()).isEqualTo(before);

        later.netloom("run", Release.grownSweep(folder.resolve("sweeps")), "--out", stored.folder())
                .succeeds();
        assertThat(stored.allHashes()).isEqualTo(Release.hashes("grown"));
    }

    @Test
    void aChangedModelReadsTheReleasesDatasetButAddsNothingToIt() throws IOException {
        var later = LaterRelease.in(folder, "model=2");
        RunFolder stored = Release.copyDataset(folder.resolve("stored"));

        later.netloom("verify", stored.folder(), "--repair").succeeds();
        assertThat(later.netloom("cache", stored.folder()).succeeds().out().lines())
                .hasSize(4)
                .allMatch(line -> line.contains("unchanged"));
        Child run = later.netloom("run", Release.grownSweep(folder.resolve("sweeps")), "--out", stored.folder());

        assertThat(run.exitStatus()).isEqualTo(2);
        assertThat(run.err().lines()).singleElement().asString().contains("slotted 1", "slotted 2");
        assertThat(stored.allHashes()).isEqualTo(Release.DATASET.allHashes());
    }

    /** {@code @} stands for the folder. */
    private static int count(RunFolder run, String from) throws SQLException {
        try (var duckDb = DriverManager.getConnection("jdbc:duckdb:");
                var statement = duckDb.createStatement();
                var result = statement.executeQuery(
                        "select count(*) " + from.replace("@", run.folder().toString()))) {
            result.next();
            return result.getInt(1);
        }
    }
}
