package io.netloom.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.model.topology.Topologies;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepFileTest {
    private static final String GRID = "design: {topology: grid}\n";

    @TempDir
    Path folder;

    @Test
    void everyDefaultIsFilledIn() {
        assertThat(SweepFile.parse("design: {topology: Barabasi-Albert}", "in/my sweep.yaml")
                        .configJson()
                        .replace('"', '\''))
                .isEqualTo("""
                        {'name':'my_sweep','seed':0,'steps':1000,'replicates':3,'episodes_per_shard':16,\
                        'routers':['shortest_path','ecmp','adaptive','backpressure','potential'],\
                        'design':{'topology':['barabasi_albert'],'size':[32],'traffic_profile':['bursty'],\
                        'load_level':['moderate'],'dynamics_level':['moderate']},\
                        'splits':{'train':0.7,'validation':0.15,'test':0.15},\
                        'network':{'capacities':[8,16,32],'latencies':[1,2,3,4],'buffer_steps':4,'flows_per_node':2},\
                        'telemetry':{'tracked_flows':8,'field_stride':10,'paths':false},'holdout':{},'levels':{},'caches':[]}""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            stpes: 5                          | s.yaml:2: stpes: unknown key "stpes". Did you mean "steps"?
            routers: [ecmp, potental]         | s.yaml:2: routers: unknown value "potental". Did you mean "potential"?
            routers: [ecmp, ECMP]             | "ecmp" is listed twice
            routers: []                       | routers: needs at least one value
            steps: many                       | s.yaml:2: steps: expected a whole number, found "many"
            steps: [1]                        | expected a whole number, found a list
            steps: 1.5                        | expected a whole number, found "1.5"
            steps:                            | expected a whole number, found nothing
            steps: 010                        | "010" has a leading zero
            steps: 1000001                    | 1000001 is outside the limits, which are 1 to 1,000,000
            replicates: 32768                 | 32768 is outside the limits, which are 1 to 32,767
            episodes_per_shard: 10001         | 10001 is outside the limits, which are 1 to 10,000
            seed: 1e30                        | seed: 1e30 is outside the limits
            design: {}                        | s.yaml:2: design: the key "design" is repeated; it is also on line 1
            name: ../up                       | "../up" is not a valid name
            name: NUL                         | cannot name a folder
            network: 3                        | network: expected a mapping
            network: {capacities: [8, 40000]} | network.capacities: 40000 is outside the limits
            network: {flows_per_node: 0.001}  | grid of size 32 has no flows
            network: {flows_per_node: 2000}   | has 60,000 flows; the limit is 32,767
            telemetry: {tracked_flows: al}    | expected a whole number or "all"
            splits: {train: 70, test: 30}     | splits.train: 70 is outside the limits, which are 0 to 1
            splits: {train: 0.5, test: 0.2}   | the shares add up to 0.7
            holdout: {far: {size: 64}}        | holdout.far.size: no cell of the design matches "64"
            holdout: {far: {}}                | a rule needs at least one of
            holdout: {Train: {size: 32}}      | the name "Train" is taken
            holdout: {a/b: {size: 32}}        | "a/b" is not a valid name
            holdout: {a: {size: 32}, b: {topology: grid}} | already belongs to an earlier rule
            levels: {load_level: {Heavy: 3}}  | the name "Heavy" is taken
            levels: {load_level: {x: .nan}}   | expected a number, found ".nan"
            levels: {topology: {x: {file: /etc/passwd}}} | cannot name a file
            levels: {traffic_profile: {x: {p_idle_to_burst: 0, p_burst_to_idle: 0}}} | are both 0
            """)
    void aBadKeyIsNamedWithItsLineAndValue(String line, String message) {
        assertRefused(GRID + line, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                         | s.yaml: the file is empty
            `# only a comment`                         | s.yaml: the file is empty
            steps: 5                                   | a sweep needs design.topology
            design: {topology: fattree}                | s.yaml:1: design.topology: unknown value "fattree". Did you mean "fat_tree"?
            design: {topology: grid, size: 4097}       | 4097 is outside the limits, which are 2 to 4,096
            design: {topology: fat_tree, size: 4096}   | has 4,205 nodes; the limit is 4,096
            {design: {topology: [grid, waxman], size: [4, 9]}, replicates: 30000, episodes_per_shard: 1} | has 120,000 shards; the limit is 100,000
            {design: {topology: grid, size: 400}, telemetry: {tracked_flows: all}} | one step of grid of size 400 could make a Kafka event of 1,
            {design: {topology: fat_tree, size: 3900}, network: {capacities: 1000, flows_per_node: 8}} | the graph and flows of fat_tree
            """)
    void aSweepThatCannotRunIsRefused(String text, String message) {
        assertRefused(text, message);
    }

    @Test
    void tooManyCellsAreCountedWithoutBeingMade() {
        assertRefused(
                "design: {topology: %s, size: %s, load_level: [light, heavy]}"
                        .formatted(
                                Topologies.names(),
                                IntStream.range(2, 4002).boxed().toList()),
                "the design has 56,000 cells; the limit is 32,767");
    }

    @Test
    void yamlGuessesNoTypes() {
        Sweep sweep = SweepFile.parse(GRID + "name: no\nsteps: 1e3\nreplicates: 1_0\ntelemetry: {paths: yes}", "s");
        assertThat(sweep.name()).isEqualTo("no");
        assertThat(sweep.steps()).isEqualTo(1000);
        assertThat(sweep.replicates()).isEqualTo(10);
        assertThat(sweep.telemetry().paths()).isTrue();
    }

    @Test
    void aMissingTopologyFileIsNamedAtItsKey() throws IOException {
        Path file = Files.writeString(
                folder.resolve("s.yaml"), "design: {topology: x}\nlevels: {topology: {x: {file: gone.gml}}}");
        assertThatThrownBy(() -> SweepFile.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith(
                        file + ":2: levels.topology.x.file: no such file: " + folder.resolve("gone.gml"));
    }

    @Test
    void emptySplitsAndSlowPathsAreWarnings() {
        assertThat(SweepFile.parse(GRID, "s").warnings()).isEmpty();
        assertThat(SweepFile.parse(GRID + "replicates: 1", "s").warnings())
                .singleElement()
                .asString()
                .startsWith("no episode is in validation or test");
        assertThat(SweepFile.parse(GRID + "network: {latencies: 9000}", "s").warnings())
                .singleElement()
                .asString()
                .contains("min_latency");
    }

    private static void assertRefused(String text, String message) {
        assertThatThrownBy(() -> SweepFile.parse(text, "s.yaml"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("\n");
    }
}
