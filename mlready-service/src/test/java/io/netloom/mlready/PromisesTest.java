package io.netloom.mlready;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.location.FolderLocation;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.mlready.build.BuildListener;
import io.netloom.mlready.scratch.Folders;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.control.CacheState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The five promises, each for every kind. */
class PromisesTest {
    private static final Map<String, String> DEFINITIONS = Map.of(
            "table", """
            {name: c, kind: table, from: network_telemetry, normaliser: robust, keep: [mean_delay],
             objects: {switch: [queue_depth, degree], total: [queued]}}""",
            "tensor", """
            {name: c, kind: tensor, from: network_telemetry, normaliser: robust, target: queue_depth,
             objects: {switch: [queue_depth, queued]}, window: {history: 3, horizon: 2}}""",
            "graph", """
            {name: c, kind: graph, from: network_telemetry, normaliser: robust, target: queue_depth, ahead: 2, shuffle: 1,
             nodes: {switch: [queue_depth]}, edges: {connect: topology, features: [load]}, globals: [queued]}""");

    @TempDir
    static Path shared;

    @TempDir
    Path tmp;

    @BeforeAll
    static void simulate() {
        SimulatedDatasets.finished(shared.resolve("run"), "[]");
    }

    static Stream<String> kinds() {
        return DEFINITIONS.keySet().stream().sorted();
    }

    private Path finished(String name, String kind) {
        var out = Trees.copy(shared.resolve("run"), tmp.resolve(name));
        SimulatedDatasets.claim(out, DEFINITIONS.get(kind));
        return out;
    }

    private static Path link(Path out) {
        return out.resolve("mlready/c/robust");
    }

    private static SortedMap<String, String> build(Path out) throws IOException {
        assertThat(ChosenCaches.build(new FolderLocation(out), null, null, BuildListener.NONE)
                        .get(0)
                        .state()
                        .error())
                .isEmpty();
        return Trees.hashes(link(out));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void extremeValuesOutsideTrainChangeNoParameterAndNoTrainByte(String kind) throws Exception {
        var out = finished("run", kind);
        var before = build(out);
        for (int shard = 0; shard < 8; shard++) {
            var part = "part-0000" + shard + ".parquet";
            DuckDbFolder.write(out, "changed.parquet", """
                    select t.* exclude (file_row_number) replace (
                        if(split = 'train', queued, 2000000000) as queued,
                        if(split = 'train', queue_depth, list_transform(queue_depth, x -> -32000))::smallint[] as queue_depth)
                    from read_parquet('@/data/network_telemetry/PART', file_row_number = true) t
                    join '@/data/episodes/PART' using (episode_id) order by t.file_row_number""".replace("PART", part));
            Files.move(
                    out.resolve("changed.parquet"),
                    out.resolve("data/network_telemetry/" + part),
                    StandardCopyOption.REPLACE_EXISTING);
        }

        var after = build(out);

        var changed = before.keySet().stream()
                .filter(file -> !before.get(file).equals(after.get(file)))
                .toList();
        assertThat(after.keySet()).isEqualTo(before.keySet()).anyMatch(file -> file.contains("train"));
        assertThat(changed)
                .noneMatch(file -> file.contains("train") || file.contains("norm_params"))
                .anyMatch(file -> file.contains("validation"))
                .anyMatch(file -> file.contains("test"))
                .anyMatch(file -> file.contains("larger"));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void shuffledAndRepeatedNoticesGiveTheBytesOfTheCommand(String kind) throws IOException {
        var expected = build(finished("command", kind));
        // The first starts with validation and test shards, which cannot make a generation.
        for (var order : List.of(List.of(1, 2, 7, 0, 5, 3, 6, 4), List.of(7, 6, 5, 4, 3, 2, 1, 0))) {
            var out = tmp.resolve("from " + order.get(0));
            var dataset = SimulatedDatasets.claim(out, DEFINITIONS.get(kind));
            for (int shard : order) {
                SimulatedDatasets.commit(dataset, shard);
                var states = Caches.update(new FolderStore(out));
                assertThat(states.get(0).error()).isEmpty();
                assertThat(Caches.update(new FolderStore(out))).isEqualTo(states);
            }
            assertThat(Trees.hashes(link(out))).isEqualTo(expected);
        }
    }

    /** A copy of the folder at some moment is what a kill at that moment leaves. */
    @ParameterizedTest
    @MethodSource("kinds")
    void aKillAfterAnyWriteLeavesAWholeGenerationAndChangesNoFinalByte(String kind) throws IOException {
        var out = tmp.resolve("run");
        var dataset = Dataset.claim(
                new FolderStore(out),
                SimulatedDatasets.sweep(
                        SimulatedDatasets.SWEEP.replace("replicates: 8", "replicates: 3"), DEFINITIONS.get(kind)));
        var leftovers = new ArrayList<Path>();
        var generations = new ArrayList<SortedMap<String, String>>();
        var killer = new BuildListener() {
            @Override
            public void wrote(String cache, int done, int splits) {
                changed();
            }

            @Override
            public void changed() {
                leftovers.add(Trees.copy(out.resolve("mlready"), tmp.resolve("killed" + leftovers.size())));
            }
        };
        for (int shard = 0; shard < 3; shard++) {
            SimulatedDatasets.commit(dataset, shard);
            ChosenCaches.build(new FolderLocation(out), null, null, killer);
            generations.add(Trees.hashes(link(out)));
        }

        assertThat(leftovers).hasSizeGreaterThan(15);
        for (var leftover : leftovers) {
            Folders.delete(out.resolve("mlready"));
            Files.move(leftover, out.resolve("mlready"));
            if (Files.isSymbolicLink(link(out))) {
                assertThat(generations).contains(Trees.hashes(link(out)));
            }
            assertThat(Caches.update(new FolderStore(out)).get(0).complete()).isTrue();
            assertThat(Trees.hashes(link(out))).isEqualTo(generations.get(2));
            assertThat(out.resolve("mlready/.work")).doesNotExist();
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void theLinkIsRelativeAndTheGenerationBeforeStaysForItsReaders(String kind) throws IOException {
        var out = finished("run", kind);
        var generations = new ArrayList<Path>();
        var contents = new ArrayList<SortedMap<String, String>>();
        for (int fill = 0; fill < 3; fill++) {
            SimulatedDatasets.claim(out, DEFINITIONS.get(kind).replace("name: c", "name: c, fill: " + fill));
            contents.add(build(out));
            generations.add(link(out).toRealPath());
        }

        assertThat(Files.readSymbolicLink(link(out))).isRelative();
        assertThat(generations.get(0)).doesNotExist();
        assertThat(Trees.hashes(generations.get(1))).isEqualTo(contents.get(1)).isNotEqualTo(contents.get(2));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aSourceRewrittenUnderTheSameNameSizeAndTimeRebuildsAndNoChangeDoesNothing(String kind) throws Exception {
        var definition = "{name: c, kind: " + kind + ", source: {files: '*.parquet'}, "
                + (kind.equals("graph") ? "nodes" : "objects") + ": {o: [x]}}";
        var file = tmp.resolve("a.parquet");
        DuckDbFolder.write(tmp, "a.parquet", "select unnest([1.0, 2.0, 4.0])::double x");
        var link = SimulatedDatasets.build(tmp, definition);
        var first = Trees.hashes(link);
        var stamp = Files.getLastModifiedTime(tmp.resolve("mlready"));
        var time = Files.getLastModifiedTime(file);
        long size = Files.size(file);

        var again = ChosenCaches.build(new FolderLocation(tmp), tmp.resolve("caches.yaml"), null, BuildListener.NONE)
                .get(0);
        assertThat(again.published()).isFalse();
        assertThat(Files.getLastModifiedTime(tmp.resolve("mlready"))).isEqualTo(stamp);

        DuckDbFolder.write(tmp, "b.new", "select unnest([1.0, 3.0, 4.0])::double x");
        Files.setLastModifiedTime(Files.write(file, Files.readAllBytes(tmp.resolve("b.new"))), time);
        assertThat(file).hasSize(size);
        assertThat(Trees.hashes(SimulatedDatasets.build(tmp, definition)))
                .doesNotContainEntry("norm_params.json", first.get("norm_params.json"));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void eachShardIsDecodedOnce(String kind) throws IOException {
        var out = tmp.resolve("run");
        var dataset = SimulatedDatasets.claim(out, DEFINITIONS.get(kind));
        for (int shard = 0; shard < 8; shard++) {
            SimulatedDatasets.commit(dataset, shard);
            var state = Caches.update(new FolderStore(out)).get(0);
            // Decoding it again would fail.
            Files.delete(out.resolve(DatasetKeys.part(TableNames.NETWORK_TELEMETRY, shard)));
            assertThat(state.error()).isEmpty();
            assertThat(state.complete()).isEqualTo(shard == 7);
        }
    }

    @Test
    void aSweepThatGrowsIsIncompleteAgainAndEndsAsIfItHadStartedSo() throws IOException {
        var out = tmp.resolve("grown");
        var threeInShard = SimulatedDatasets.SWEEP.replace("episodes_per_shard: 2", "episodes_per_shard: 3");
        var definition = DEFINITIONS.get("table");
        SimulatedDatasets.commitAll(Dataset.claim(
                new FolderStore(out),
                SimulatedDatasets.sweep(threeInShard.replace("replicates: 8", "replicates: 2"), definition)));
        assertThat(Caches.update(new FolderStore(out)).get(0).complete()).isTrue();

        var grown = Dataset.claim(new FolderStore(out), SimulatedDatasets.sweep(threeInShard, definition));
        grown.recover();
        assertThat(Caches.update(new FolderStore(out)).get(0))
                .returns(false, CacheState::complete)
                .returns(1, CacheState::shards);
        SimulatedDatasets.commitAll(grown);
        Caches.update(new FolderStore(out));

        SimulatedDatasets.commitAll(Dataset.claim(
                new FolderStore(tmp.resolve("whole")), SimulatedDatasets.sweep(threeInShard, definition)));
        assertThat(Trees.hashes(link(out))).isEqualTo(build(tmp.resolve("whole")));
    }

    @Test
    void aGenerationThatLostAFileIsBuiltAgain() throws IOException {
        var out = finished("run", "table");
        var whole = build(out);
        Files.delete(link(out).resolve("test/keys.parquet"));

        assertThat(build(out)).isEqualTo(whole);
    }

    @Test
    void aShardThatDiffersFromItsCommitIsAnErrorInTheService() throws IOException {
        var out = finished("run", "table");
        Dataset.open(FolderStore.existing(out));
        Files.copy(
                out.resolve(DatasetKeys.part(TableNames.EPISODES, 0)),
                out.resolve(DatasetKeys.part(TableNames.EPISODES, 1)),
                StandardCopyOption.REPLACE_EXISTING);

        assertThat(Caches.update(new FolderStore(out)).get(0).error()).contains("shard 1", "verify --repair");
    }

    @Test
    void aCacheOfALaterReleaseIsRefusedAndLeftAlone() throws IOException {
        var out = finished("run", "table");
        build(out);
        var file = Files.writeString(link(out).resolve("cache.json"), "{\"cache_version\": 2}");

        assertThat(Caches.update(new FolderStore(out)).get(0).error()).contains("cache_version 2", "newer netloom");
        assertThat(file).hasContent("{\"cache_version\": 2}");
    }

    @Test
    void filesHaveThePermissionsOfAnyOtherNewFile() throws IOException {
        var out = finished("run", "graph");
        build(out);
        var ofFile = Files.getPosixFilePermissions(Files.createFile(tmp.resolve("file")));
        var ofFolder = Files.getPosixFilePermissions(Files.createDirectory(tmp.resolve("folder")));

        try (var paths = Files.walk(out.resolve("mlready"))) {
            for (var path : paths.toList()) {
                assertThat(Files.getPosixFilePermissions(path)).isEqualTo(Files.isDirectory(path) ? ofFolder : ofFile);
            }
        }
    }
}
