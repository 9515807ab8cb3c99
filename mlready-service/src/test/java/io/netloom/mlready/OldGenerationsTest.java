package io.netloom.mlready;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.location.FolderLocation;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.mlready.build.BuildListener;
import io.netloom.mlready.store.OldGeneration;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OldGenerationsTest {
    private static final String CACHES = """
            [flow_delay, queue_forecast, congestion_graph,
             {name: by_data, kind: tensor, from: network_telemetry, objects: {o: [queue_depth]}, where: {episode_id: {max: 1}}},
             {name: by_plan, kind: tensor, from: network_telemetry, objects: {o: [queue_depth, degree, buffer]}, where: {split: train}}]""";

    @TempDir
    Path out;

    /** Each episode is a shard. {@code early} are the shards in each early generation of {@code by_plan}. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            30                  | 2  | []
            30                  | 5  | []
            30                  | 7  | []
            30                  | 13 | [1, 2]
            64, 6, 8, 10, 12, 4 | 2  | []
            """)
    void aRunLeavesAtMostAFifthInOldGenerationsAndRobsNoReader(String sizes, int replicates, String early)
            throws IOException {
        var sweep = SimulatedDatasets.sweep("""
                steps: 300
                episodes_per_shard: 1
                routers: [ecmp]
                design: {topology: waxman, size: [%s]}
                replicates: %d
                """.formatted(sizes, replicates), CACHES);
        var dataset = Dataset.claim(new FolderStore(out), sweep);
        var covered = new TreeSet<Integer>();
        Map<String, Path> read = new HashMap<>();
        Map<String, SortedMap<String, String>> content = new HashMap<>();
        for (int shard = 0; shard < sweep.plan().shards(); shard++) {
            SimulatedDatasets.commit(dataset, shard);
            for (var state : Caches.update(new FolderStore(out))) {
                assertThat(state.error()).isEmpty();
                if (state.rows() > 0 && !state.complete()) {
                    if (state.name().equals("by_plan")) {
                        covered.add(state.shards());
                    }
                    read.put(state.name(), link(state.name()).toRealPath());
                    content.put(state.name(), Trees.hashes(link(state.name())));
                }
            }
        }

        assertThat(covered).hasToString(early);
        for (var state : Caches.list(new FolderStore(out))) {
            long finished = Trees.bytes(link(state.name()));
            long old = Trees.bytes(out.resolve("mlready/" + state.name())) - finished;
            assertThat(old).as(state.name()).isLessThanOrEqualTo(finished / 5);
        }
        for (var reader : read.entrySet()) {
            assertThat(Trees.hashes(reader.getValue())).isEqualTo(content.get(reader.getKey()));
        }
    }

    private Path link(String cache) {
        return out.resolve("mlready/" + cache + "/standard");
    }

    @Test
    void pruningLeavesWhatIsLinkedAndWhatIsNotNetloomsAndBuildsNothing() throws Exception {
        DuckDbFolder.write(out, "a.parquet", "select unnest([1.0, 2.0, 4.0])::double x");
        var source = "source: {files: '*.parquet'}";
        var old = FileCache.table(out, source).path().toRealPath();
        long oldBytes = Trees.bytes(old);
        var current = Trees.hashes(FileCache.table(out, source + ", fill: 0").path());
        var other = FileCache.table(out, source + ", normaliser: minmax").path();
        var mine = Files.createDirectory(old.resolveSibling("my notes"));

        assertThat(ChosenCaches.prune(new FolderLocation(out.toRealPath()), null))
                .containsExactly(new OldGeneration("c", old.toString(), oldBytes));

        assertThat(old).doesNotExist();
        assertThat(mine).exists();
        assertThat(other).isDirectory();
        assertThat(Trees.hashes(link("c"))).isEqualTo(current);
        assertThat(out.resolve("mlready/.work")).doesNotExist();
        assertThat(ChosenCaches.prune(new FolderLocation(out), null)).isEmpty();
        assertThat(ChosenCaches.build(new FolderLocation(out), out.resolve("c.yaml"), null, BuildListener.NONE))
                .noneMatch(outcome -> outcome.published());
    }
}
