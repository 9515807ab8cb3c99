package io.netloom.mlready;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.dataset.location.FolderLocation;
import io.netloom.mlready.build.BuildListener;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The caches that release 515fbf8 made of other people's Parquet, as {@code compatibility/README.md} describes them. */
class ReleasedCachesTest {
    private static final Path RELEASED = Path.of("../compatibility/515fbf8/files");

    private static Map<String, FileCache> upgraded = Map.of();
    private static Map<String, FileCache> again = Map.of();
    private static Map<String, FileCache> fresh = Map.of();

    @BeforeAll
    static void buildOverTheReleasesCachesAndFromNothing(@TempDir Path tmp) throws IOException {
        var old = Trees.copy(RELEASED, tmp.resolve("old"));
        upgraded = build(old);
        again = build(old);
        fresh = build(tmp.resolve("new"));
    }

    private static Map<String, FileCache> build(Path out) throws IOException {
        return ChosenCaches.build(
                        new FolderLocation(RELEASED),
                        RELEASED.resolve("caches.yaml"),
                        new FolderLocation(out),
                        BuildListener.NONE)
                .stream()
                .collect(Collectors.toMap(outcome -> outcome.state().name(), FileCache::new));
    }

    @ParameterizedTest
    @ValueSource(strings = {"units", "folders", "names", "blank", "times", "decimals", "selected"})
    void aCacheThatWasMisreadIsBuiltAgainOnce(String name) throws IOException {
        assertThat(upgraded.get(name).outcome().published()).isTrue();
        assertThat(again.get(name).outcome().published()).isFalse();
        assertThat(Trees.hashes(upgraded.get(name).path()))
                .isEqualTo(Trees.hashes(fresh.get(name).path()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"agreeing", "unsure"})
    void aCacheThatWasReadRightlyOnlyGainsItsFeatureNamesAndANewOneHasItsBytes(String name) throws IOException {
        assertThat(upgraded.get(name).outcome().published()).isFalse();
        var now = Trees.hashes(fresh.get(name).path());
        assertThat(Trees.hashes(upgraded.get(name).path())).isEqualTo(now);
        assertThat(now.remove("features.json")).isNotNull();
        assertThat(now).isEqualTo(Trees.hashes(RELEASED.resolve("mlready/" + name + "/standard")));
    }

    @ParameterizedTest
    @CsvSource({
        "units, train=4, 4000, 2000",
        "folders, test=1 train=2, 4, 2",
        "names, test=1 train=2, 4, 2",
        "blank, test=1 train=2, 4, 2",
        "selected, train=1, 6, 1"
    })
    void theParametersAreThoseOfTrainInOneUnit(String name, String rows, double shift, double scale)
            throws IOException {
        assertThat(upgraded.get(name).rows()).isEqualTo(rows);
        assertThat(upgraded.get(name).parameters()).containsExactly(shift, scale);
    }

    @Test
    void keptColumnsHaveTheirTypesBack() throws Exception {
        assertThat(upgraded.get("times").select("typeof(seen), epoch_ms(seen)", "train/keep"))
                .startsWith("TIMESTAMP WITH TIME ZONE 1");
        assertThat(upgraded.get("decimals").select("account", "train/keep"))
                .containsExactly("98765432109876543210", "98765432109876543211", "98765432109876543212");
    }

    @Test
    void aCacheThatStaysIsWarnedOfToo() {
        assertThat(upgraded.get("unsure").warnings()).contains("names/test-0.parquet", "fitted on as train");
    }
}
