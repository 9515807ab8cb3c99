package io.netloom.mlready;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.location.FolderLocation;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.mlready.build.BuildListener;
import io.netloom.schemas.control.CacheState;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each script makes or reads a source, computes its cache with NumPy alone, and compares every array. */
class NumpyTest {
    @TempDir
    Path tmp;

    private void run(String script, String action) throws Exception {
        Python.run("src/test/python/" + script, action, tmp.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"trigger.py", "jets.py", "collisions.py", "dialects.py", "kept.py"})
    void otherPeoplesParquetGivesWhatNumpyComputes(String script) throws Exception {
        Python.assumeInstalled("numpy", "pyarrow", "pandas", "duckdb");
        run(script, "make");

        var outcomes =
                ChosenCaches.build(new FolderLocation(tmp), tmp.resolve("caches.yaml"), null, BuildListener.NONE);

        assertThat(outcomes).extracting(outcome -> outcome.state().error()).containsOnly("");
        run(script, "check");
    }

    @Test
    void thePresetsHoldWhatNumpyComputesFromTheDataset() throws Exception {
        Python.assumeInstalled("numpy", "pyarrow");
        // Long enough for a shard's tables to have several row groups.
        var sweep = SimulatedDatasets.SWEEP
                .replace("steps: 40", "steps: 1100")
                .replace("replicates: 8", "replicates: 3")
                .replace("shard: 2", "shard: 5");
        SimulatedDatasets.commitAll(Dataset.claim(
                new FolderStore(tmp),
                SimulatedDatasets.sweep(
                        sweep.replace("stormy: 8", "stormy: 1"),
                        "[flow_delay, queue_forecast, congestion_graph, route_delay, failure_localisation]")));

        assertThat(Caches.update(new FolderStore(tmp)))
                .extracting(CacheState::error)
                .containsOnly("");
        run("presets.py", "check");
    }

    @Test
    void thePresetsDoSoForThePacketEngineAndLeaveOutTheWarmUp() throws Exception {
        Python.assumeInstalled("numpy", "pyarrow");
        var sweep = SimulatedDatasets.SWEEP
                        .replace("steps: 40", "steps: 200")
                        .replace("replicates: 8", "replicates: 3")
                        .replace("stormy: 8}", "stormy: 2}, traffic_profile: {own: {classes: [0.5, 0.5]}}")
                        .replace("load_level: heavy", "load_level: heavy, traffic_profile: own")
                + """
                engine: packet
                warmup_steps: 13
                network: {ports: [{buffer: 30kB}, {scheduler: drr, weights: [3, 1]}]}
                """;
        SimulatedDatasets.commitAll(Dataset.claim(new FolderStore(tmp), SimulatedDatasets.sweep(sweep, """
                [flow_delay, queue_forecast, congestion_graph, route_delay, failure_localisation,
                 {name: queue_loss, kind: table, from: link_summary, objects: {port: [utilisation, queue, episodes.offered_load]}}]
                """)));

        assertThat(Caches.update(new FolderStore(tmp)))
                .extracting(CacheState::error)
                .containsOnly("");
        run("presets.py", "check_packets");
    }
}
