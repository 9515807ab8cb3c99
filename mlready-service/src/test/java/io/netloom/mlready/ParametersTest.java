package io.netloom.mlready;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.mlready.store.CacheJson;
import io.netloom.schemas.control.CacheState;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The parameters and the values of a dataset's cache, against DuckDB's over the train rows. */
class ParametersTest {
    private static final String TRAIN = """
            from '@/data/flow_summary/*.parquet' f join '@/data/episodes/*.parquet' e using (episode_id)
            where split = 'train'""";

    @TempDir
    static Path out;

    @BeforeAll
    static void simulate() {
        SimulatedDatasets.finished(out, "[]");
    }

    private static Path build(String normaliser) throws Exception {
        return SimulatedDatasets.build(
                out, "{name: delay, kind: table, from: flow_summary, normaliser: " + normaliser + """
                , keep: [mean_delay, max_delay, episodes.topology, episodes.edge_u],
                objects: {flow: [mean_rate, min_hops, p99_delay, {spare: 'min_latency - 6'}], edges: [episodes.capacity]}}""");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "standard | avg(x) | stddev_pop(x)",
                "robust | median(x) | quantile_cont(x, 0.95) - quantile_cont(x, 0.05)",
                "robust, percentiles: [25, 75] | median(x) | quantile_cont(x, 0.75) - quantile_cont(x, 0.25)",
                "minmax | min(x) | max(x) - min(x)",
                "scale | 0 | if(min(x) < 0, (max(x) - min(x)) / 2, max(x))",
                "none | 0 | 1"
            })
    void parametersAreThoseOfTheTrainRows(String normaliser, String shift, String scale) throws Exception {
        var parameters = CacheJson.parse(Files.readAllBytes(build(normaliser).resolve("norm_params.json")));
        var features = Map.of(
                "/flow/mean_rate", "mean_rate",
                "/flow/min_hops", "min_hops",
                "/flow/p99_delay", "p99_delay",
                "/flow/spare", "min_latency - 6",
                "/edges/capacity", "unnest(capacity)");

        for (var feature : features.entrySet()) {
            double[] expected = DuckDbFolder.numbers(
                    out,
                    "select " + shift + ", " + scale + ", count(*) from (select (" + feature.getValue() + ")::double x "
                            + TRAIN + ") where isfinite(x)");
            var found = parameters.at(feature.getKey());
            assertThat(Stream.of("shift", "scale", "count")
                            .mapToDouble(key -> found.get(key).asDouble())
                            .toArray())
                    .as(feature.getKey())
                    .containsExactly(expected, within(1e-11));
        }
    }

    @Test
    void aTableHasTheSourcesRowsInOrderWithStackingColumnsAndTypedKeptOnes() throws Exception {
        var cache = build("minmax");
        var source = TRAIN + " order by episode_id, router, flow";

        assertThat(DuckDbFolder.query(cache, "from '@/train/keys.parquet' positional join '@/train/keep.parquet'"))
                .isEqualTo(DuckDbFolder.query(
                        out, "select episode_id, router, flow, mean_delay, max_delay, topology, edge_u " + source));
        assertThat(DuckDbFolder.query(cache, "select column_type from (describe from '@/test/keep.parquet')"))
                .containsExactly("FLOAT", "INTEGER", "VARCHAR", "SMALLINT[]");
        assertThat(DuckDbFolder.query(
                        cache, "select column_name, column_type from (describe from '@/larger/edges.parquet')"))
                .containsExactly(
                        "capacity FLOAT[]",
                        "mean_rate FLOAT[]",
                        "min_hops FLOAT[]",
                        "p99_delay FLOAT[]",
                        "spare FLOAT[]");
        assertThat(DuckDbFolder.query(cache, "select capacity, len(min_hops) from '@/train/edges.parquet'"))
                .isEqualTo(DuckDbFolder.query(
                        out, "select list_transform(capacity, c -> ((c - 8) / 24)::float), 0 " + source));
        assertThat(Caches.list(new FolderStore(out)))
                .contains(new CacheState("delay", "table", 8, 8 * 2 * (18 + 32), true, ""));
    }

    @Test
    void whereStrideAndJoinsSelectTheRowsThatSqlDoes() throws Exception {
        var cache = SimulatedDatasets.build(out, """
                {name: some, kind: table, from: flow_telemetry, normaliser: none, stride: 4, objects: {o: [offered]},
                 where: {router: Potential, size: 9, flow: [1, 3]},
                 keep: [flow_summary.min_hops, network_telemetry.queued, potential_field.potential]}""");

        assertThat(DuckDbFolder.query(cache, "from '@/train/keys.parquet' positional join '@/train/keep.parquet'"))
                .isNotEmpty()
                .isEqualTo(DuckDbFolder.query(out, """
                        select episode_id, router, step, flow, min_hops, n.queued, coalesce(potential, [])
                        from '@/data/flow_telemetry/*.parquet' t join '@/data/episodes/*.parquet' using (episode_id)
                        join '@/data/flow_summary/*.parquet' using (episode_id, router, flow)
                        join '@/data/network_telemetry/*.parquet' n using (episode_id, router, step)
                        left join '@/data/potential_field/*.parquet' using (episode_id, step)
                        where split = 'train' and router = 'potential' and flow in (1, 3) and step % 4 = 0 order by 1, 3, 4"""));
        assertThat(cache.resolve("larger")).doesNotExist();
    }

    @Test
    void eventsThatShareAKeyAreEachASample() throws Exception {
        var cache = SimulatedDatasets.build(
                out,
                "{name: e, kind: table, from: events, objects: {o: [factor]}, keep: [kind, start, episodes.size]}");

        assertThat(DuckDbFolder.query(cache, "from '@/larger/keep.parquet'"))
                .hasSizeGreaterThan(16)
                .isEqualTo(DuckDbFolder.query(
                        out, "select kind, start, 16 from '@/data/events/*.parquet' where episode_id % 2 = 1"));
    }
}
