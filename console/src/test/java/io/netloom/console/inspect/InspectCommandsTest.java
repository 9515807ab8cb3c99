package io.netloom.console.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.console.system.Commands;
import io.netloom.console.system.Commands.Result;
import io.netloom.console.system.Shards;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.mlready.Caches;
import io.netloom.model.table.TableNames;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectCommandsTest {
    private static final Sweep SWEEP = SweepFile.parse("""
            {steps: 40, replicates: 3, episodes_per_shard: 3, routers: [ecmp, potential], telemetry: {paths: true},
             design: {topology: [grid, waxman], size: [12], load_level: [heavy], dynamics_level: [severe]},
             caches: [{name: delay, kind: table, from: flow_summary, objects: {flow: [mean_rate]}}]}
            """, "little.yaml");

    @TempDir
    Path out;

    private Dataset dataset;

    @BeforeEach
    void claim() {
        dataset = Dataset.claim(new FolderStore(out), SWEEP);
    }

    private void simulate(int... shards) {
        IntStream.of(shards).forEach(shard -> Shards.simulate(dataset, shard));
    }

    private Result netloom(String command, String... options) {
        return Commands.run(command, out, options);
    }

    @Test
    void infoShowsCoverageSharedGraphsAndRouters() {
        assertThat(netloom("info").out())
                .contains("little: incomplete, 0 of 6 episodes", "No episode is committed yet");
        simulate(0, 1);
        Caches.update(new FolderStore(out));
        assertThat(netloom("info", "--by", "topology", "--baseline", "ecmp").out())
                .contains(
                        "little: complete, 6 of 6 episodes", dataset.manifest().fingerprint(), "grid (3), waxman (3)")
                .containsPattern("(?m)^delay +table +complete +2 +288$")
                .containsPattern("(?m)^test shares graphs with train: grid$")
                .containsPattern("(?m)^waxman +ecmp +3( +\\d+\\.\\d\\d){4}$")
                .containsPattern("(?m)^waxman +potential( +[-+][\\d.]+ +\\[\\S+, \\S+] +3){2}$");
    }

    @Test
    void thePairedIntervalIsTheOneThatDuckDbGives() throws Exception {
        simulate(0, 1);
        JsonNode paired = netloom("info", "--json", "--baseline", "ecmp").json().at("/routers/1/difference/mean_delay");
        String table = "'"
                + Path.of(dataset.store().address(DatasetKeys.table(TableNames.ROUTER_SUMMARY)))
                        .resolve("*.parquet") + "'";
        try (var db = DriverManager.getConnection("jdbc:duckdb:");
                var statement = db.createStatement();
                var row = statement.executeQuery("select avg(d), stddev_samp(d) / sqrt(count(d)) from (select"
                        + " a.mean_delay::double - b.mean_delay d from " + table + " a join " + table
                        + " b using (episode_id) where a.router = 'potential' and b.router = 'ecmp')")) {
            assertThat(row.next()).isTrue();
            assertThat(paired.get("n").asInt()).isEqualTo(6);
            // Student's t for 5 degrees of freedom, from a table.
            assertThat(paired.get("high").asDouble())
                    .isCloseTo(row.getDouble(1) + (2.570582 * row.getDouble(2)), within(1e-5));
        }
    }

    @Test
    void verifyPassesAnUnfinishedDatasetFailsADamagedOneAndRepairsIt() throws IOException {
        simulate(1);
        assertThat(netloom("verify"))
                .matches(result -> result.exit() == 0 && result.out().contains("incomplete"));
        simulate(0);
        assertThat(netloom("verify").out())
                .startsWith("No problem. 2 of 2 shards")
                .doesNotContain("incomplete");

        Path part = Path.of(dataset.store().address(DatasetKeys.part(TableNames.ROUTER_SUMMARY, 1)));
        Files.write(part, new byte[(int) Files.size(part)]);
        assertThat(netloom("info"))
                .matches(result -> result.exit() == 1 && result.err().contains(part + ": is damaged"));
        Result failed = netloom("verify", "--json");
        assertThat(failed.exit()).isOne();
        assertThat(failed.json().at("/problems/0/file").asText()).isEqualTo(part.toString());
        assertThat(netloom("verify", "--repair"))
                .matches(result -> result.exit() == 0 && result.out().contains("Uncommitted shards: 1."));
        assertThat(dataset.recover()).containsExactly(0);
    }

    @Test
    void badInputExitsWithTwoAndOneMessage() {
        assertThat(netloom("info", "--baseline", "ecpm"))
                .isEqualTo(new Result(
                        2, "", "this dataset has no router \"ecpm\". Did you mean \"ecmp\"?" + System.lineSeparator()));
        out = out.resolve("absent");
        assertThat(netloom("verify")).isEqualTo(new Result(2, "", out + ": no such folder" + System.lineSeparator()));
    }
}
