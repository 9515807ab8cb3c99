package io.netloom.console.design;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.console.system.Commands;
import io.netloom.console.system.Commands.Result;
import io.netloom.model.Engines;
import io.netloom.model.catalogue.EpisodeSize;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.TopologyEvents;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import io.netloom.sweep.policy.PolicyFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DesignCommandsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"first.yaml", "first.json"})
    void initWritesASweepThatPlansAndPointsToItsSchema(String name) throws IOException {
        Path file = folder.resolve("new/" + name);
        assertThat(netloom("init", file).exit()).isZero();
        assertThat(file).content().contains("./netloom.schema.json");
        assertThat(file.resolveSibling("netloom.schema.json")).hasContent(SweepFile.schema());
        assertThat(netloom("plan", file).out()).startsWith("first: 1 cell, 3 episodes, 1 shard, 21,000 step events");
        assertThat(netloom("init", file).exit()).isEqualTo(2);
    }

    @Test
    void planCountsRowsAndFindsAHeldOutTwinOfAGeneratedGraph() throws IOException {
        write("square.txt", "p q\nr s\nq r\ns p\n");
        JsonNode plan = netloom("plan", "--json", write("s.yaml", """
                steps: 25
                routers: [ecmp, potential]
                design: {topology: [grid, square], size: 4}
                holdout: {unseen: {topology: square}}
                levels: {topology: {square: {file: square.txt}}}
                """)).json();
        assertThat(plan.get("rows").toString().replace("\"", ""))
                .isEqualTo("{episodes:6,events:6,router_summary:12,flow_summary:96,"
                        + "flow_telemetry:2400,network_telemetry:300,link_telemetry:300,potential_field:18}");
        assertThat(plan.at("/graphs_shared_with_train/test")).hasToString("[\"grid\"]");
        assertThat(plan.get("warnings").toString())
                .contains("square (size 4) in unseen has the same shape as grid (size 4) in train");
    }

    @Test
    void thePlanKnowsTheSizeOfEveryGeneratedEpisode() {
        Sweep sweep = SweepFile.parse("""
                steps: 100
                routers: ecmp
                replicates: 1
                design:
                  topology: [barabasi_albert, watts_strogatz, erdos_renyi, waxman, grid, fat_tree]
                  size: [2, 3, 4, 5, 14, 18, 33, 100]
                  dynamics_level: severe
                """, "s");
        for (int cell = 0; cell < sweep.plan().cells(); cell++) {
            List<Object> output = new ArrayList<>();
            Engines.usual().simulate("run", sweep.plan().episode(cell), output::add);
            EpisodeHead head = (EpisodeHead) output.get(0);
            int events = output.stream()
                    .mapToInt(event ->
                            event instanceof TopologyEvents some ? some.events().size() : 0)
                    .sum();
            assertThat(sweep.plan().outline(cell).size())
                    .as("%s of %d", head.topology(), head.size())
                    .isEqualTo(new EpisodeSize(
                            head.nodeX().length,
                            head.edgeU().length,
                            head.flowSink().length,
                            head.trackedFlows(),
                            events));
        }
    }

    @Test
    void planWritesPresetsOutAndRefusesABadCache() throws IOException {
        assertThat(netloom("plan").out()).contains("- name: flow_delay", "from: flow_summary");
        assertThat(netloom("plan", "--json").json().at("/caches/0/kind").asText())
                .isEqualTo("table");
        assertThat(netloom("plan").out()).containsPattern("queue_forecast +240,000 samples +150 MB");
        assertThat(netloom("plan", "--json")
                        .json()
                        .at("/estimate/caches/congestion_graph/samples")
                        .asInt())
                .isEqualTo(24_000);
        Path paths = write("p.yaml", "{design: {topology: grid}, telemetry: {paths: true}, caches: route_delay}");
        assertThat(netloom("plan", paths).err()).contains("warning: cache \"route_delay\"", "adaptive");
        Result refused = netloom("plan", write("s.yaml", "design: {topology: grid}\ncaches: [flow_dealy]"));
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("s.yaml:2", "flow_delay");
    }

    @Test
    void planGivesTheHashByWhichAServiceKnowsAPolicy() throws IOException {
        Files.createDirectory(folder.resolve("mine"));
        write("mine/policy.yaml", "command: [never, started]");
        Path file = write("s.yaml", """
                design: {topology: grid}
                routers: [often, seldom]
                levels: {router: {often: {policy: mine, every: 1}, seldom: {policy: mine}}}
                """);
        String sha256 = PolicyFolder.read(folder.resolve("mine")).sha256();
        assertThat(netloom("plan", file).out()).containsOnlyOnce("mine               sha256: " + sha256);
        assertThat(netloom("plan", "--json", file).json().get("policies")).hasToString("{\"mine\":\"" + sha256 + "\"}");
        assertThat(netloom("plan").out()).doesNotContain("Policies");
    }

    @Test
    void aBadSweepExitsWithTwoAndOneLine() throws IOException {
        Path file = write("s.yaml", "design:\n  topology: fattree\n");
        assertThat(netloom("plan", file))
                .isEqualTo(new Result(
                        2,
                        "",
                        file + ":2: design.topology: unknown value \"fattree\". Did you mean \"fat_tree\"?"
                                + System.lineSeparator()));
    }

    @Test
    void topologyReportsCountsAndDrawsNamesAsText() throws Exception {
        Path file = write("net.csv", "from,to\n<script>,B\nB,C&D\nB,B\n");
        Path picture = folder.resolve("net.svg");
        JsonNode report = netloom("topology", file, "--demands", write("d.csv", "B,C&D,2"), "--json", "--svg", picture)
                .json();
        assertThat(Stream.of("format", "nodes", "edges", "demands")
                        .map(key -> report.get(key).asText()))
                .containsExactly("edge-list", "3", "2", "1");
        assertThat(report.get("warnings").toString()).contains("dropped 1 self loop");
        var svg = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(picture.toFile());
        assertThat(svg.getElementsByTagName("line").getLength()).isEqualTo(2);
        assertThat(svg.getElementsByTagName("text").item(0).getTextContent()).isEqualTo("<script>");
        assertThat(netloom("topology", file, "--svg").out()).isEqualTo(Files.readString(picture));
        assertThat(netloom("topology", file, "--svg", file).exit()).isEqualTo(2);
    }

    @Test
    void topologyGivesEachValueAsMeasuredBesideTheScaledOne() throws Exception {
        Path file = write("net.csv", "from,to,bw,unit,delay\nA,B,2,Gbps,3\nB,C,500,Mbps,\n");

        JsonNode report = netloom("topology", file, "--json").json();

        assertThat(report.at("/graph/capacity")).hasToString("[32,8]");
        assertThat(report.at("/measured/speed")).hasToString("{\"unit\":\"bit/s\",\"values\":[2.0E9,5.0E8]}");
        assertThat(report.at("/measured/delay")).hasToString("{\"unit\":null,\"values\":[3.0,null]}");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static Result netloom(Object... args) {
        return Commands.run(Arrays.stream(args).map(Object::toString).toArray(String[]::new));
    }
}
