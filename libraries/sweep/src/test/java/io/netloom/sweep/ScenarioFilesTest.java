package io.netloom.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.BadInput;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.PacketTraffic;
import io.netloom.schemas.spec.PortKind;
import io.netloom.schemas.spec.RealLinks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioFilesTest {
    private static final String SCENARIO = """
            {"nodes": 3,
            "links": [
            {"source": 2, "target": 1, "rate_bps": 4e6, "delay_s": 0.004, "scheduler": "priority", "buffer_bits": [9000, 18000]},
            {"source": 0, "target": 1, "rate_bps": 1e6, "delay_s": 0.001, "scheduler": "fifo", "buffer_packets": [32]},
            {"source": 1, "target": 0, "rate_bps": 2e6, "delay_s": 0, "scheduler": "wfq", "buffer_packets": [8, 16], "weights": [3, 1]},
            {"source": 1, "target": 2, "rate_bps": 3e6, "delay_s": 0.003, "scheduler": "drr", "buffer_packets": 4, "weights": [1, 1], "quantum_bits": 2000}
            ],
            "flows": [
            {"source": 2, "sink": 0, "class": 1, "path": [2, 1, 0], "arrivals": {"kind": "poisson", "packets_per_s": 12.5}, "packet_bits": {"1700": 0.25, "300": 0.75}},
            {"source": 0, "sink": 1, "path": [0, 1], "arrivals": {"kind": "on_off", "packets_per_s": 7, "mean_on_s": 0.5, "mean_off_s": 2}, "packet_bits": 1000}
            ]}
            """;

    @TempDir
    Path folder;

    private Sweep sweep(String scenario, String more) throws IOException {
        Files.writeString(folder.resolve("net.json"), scenario);
        return SweepFile.read(Files.writeString(folder.resolve("s.yaml"), """
                engine: packet
                routers: [given]
                levels: {topology: {net: {scenario: net.json}}}
                design: {topology: net, %s}
                """.formatted(more)));
    }

    private FixedGraph graph(String scenario) throws IOException {
        return sweep(scenario, "").plan().episode(0).topology().graph();
    }

    @Test
    void eachDirectionKeepsItsOwnValuesAndFlowsKeepTheirOrder() throws IOException {
        FixedGraph graph = graph(SCENARIO);
        assertThat(graph.edgeU()).containsExactly(1, 0);
        assertThat(graph.real().rate()).containsExactly(3e6, 4e6, 1e6, 2e6);
        assertThat(graph.real().delay()).containsExactly(0.003, 0.004, 0.001, 0);
        assertThat(graph.demandSource()).containsExactly(2, 0);
        assertThat(graph.real().scenario())
                .usingRecursiveComparison()
                .isEqualTo(new RealLinks.ExactScenario(
                        List.of(
                                new PortKind(
                                        PortKind.Discipline.DRR,
                                        new long[] {4, 4},
                                        false,
                                        false,
                                        new double[] {1, 1},
                                        2000),
                                new PortKind(
                                        PortKind.Discipline.PRIORITY,
                                        new long[] {9000, 18_000},
                                        true,
                                        false,
                                        new double[0],
                                        0),
                                new PortKind(PortKind.Discipline.FIFO, new long[] {32}, false, false, new double[0], 0),
                                new PortKind(
                                        PortKind.Discipline.WFQ,
                                        new long[] {8, 16},
                                        false,
                                        false,
                                        new double[] {3, 1},
                                        0)),
                        List.of(
                                new RealLinks.ExactFlow(
                                        1,
                                        new short[] {2, 1, 0},
                                        new PacketTraffic.Timing(PacketTraffic.TimingKind.POISSON, 0, 0),
                                        12.5,
                                        new PacketTraffic.PacketSizes(
                                                new int[] {300, 1700}, new double[] {0.75, 0.25})),
                                new RealLinks.ExactFlow(
                                        0,
                                        new short[] {0, 1},
                                        new PacketTraffic.Timing(PacketTraffic.TimingKind.ON_OFF, 0.5, 2),
                                        7,
                                        new PacketTraffic.PacketSizes(new int[] {1000}, new double[] {1})))));
    }

    @Test
    void aScenarioIgnoresSizeProfileAndLoad() throws IOException {
        Sweep sweep = sweep(
                SCENARIO,
                "size: [8, 16], traffic_profile: [bursty, poisson], load_level: [light, heavy], dynamics_level: [static, severe]");
        assertThat(sweep.plan().cells()).isEqualTo(2);
    }

    @Test
    void aScenarioIsTheSameAfterTravellingInASubmittedSweep() throws IOException {
        Sweep sweep = sweep(SCENARIO, "");
        Files.delete(folder.resolve("net.json"));
        assertThat(Sweep.of(sweep.spec()).plan().episode(0))
                .usingRecursiveComparison()
                .isEqualTo(sweep.plan().episode(0));
    }

    @Test
    void aScenarioAsWindowsAndOtherProgramsSaveItIsTheSame() throws IOException {
        String saved = "\ufeff"
                + SCENARIO.replace("\n", "\r\n\r\n")
                        .replace("\"wfq\"", "\"WFQ\"")
                        .replace("\"300\"", "\"300.0\"")
                        .replace("[32]", "[32.0]");
        assertThat(graph(saved)).usingRecursiveComparison().isEqualTo(graph(SCENARIO));
    }

    @Test
    void aScenarioOfCommentsAloneIsRefused() {
        assertThatThrownBy(() -> sweep("// to do\n", ""))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("net.json:")
                .hasMessageContaining("not valid JSON");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        [2, 1, 0]            | [2, 0]               | net.json:9: flows[0].path: no link goes from node 2 to 0
        [2, 1, 0]            | [2, 1]               | net.json:9: flows[0].path: goes from node 2 to 1, but the flow goes from 2 to 0
        [2, 1, 0]            | [2, 1, 2, 1, 0]      | comes to node 2 twice
        "path": [0, 1],      | ``                   | flows[1] of net has no path
        [3, 1]               | [3, 1, 1]            | net.json:5: links[2].weights: has 3 weights, but the buffers make 2 queues
        [3, 1]               | [3, 0]               | 0 is outside the limits
        1e6                  | "1Mbps"              | net.json:4: links[1].rate_bps: expected a number, found "1Mbps"
        1e6                  | 100                  | 100 is outside the limits
        "delay_s": 0.001     | "delay_ms": 1        | unknown key "delay_ms". Did you mean "delay_s"?
        "nodes": 3           | "nodes": 4           | no path joins node 3 to node 0
        "nodes": 3           | "nodes": 2           | links[0].source: 2 is outside the limits, which are 0 to 1
        "source": 2, "target": 1 | "source": 2, "target": 0 | there is no link back from 0 to 2
        "source": 2, "target": 1 | "source": 0, "target": 1 | the link from 0 to 1 is also links[0]
        "buffer_packets": [32]   | "buffer_packets": [32], "buffer_bits": [1] | has both
        "1700": 0.25         | "300": 0.25          | is repeated
        "1700": 0.25         | "1700": 25           | 25 is outside the limits
        "1700"               | "1,700"              | expected a whole number of bits
        "poisson"            | "mmpp"               | unknown value "mmpp"
        "mean_on_s": 0.5,    | ``                   | mean_on_s
        {"nodes"             | "nodes"              | net.json:1: not valid JSON
        {"nodes"             | [{"nodes"            | not valid JSON: Unexpected end-of-input
        """)
    void aBadScenarioIsNamedWithItsPlace(String good, String bad, String message) {
        assertThatThrownBy(() -> sweep(SCENARIO.replace(good, bad), ""))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }
}
