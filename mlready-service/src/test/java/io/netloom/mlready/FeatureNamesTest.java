package io.netloom.mlready;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.mlready.store.CacheJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeatureNamesTest {
    @TempDir
    static Path run;

    @TempDir
    Path tmp;

    @BeforeAll
    static void simulate() {
        SimulatedDatasets.finished(run, "[]");
    }

    private static JsonNode arrays(Path cache) throws IOException {
        return CacheJson.parse(Files.readAllBytes(cache.resolve("features.json")))
                .get("arrays");
    }

    private static String bare(JsonNode json) {
        return json.toString().replace("\"", "");
    }

    @Test
    void aTableNamesEachSelectionAndLeavesOutWhatTrainLacks() throws Exception {
        var cache = SimulatedDatasets.build(run, """
                {name: t, kind: table, from: flow_summary, objects: {flow: [min_hops, {onehot: router}], gone: [nothing]},
                 optional: [gone], flags: {lean: {flow: [min_hops]}}}""");

        assertThat(bare(arrays(cache)))
                .isEqualTo("{flow:{features:[min_hops,router_ecmp,router_potential],objects:[flow]},"
                        + "lean/flow:{features:[min_hops],objects:[flow]}}");
    }

    @Test
    void aTensorNamesEachClass() throws Exception {
        DuckDbFolder.write(tmp, "a.parquet", "select [1.0, 2.0] pt, 1 as kind");

        var cache = FileCache.of(
                tmp, "kind: tensor, source: {files: '*.parquet'}, objects: {jet: [pt]}, target: kind, classes: 2");

        assertThat(bare(arrays(cache.path())))
                .isEqualTo("{x:{features:[pt],objects:[jet]},y:{features:[kind_0,kind_1],objects:[]}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            from: network_telemetry, target: queued                                   | queued | graph
            from: network_telemetry, target: queue_depth                              | queue_depth | node
            from: network_telemetry, target: [load, capacity_now], ahead: 2           | load,capacity_now | edge
            from: router_summary, flows: [mean_rate], target: flow_summary.loss_ratio | loss_ratio | flow
            """)
    void aGraphSaysWhatItsTargetIsByAndGetsLostNamesBackInPlace(String keys, String names, String by) throws Exception {
        var definition = "{name: g, kind: graph, edges: {connect: topology}, " + keys + "}";
        var cache = SimulatedDatasets.build(run, definition).toRealPath();
        assertThat(bare(arrays(cache).get("y"))).isEqualTo("{features:[" + names + "],objects:[],by:" + by + "}");
        var whole = Trees.hashes(cache);

        Files.delete(cache.resolve("features.json"));

        assertThat(SimulatedDatasets.build(run, definition).toRealPath()).isEqualTo(cache);
        assertThat(Trees.hashes(cache)).isEqualTo(whole);
    }
}
