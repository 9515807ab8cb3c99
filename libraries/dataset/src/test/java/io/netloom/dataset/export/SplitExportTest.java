package io.netloom.dataset.export;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.PythonScript;
import io.netloom.dataset.store.DatasetJson;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.sweep.SweepFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SplitExportTest {
    /** Shards mix splits, only some episodes have events, and no holdout can keep its name but the last. */
    private static final String SWEEP = """
            steps: 30
            replicates: 4
            episodes_per_shard: 3
            routers: [ecmp, potential]
            design: {topology: grid, size: [4, 6, 9, 12], dynamics_level: [static, stormy]}
            levels: {dynamics_level: {stormy: 40}}
            holdout: {all: {size: 6, dynamics_level: static}, big-ones: {size: 12}, all_: {size: 9}}
            """;

    @Test
    void huggingFaceLoadsEachSplitWithTheRowsOfItsEpisodes(@TempDir Path folder) throws Exception {
        var dataset = Dataset.claim(new FolderStore(folder.resolve("run")), SweepFile.parse(SWEEP, "s.yaml"));
        var plan = dataset.sweep().plan();
        for (int shard = 0; shard < plan.shards(); shard++) {
            try (var writer = dataset.newShard(shard, step -> {})) {
                for (int i = 0; i < plan.episodeCount(shard); i++) {
                    dataset.sweep().engine().simulate("test", plan.episode(plan.firstEpisode(shard) + i), writer);
                }
                writer.commit();
            }
        }
        var out = folder.resolve("export");
        var tables = dataset.tables().stream()
                .filter(table -> table.id().matches("events|flow_summary|network_telemetry"))
                .toList();
        ExportTarget target = path -> {
            Files.createDirectories(out.resolve(path).getParent());
            return Files.newOutputStream(out.resolve(path));
        };

        var rows = new SplitExport(dataset).write(tables, target, 8000, () -> {});

        assertThat(rows.get("flow_summary"))
                .containsOnlyKeys("train", "validation", "test", "all__", "big_ones", "all_");
        assertThat(rows.get("events")).doesNotContainKey("all__");
        assertThat(out.resolve("data/flow_summary/big_ones/part-00001.parquet")).exists();
        var loaded = PythonScript.run("load_export.py", folder).lines().reduce("", (earlier, last) -> last);
        assertThat(loaded.replace(" ", "")).isEqualTo(DatasetJson.MAPPER.writeValueAsString(rows));
    }
}
