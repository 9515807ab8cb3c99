package io.netloom.mlready;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.location.FolderLocation;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.mlready.build.BuildListener;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the sweep alone says of its caches, beside the caches that it gives. */
class PlannedCachesTest {
    private static final String SWEEP = """
            steps: 200
            warmup_steps: 13
            replicates: 4
            episodes_per_shard: 4
            routers: [ecmp, spray, adaptive]
            design: {topology: waxman, size: [10, 14, 30], load_level: heavy, dynamics_level: [static, stormy]}
            levels: {dynamics_level: {stormy: 20}}
            holdout: {larger: {size: 30}}
            telemetry: {paths: true}
            """;
    private static final String PATHS =
            "{name: p, kind: graph, from: router_summary, edges: {connect: topology}, flows: [mean_rate], where: {%s}}";

    @TempDir
    static Path run;

    @BeforeAll
    static void simulate() {
        SimulatedDatasets.commitAll(Dataset.claim(new FolderStore(run), SimulatedDatasets.sweep(SWEEP, "[]")));
    }

    /** Only a table is compressed, so only its size depends on its values. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            50 | flow_delay
            3  | queue_forecast
            3  | congestion_graph
            3  | failure_localisation
            15 | route_delay
            3  | {name: a, kind: tensor, from: link_telemetry, objects: {o: [load_uv, load_vu]}, top: {k: 20, by: load_uv}, where: {router: spray, step: {min: 50}}}
            3  | {name: b, kind: graph, from: network_telemetry, stride: 7, nodes: {o: [queue_depth]}, edges: {connect: complete}, where: {size: {max: 14}, split: [train, test]}}
            """)
    void theEstimateHasTheSamplesAndNearlyTheBytes(int percent, String cache) throws Exception {
        var estimate = Caches.estimate(SimulatedDatasets.sweep(SWEEP, cache)).get(0);

        var built = SimulatedDatasets.build(run, cache);

        assertThat(Caches.list(new FolderStore(run)))
                .filteredOn(state -> state.name().equals(estimate.name()))
                .extracting(state -> state.rows())
                .containsExactly(estimate.samples());
        assertThat(estimate.bytes()).isCloseTo(Trees.bytes(built), withinPercentage(percent));
        assertThat(estimate.atMost()).isFalse();
    }

    private static List<String> warnings(String where) {
        return Caches.check(SimulatedDatasets.sweep(SWEEP, PATHS.formatted(where)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            router: [ecmp, adaptive], dynamics_level: static | but paths change with the load under adaptive. For exact paths, add `where: {router: [ecmp]}`
            router: spray, dynamics_level: static            | but a flow takes several paths under spray. For exact paths, sweep a router
            router: ecmp                                     | but failures can change paths at the dynamics_level stormy. For exact paths, add `where: {dynamics_level: [static]}`
            """)
    void eachReasonWhyStoredPathsMayBeWrongIsWarnedOf(String where, String warning) {
        assertThat(warnings(where)).singleElement().asString().contains("cache \"p\"", warning);
    }

    @Test
    void theAdvisedSelectionEndsTheWarningAndHasNoPathThatChanges() throws Exception {
        var advice = warnings("").get(0).replaceAll(".*`where: \\{(.*)}`.*", "$1");
        var changes = "select count(*) > 0 from '@/data/flow_paths/*.parquet' semi join "
                + "'@/mlready/p/standard/*/keys/*.parquet' using (episode_id, router) where step > 0";

        SimulatedDatasets.build(run, PATHS.formatted(""));
        assertThat(DuckDbFolder.query(run, changes)).containsExactly("true");
        assertThat(ChosenCaches.build(new FolderLocation(run), run.resolve("caches.yaml"), null, BuildListener.NONE)
                        .get(0)
                        .warnings())
                .singleElement()
                .asString()
                .contains("preferred path at step 0");

        SimulatedDatasets.build(run, PATHS.formatted(advice));
        assertThat(DuckDbFolder.query(run, changes)).containsExactly("false");
        assertThat(warnings(advice)).isEmpty();
        assertThat(Caches.check(SimulatedDatasets.sweep(SWEEP, "congestion_graph")))
                .isEmpty();
    }
}
