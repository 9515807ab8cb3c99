package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.mlready.Caches;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A sweep with every kind of the user's own input, through {@code netloom run}. */
class ExperimentIT {
    private static final String SWEEP = """
        name: own
        steps: 120
        warmup_steps: 20
        replicates: 4
        episodes_per_shard: 2
        routers: [spray, tuned, tunnels, varied]
        design: {topology: net, load_level: heavy, dynamics_level: [static, cut]}
        paired: dynamics_level
        network: {calibrate: none}
        levels:
          topology: {net: {file: links.csv, demands: days.csv, steps_per_matrix: 40}}
          router: {tuned: {weights: weights.csv}, tunnels: {paths: tunnels.csv}, varied: {weights: random}}
          dynamics_level: {cut: {events: [{kind: link_failure, link: [Oslo, Berlin], start: [30, 60], lasts: 40}]}}
        caches: [flow_delay, queue_forecast, {name: matrices, kind: table, from: demands, objects: {flow: [rate]}}]
        """;

    private static final List<String> FILES = List.of("links.csv", "days.csv", "weights.csv", "tunnels.csv");

    @TempDir
    Path folder;

    @Test
    void aKilledRunResumesWithoutItsFilesOnMoreSimulatorsAndAnotherJdkToTheSameBytes() throws IOException {
        for (String name : FILES) {
            Files.copy(Child.ROOT.resolve("sweeps/backbone").resolve(name), folder.resolve(name));
        }
        Path sweep = Files.writeString(folder.resolve("own.yaml"), SWEEP);
        var reference = new RunFolder(folder.resolve("reference"));
        Dataset direct = Dataset.claim(new FolderStore(reference.folder()), SweepFile.read(sweep));
        IntStream.range(0, 4).forEach(shard -> Shards.simulate(direct, shard));
        Caches.update(direct.store());
        var output = new RunFolder(folder.resolve("resumed"));

        try (Child killed = Child.netloom("run", sweep, "--out", output.folder(), "--simulators", 1, "--pace", 300)) {
            Waits.until(
                    () -> !killed.alive() || Files.exists(output.folder().resolve("data/_commits/part-00000.json")));
        }
        assertThat(output.folder().resolve("data/_commits/part-00003.json")).doesNotExist();
        for (String name : FILES) {
            Files.delete(folder.resolve(name));
        }
        try (Child resumed = Child.runOnFourSimulatorsAndAnotherJdk(sweep, output)) {
            assertThat(resumed.succeeds().err()).contains("Resuming", "links.csv is gone", "tunnels.csv: is gone");
        }

        assertThat(reference.caches()).hasSize(3);
        assertThat(output.allHashes()).isEqualTo(reference.allHashes());
        Path saved = Files.writeString(
                output.folder().resolve("saved.json"),
                output.json("data/manifest.json").get("config").toString());
        assertThat(SweepFile.read(saved).identity()).isEqualTo(direct.sweep().identity());
    }
}
