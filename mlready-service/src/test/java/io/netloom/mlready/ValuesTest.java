package io.netloom.mlready;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.mlready.store.CacheJson;
import io.netloom.mlready.store.GenerationDescription;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Values that naive statistics get wrong. */
class ValuesTest {
    @TempDir
    Path tmp;

    private Path tensor(String more) throws Exception {
        return SimulatedDatasets.build(
                tmp, "{name: c, kind: tensor, source: {files: '{split}/*.parquet'}, objects: {o: [x]}, " + more + "}");
    }

    private static float[] x(Path cache, String split) throws IOException {
        return NpyFile.read(cache.resolve("full/x_" + split + ".npy")).values();
    }

    private static JsonNode parameters(Path cache) throws IOException {
        return CacheJson.parse(Files.readAllBytes(cache.resolve("norm_params.json")))
                .at("/o/x");
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "robust", "minmax"})
    void copiesOfOneValueSpreadOverShardsAreAllZero(String normaliser) throws Exception {
        for (int rows : new int[] {333, 7, 660}) {
            DuckDbFolder.write(tmp, "train/" + rows + ".parquet", "select 14.62::double x from range(" + rows + ")");
        }

        assertThat(x(tensor("normaliser: " + normaliser), "train"))
                .hasSize(1000)
                .containsOnly(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "robust", "minmax", "scale"})
    void theUnitOfAColumnDoesNotMatter(String normaliser) throws Exception {
        var outputs = new ArrayList<float[]>();
        for (var unit : List.of("1", "1e-20", "1e20", "1e-200", "1e200")) {
            DuckDbFolder.write(tmp, "train/a.parquet", "select sin(range) * " + unit + "::double x from range(5000)");
            outputs.add(x(tensor("normaliser: " + normaliser), "train"));
        }

        assertThat(outputs.get(0)[1]).isGreaterThan(0.4f);
        assertThat(outputs).allSatisfy(output -> assertThat(output).containsExactly(outputs.get(0), within(2e-7f)));
    }

    @Test
    void aLargeMeanDoesNotSwallowASmallDeviation() throws Exception {
        for (int sign : new int[] {-1, 1}) {
            DuckDbFolder.write(
                    tmp, "train/s" + sign + ".parquet", "select (1e6 + " + sign + ")::float x from range(3000)");
        }
        var cache = tensor("normaliser: standard");

        assertThat(parameters(cache).get("shift").asDouble()).isEqualTo(1e6);
        assertThat(parameters(cache).get("scale").asDouble()).isEqualTo(1);
        assertThat(x(cache, "train")).containsOnly(-1, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "robust", "minmax"})
    void aFeatureThatIsConstantInTrainStillShowsItsChangeInTest(String normaliser) throws Exception {
        DuckDbFolder.write(tmp, "train/a.parquet", "select 5 x from range(10)");
        DuckDbFolder.write(tmp, "test/a.parquet", "select 7 x");
        var cache = tensor("normaliser: " + normaliser);

        assertThat(x(cache, "test")).containsExactly(2);
        assertThat((2 * parameters(cache).get("scale").asDouble())
                        + parameters(cache).get("shift").asDouble())
                .isEqualTo(7);
    }

    @Test
    void whatIsNotFiniteIsLeftOutOfStatisticsAndNanStaysUnlessFilled() throws Exception {
        DuckDbFolder.write(
                tmp, "train/a.parquet", "select unnest('[1, nan, 3, null, 1, 3, inf, 1, 3, -inf]'::double[]) x");
        float nan = Float.NaN;
        float inf = Float.POSITIVE_INFINITY;

        assertThat(x(tensor("normaliser: standard"), "train"))
                .containsExactly(-1, nan, 1, nan, -1, 1, inf, -1, 1, -inf);
        var filled = tensor("normaliser: robust, fill: 9");
        assertThat(x(filled, "train")).containsExactly(-0.5f, 9, 0.5f, 9, -0.5f, 0.5f, inf, -0.5f, 0.5f, -inf);
        assertThat(parameters(filled).get("count").asInt()).isEqualTo(6);
    }

    @Test
    void aFeatureWithNoFiniteValueInTrainIsLeftAsItIsWithAWarning() throws Exception {
        DuckDbFolder.write(tmp, "train/a.parquet", "select null::double x");
        DuckDbFolder.write(tmp, "val/a.parquet", "select 3 x");
        var cache = tensor("normaliser: robust");

        assertThat(x(cache, "validation")).containsExactly(3);
        assertThat(GenerationDescription.parse(Files.readAllBytes(cache.resolve("cache.json")), "")
                        .orElseThrow()
                        .warnings())
                .singleElement()
                .asString()
                .contains("o.x has no finite value");
    }

    @Test
    void paddingIsExactlyZeroAndChangesNoParameter() throws Exception {
        DuckDbFolder.write(tmp, "train/a.parquet", "select unnest([[10, 30], [], [10, 30, 10], [30]]) x");
        var narrow = tensor("length: 3").toRealPath();
        var wide = tensor("length: 4").toRealPath();

        assertThat(parameters(wide)).isEqualTo(parameters(narrow));
        assertThat(x(narrow, "train")).containsExactly(-1, 1, 0, 0, 0, 0, -1, 1, -1, 1, 0, 0);
        assertThat(x(wide, "train")).containsExactly(-1, 1, 0, 0, 0, 0, 0, 0, -1, 1, -1, 0, 1, 0, 0, 0);
    }

    @Test
    void aHoldoutOfLargerGraphsIsWiderAndUsesTheParametersOfTrain() throws Exception {
        var cache = SimulatedDatasets.build(
                SimulatedDatasets.finished(tmp, "[]"),
                "{name: c, kind: tensor, from: episodes, normaliser: minmax, objects: {o: [degree, n_nodes]}}");
        var larger = NpyFile.read(cache.resolve("full/x_larger.npy"));

        assertThat(NpyFile.read(cache.resolve("full/x_test.npy")).shape()).isEqualTo("1, 9, 2");
        assertThat(larger.shape()).isEqualTo("8, 16, 2");
        // A lattice's corner has degree 2 and its side 3. Train's degrees are 2 to 4, and its size is always 9.
        assertThat(larger.values()).startsWith(0, 7, 0.5f, 7);
    }

    @Test
    void topCopesWithInfinitiesAndWithEntriesThatAreAllEqual() throws Exception {
        DuckDbFolder.write(
                tmp,
                "train/a.parquet",
                "select unnest('[[1, inf, -inf, 2], [7, 7, 7, 7]]'::double[][]) as rank, [0, 1, 2, 3] x");
        var cache = tensor("normaliser: none, top: {k: 3, by: rank}");

        assertThat(NpyFile.read(cache.resolve("nconst_3/x_train.npy")).values()).containsExactly(1, 3, 0, 0, 1, 2);
    }

    @Test
    void topKeepsTheLargestFirstWithTiesInOrderAndNanLast() throws Exception {
        DuckDbFolder.write(
                tmp,
                "train/a.parquet",
                "from (values ([1, 5, 2, 5, 5], [0, 1, 2, 3, 4]), ([null, -1], [0, 1])) t(rank, x)");
        var cache = tensor("normaliser: none, top: {k: 3, by: rank}, target: rank");

        assertThat(NpyFile.read(cache.resolve("nconst_3/x_train.npy")).values()).containsExactly(1, 3, 4, 1, 0, 0);
        assertThat(NpyFile.read(cache.resolve("nconst_3/y_train.npy")).values())
                .containsExactly(5, 5, 5, -1, Float.NaN, 0);
    }
}
