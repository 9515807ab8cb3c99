package io.netloom.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.netloom.model.packet.PacketLinks;
import io.netloom.model.packet.PacketScenario;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.spec.RealLinks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the packet engine takes from a topology file. Each file is the path A, B, C. */
class RealUnitsOfFilesTest {
    private static final String GML = """
            graph [
              node [ id 0 label "A" %s ] node [ id 1 label "B" %s ] node [ id 2 label "C" %s ]
              edge [ source 0 target 1 LinkSpeedRaw 155e6 ] edge [ source 1 target 2 %s ]
            ]
            """;

    @TempDir
    Path folder;

    private Sweep sweep(String name, String content, String keys) throws IOException {
        Files.writeString(folder.resolve(name), content);
        return SweepFile.read(Files.writeString(folder.resolve("s.yaml"), """
                engine: packet
                levels: {topology: {net: {file: %s, %s}}}
                design: {topology: net}
                """.formatted(name, keys)));
    }

    private static RealLinks links(Sweep sweep) {
        return sweep.plan().episode(0).topology().graph().real();
    }

    private static String fileWarnings(Sweep sweep) {
        return sweep.warnings().stream()
                .filter(warning -> warning.contains("net.") && !warning.contains("laid out"))
                .collect(Collectors.joining("\n"));
    }

    @Test
    void speedsAndDelaysWithUnitsAreKept() throws IOException {
        Sweep sweep = sweep("net.csv", "source,target,bandwidth,delay\nA,B,10Gbps,250us\nB,C,1.5Mbps,30ms\n", "");
        assertThat(links(sweep).rate()).containsExactly(1e10, 1e10, 1.5e6, 1.5e6);
        assertThat(links(sweep).delay()).containsExactly(new double[] {250e-6, 250e-6, 0.03, 0.03}, within(1e-15));
        assertThat(fileWarnings(sweep)).isEmpty();
    }

    @Test
    void bareNumbersTakeTheLevelsUnits() throws IOException {
        Sweep sweep = sweep(
                "net.csv", "source,target,bandwidth,delay\nA,B,40,2\nB,C,10,8\n", "speed_unit: Gbps, delay_unit: us");
        assertThat(links(sweep).rate()).containsExactly(4e10, 4e10, 1e10, 1e10);
        assertThat(links(sweep).delay()).containsExactly(new double[] {2e-6, 2e-6, 8e-6, 8e-6}, within(1e-15));
        assertThat(fileWarnings(sweep)).isEmpty();
    }

    @Test
    void withNoUnitAtAllTheyAreScaledOntoTheNetworksWithAWarning() throws IOException {
        Sweep sweep = sweep("net.csv", "source,target,bandwidth,delay\nA,B,40,2\nB,C,10,8\n", "");
        assertThat(links(sweep).rate()).containsExactly(4e8, 4e8, 1e8, 1e8);
        assertThat(links(sweep).delay()).containsExactly(1e-3, 1e-3, 4e-3, 4e-3);
        assertThat(fileWarnings(sweep)).contains("400Mbps. To keep them, give the level a speed_unit", "a delay_unit");
    }

    @Test
    void twoHundredKilometresTakeAMillisecond() throws IOException {
        Sweep sweep = sweep("net.csv", "source,target,length\nA,B,200km\nB,C,500m\n", "");
        assertThat(links(sweep).delay()).containsExactly(new double[] {1e-3, 1e-3, 2.5e-6, 2.5e-6}, within(1e-15));
    }

    @Test
    void coordinatesGiveTheDelayOfTheGreatCircle() throws IOException {
        Sweep sweep = sweep(
                "net.gml",
                GML.formatted(
                        "Longitude 0 Latitude 0",
                        "Longitude 90 Latitude 0",
                        "Longitude 90 Latitude 1",
                        "LinkSpeedRaw 1e9"),
                "");
        assertThat(links(sweep).rate()).containsExactly(155e6, 155e6, 1e9, 1e9);
        assertThat(links(sweep).delay())
                .containsExactly(new double[] {0.050038, 0.050038, 0.000556, 0.000556}, within(1e-6));
    }

    @Test
    void whatTheFileLacksIsDrawnWithAWarning() throws IOException {
        Sweep sweep = sweep("net.gml", GML.formatted("", "", "", ""), "");
        PacketLinks drawn = PacketScenario.draw(sweep.plan().episode(0)).links();
        assertThat(drawn.rate()[drawn.graph().port(1, 0)]).isEqualTo(155e6);
        assertThat(drawn.rate()[drawn.graph().port(1, 2)]).isIn(1e8, 2e8, 4e8);
        assertThat(fileWarnings(sweep))
                .contains("has no speed for 1 edge", "for 2 edges, so each episode draws from network.delays");
    }

    @Test
    void aDatasetsInputsGiveTheSameSweepBack() throws IOException {
        Sweep sweep = sweep("net.gml", GML.formatted("", "", "", ""), "");
        Sweep stored = Sweep.ofInputs(
                sweep.configNaming("in"),
                sweep.model(),
                path -> sweep.inputs().get(0).content().get(),
                null);
        assertThat(links(stored).rate()).isEqualTo(links(sweep).rate());
        assertThat(stored.identity()).isEqualTo(sweep.identity());
    }

    @Test
    void aSpeedOutsideTheLimitsNamesItsEdge() {
        assertThatThrownBy(() -> sweep("net.csv", "source,target,bandwidth\nA,B,1e9\nB,C,10\n", "speed_unit: Mbps"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("the edge from \"A\" to \"B\" would have the speed 1000Tbps");
    }
}
