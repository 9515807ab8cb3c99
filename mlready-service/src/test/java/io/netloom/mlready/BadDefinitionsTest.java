package io.netloom.mlready;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.control.CacheState;
import io.netloom.sweep.SweepFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A fault names the cache, the feature and the cause, and is found as early as it can be. */
class BadDefinitionsTest {
    private static final String GOOD =
            "{name: jets, kind: tensor, source: {files: '{split}/*.parquet'}, objects: {o: [pt]}}";

    @TempDir
    Path tmp;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [pt]}       | [pT]}                          | feature "pT": unknown column "pT". Did you mean "pt"? There are: pt, eta, label, tag
            [pt]}       | [pt, eta]}                     | feature "eta": lists of unequal length: 1 values beside 2 (file train/a.parquet, row 1)
            [pt]}       | [pt]}, target: label, classes: 5 | feature "label": the label 5 is outside `classes`, the integers 0 to 4
            [pt]}       | [{e: 'pt * (eta'}]}            | feature "e": broken expression "pt * (eta": expected ")", but found the end
            [pt]}       | [pt]}, where: {label: 9}       | no train rows
            {split}/*   | {split}/none*                  | matches "{split}/none*.parquet"
            [pt]}       | [tag]}                         | feature "tag": the column holds text
            [pt]}       | [pt]}, length: 1               | feature "pt": a sample has 2 entries, but `length` is 1
            [pt]}       | [{onehot: router}]}            | only with `from`
            [pt]}       | [pt, pt]}                      | feature "pt": an earlier feature has this name
            """)
    void aFaultInOtherPeoplesFilesLeavesThePreviousGeneration(String good, String bad, String message)
            throws Exception {
        DuckDbFolder.write(
                tmp,
                "train/a.parquet",
                "from (values ([1], [1], 0, 'a'), ([1, 2], [1], 5, 'b')) t(pt, eta, label, tag)");
        var link = SimulatedDatasets.build(tmp, GOOD);
        var before = Trees.hashes(tmp.resolve("mlready"));
        var target = Files.readSymbolicLink(link);

        assertThatThrownBy(() -> SimulatedDatasets.build(tmp, GOOD.replace(good, bad)))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("cache \"jets\"", "caches.yaml:1", message);
        assertThat(Trees.hashes(tmp.resolve("mlready"))).isEqualTo(before);
        assertThat(Files.readSymbolicLink(link)).isEqualTo(target);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            table, from: flow_summary, objects: {o: [mean_rat]}                   | feature "mean_rat": unknown column "mean_rat". Did you mean "mean_rate"?
            table, from: flow_summary, objects: {o: [capacity]}                   | episodes.capacity
            table, from: flow_sumary, objects: {o: [flow]}                        | unknown table "flow_sumary". Did you mean "flow_summary"? There are: episodes
            table, from: flow_summary, objects: {o: [degree, episodes.latency]}   | feature "latency": lists of unequal length: one by edge beside one by node
            table, from: flow_summary, objects: {o: [{a: 'exec(1)'}]}             | feature "a": unknown function "exec"
            table, from: flow_summary, objects: {o: [link_telemetry.load_uv]}     | no one row for a row of flow_summary
            table, from: flow_summary, objects: {o: [capacity_now]}               | capacity_now needs a step
            table, from: flow_summary, objects: {o: [flow]}, where: {size: 16}    | no train rows
            table, from: flow_summary, objects: {o: [flow]}, where: {router: ecpm} | Did you mean "ecmp"?
            table, from: flow_summary, objects: {o: [flow]}, stride: 2            | unknown column "step"
            table, from: flow_summary, objects: {keys: [flow]}                    | the name "keys" is taken
            table, from: flow_summary, objects: {o: [flow]}, optional: [p]        | unknown object or kept column "p"
            table, from: flow_summary, objects: {o: [flow]}, percentiles: [1, 9]  | this is for `normaliser: robust`
            table, from: flow_summary, objects: {o: [flow]}, normalizer: none     | Did you mean "normaliser"?
            table, source: {files: '*'}, objects: {o: [flow]}                     | netloom cache --config
            tensor, from: link_telemetry, objects: {o: [step]}, window: {history: 39, horizon: 2} | 41 steps together, but an episode gives 40
            tensor, from: link_telemetry, objects: {o: [step]}, window: {history: 3, horizon: 2}, stride: 2 | excludes
            graph, from: link_telemetry, edges: {connect: topology, features: [degree]} | feature "degree": lists of unequal length: one by node beside one by link
            graph, from: link_telemetry, edges: {connect: topology}, target: [load, degree] | feature "degree": lists of unequal length
            graph, from: link_telemetry, edges: {connect: topology}, globals: [load_uv] | one value is needed
            graph, from: link_telemetry, edges: {connect: topology}, target: step, ahead: 40 | outside the limits
            table, from: episodes, objects: {o: [size]}, where: {size: {min: 10}} | no episode in train that `where` selects
            table, from: episodes, objects: {o: [size]}, where: {size: {min: big}} | "big" is not a number
            table, from: episodes, objects: {o: [size]}, where: {topology: {min: a}} | a range needs numbers or times. List some of grid
            tensor, from: flow_telemetry, objects: {o: [queued]}, where: {flow: {max: 1}}, window: {history: 2, horizon: 1} | Choose one
            graph, from: episodes, nodes: {a: [size], b: [size, steps]}           | every kind of node needs 1
            """)
    void theSweepAloneShows(String definition, String message) {
        var sweep = SimulatedDatasets.sweep(SimulatedDatasets.SWEEP, "{name: mine, kind: " + definition + "}");

        assertThatThrownBy(() -> Caches.check(sweep))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("cache \"mine\"", "sweep.yaml:11", message);
    }

    @Test
    void aPresetSaysWhatItNeedsOfTheSweep() {
        assertThatThrownBy(() -> Caches.check(
                        SimulatedDatasets.sweep(SimulatedDatasets.SWEEP.replace("true", "false"), "route_delay")))
                .hasMessageContainingAll("cache \"route_delay\"", "telemetry: {paths: true}");
        assertThatThrownBy(() -> Caches.check(SimulatedDatasets.sweep(SimulatedDatasets.SWEEP, "flow_dela")))
                .hasMessageContaining("\"flow_delay\"?");
    }

    @Test
    void theDescriptionOfPresetsIsItselfADefinitionOfTheSameCaches() {
        var sweep = SimulatedDatasets.sweep(
                SimulatedDatasets.SWEEP, "[flow_delay, queue_forecast, congestion_graph, route_delay]");
        var inFull = SweepFile.parse(SimulatedDatasets.SWEEP + "caches:\n" + Caches.describe(sweep), "full.yaml");

        Caches.check(inFull);
        assertThat(inFull.caches())
                .extracting(cache -> cache.require("kind").asString())
                .containsExactly("table", "tensor", "graph", "graph");
    }

    @Test
    void aCacheThatFailsOnItsDataDoesNotHoldBackTheOthers() {
        SimulatedDatasets.finished(
                tmp,
                "[{name: bad, kind: tensor, from: flow_summary, objects: {o: [flow]}, target: flow, classes: 3}, flow_delay]");

        var states = Caches.update(new FolderStore(tmp));

        assertThat(states.get(0).error()).contains("cache \"bad\"", "the label 3", "episode_id 0, router ecmp, flow 3");
        assertThat(states).extracting(CacheState::complete).containsExactly(false, true);
    }
}
