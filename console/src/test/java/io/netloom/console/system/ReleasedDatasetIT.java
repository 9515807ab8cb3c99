package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Today's command on a dataset that the release made, and on the sweeps that the release ran. */
class ReleasedDatasetIT {
    @TempDir
    Path folder;

    private RunFolder stored;

    @BeforeEach
    void copy() throws IOException {
        stored = Release.copyDataset(folder.resolve("stored"));
    }

    private static JsonNode json(Object... arguments) throws IOException {
        return new ObjectMapper().readTree(Child.netloom(arguments).succeeds().out());
    }

    private static void run(Path sweep, RunFolder output) {
        try (Child run = Child.netloom("run", sweep, "--out", output.folder())) {
            run.succeeds();
        }
    }

    @Test
    void itOpensAndVerifiesAndARepairTouchesNothing() throws IOException {
        Map<String, Object> before = stored.identities();

        JsonNode info = json("info", stored.folder(), "--json");
        JsonNode verdict = json("verify", stored.folder(), "--repair", "--json");

        assertThat(info.get("fingerprint").asText()).isEqualTo(Release.DATASET.fingerprint());
        assertThat(info.get("caches").findValuesAsText("name"))
                .containsExactly("congestion_graph", "flow_delay", "queue_forecast", "route_delay");
        assertThat(verdict.get("problems")).isEmpty();
        assertThat(verdict.get("shards_sound").asInt()).isEqualTo(2);
        assertThat(stored.identities()).isEqualTo(before);
        assertThat(stored.json("data/manifest.json")).isEqualTo(Release.DATASET.json("data/manifest.json"));
    }

    @Test
    void itsCachesCountAsCurrentAndBuildingThemAgainGivesTheSameBytes() throws IOException {
        assertThat(json("cache", stored.folder(), "--json").findValuesAsText("built"))
                .containsExactly("false", "false", "false", "false");
        Map<String, String> named = stored.hashes();
        assertThat(named).containsKey("mlready/route_delay/standard/features.json");

        for (Path link : stored.caches()) {
            Files.delete(link);
        }

        assertThat(json("cache", stored.folder(), "--json").findValuesAsText("built"))
                .containsExactly("true", "true", "true", "true");
        assertThat(stored.hashes()).isEqualTo(named);
        assertThat(stored.allHashes()).isEqualTo(Release.DATASET.allHashes());
    }

    @Test
    void resumingMakesOnlyTheMissingShard() throws IOException {
        Object kept = stored.identities().get("data/episodes/part-00001.parquet");
        Files.delete(stored.folder().resolve("data/link_telemetry/part-00000.parquet"));

        run(Release.sweep("pinned"), stored);

        assertThat(stored.allHashes()).isEqualTo(Release.DATASET.allHashes());
        assertThat(stored.identities()).containsEntry("data/episodes/part-00001.parquet", kept);
    }

    @Test
    void growingGivesWhatTheReleaseMakesOfTheLargerSweep() throws IOException {
        Object kept = stored.identities().get("data/episodes/part-00000.parquet");

        run(Release.grownSweep(folder.resolve("sweeps")), stored);

        assertThat(stored.allHashes()).isEqualTo(Release.hashes("grown"));
        assertThat(stored.identities()).containsEntry("data/episodes/part-00000.parquet", kept);
    }

    @Test
    void aFreshRunOfItsSweepGivesEveryByteAndTheManifestButForItsTimeAndVersions() throws IOException {
        var fresh = new RunFolder(folder.resolve("fresh"));

        run(Release.sweep("pinned"), fresh);

        assertThat(fresh.allHashes()).isEqualTo(Release.DATASET.allHashes());
        assertThat(lastingPart(fresh)).isEqualTo(lastingPart(Release.DATASET));
    }

    @ParameterizedTest
    @ValueSource(strings = {"wide", "bare"})
    void otherSweepsGiveTheReleasesBytes(String name) throws IOException {
        var fresh = new RunFolder(folder.resolve("fresh"));

        run(Release.sweep(name), fresh);

        assertThat(fresh.allHashes()).isEqualTo(Release.hashes(name));
    }

    private static String lastingPart(RunFolder output) throws IOException {
        return ((ObjectNode) output.json("data/manifest.json"))
                .remove(List.of("created_utc", "provenance"))
                .toString();
    }
}
