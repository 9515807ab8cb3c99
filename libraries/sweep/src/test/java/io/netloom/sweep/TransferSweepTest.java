package io.netloom.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.BadInput;
import io.netloom.schemas.spec.PortKind;
import io.netloom.schemas.spec.TransferTraffic;
import io.netloom.schemas.spec.TransferTraffic.TcpSettings;
import io.netloom.schemas.spec.TransferTraffic.TransportKind;
import io.netloom.schemas.telemetry.LinkSummaries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TransferSweepTest {
    private static final String TCP = "transport: cubic, transfer_size: 1MB";

    @TempDir
    Path folder;

    private static String sweep(String profile, String more) {
        return "engine: packet\ndesign: {topology: leaf_spine, size: 6, traffic_profile: own, load_level: light}\nlevels: {traffic_profile: {own: {"
                + profile + "}}}\n" + more;
    }

    private static Sweep parsed(String profile, String more) {
        return SweepFile.parse(sweep(profile, more), "s.yaml");
    }

    private static TransferTraffic traffic(Sweep sweep) {
        return sweep.plan().episode(0).transfers().orElseThrow();
    }

    private Sweep withSizes(String text) throws IOException {
        Files.writeString(folder.resolve("sizes.txt"), text.replace("|", "\n"));
        return SweepFile.read(Files.writeString(
                folder.resolve("s.yaml"), sweep("transport: dctcp, transfer_size: {file: sizes.txt}", "")));
    }

    @Test
    void aTransportHasDefaultsThatCanBeSet() {
        assertThat(traffic(parsed(TCP, "")).tcp()).isEqualTo(new TcpSettings(TransportKind.CUBIC, 1460, 10, 0.2, 2));
        assertThat(traffic(parsed(
                                "transport: DCTCP, transfer_size: Endless, mss: 9kB, initial_window: 3 packets, min_rto: 5ms, ack_every: 1",
                                ""))
                        .tcp())
                .isEqualTo(new TcpSettings(TransportKind.DCTCP, 9000, 3, 0.005, 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "64KiB",
                "endless",
                "{pareto: {shape: 1.05, min: 1kB, max: 1GB}}",
                "{table: [[0B, 0], [10kB, 15.5], [2MB, 100]]}"
            })
    void aDatasetsConfigGivesTheSameEpisodes(String size) {
        Sweep sweep = parsed(
                "transport: dctcp, incast: 3, classes: [0.5, 0.5], transfer_size: " + size,
                "network: {hosts: {per_edge_node: 2, rate: 1Gbps, delay: 1us}, ports: [{ecn: 20 packets}, {scheduler: priority, ecn: 30kB}]}");
        Sweep stored = SweepFile.parse(sweep.configJson(), "config.json");

        assertThat(stored.identity()).isEqualTo(sweep.identity());
        assertThat(stored.plan().episode(0))
                .usingRecursiveComparison()
                .isEqualTo(sweep.plan().episode(0));
        assertThat(sweep.plan().episode(0).network().packets().ports())
                .extracting(PortKind::ecn)
                .containsExactly(
                        new PortKind.MarkingThreshold(20, false), new PortKind.MarkingThreshold(240_000, true));
    }

    @Test
    void onlyASweepWithATransportHasItsTableAndColumns() {
        assertThat(columns(parsed(TCP, "")))
                .contains("transfers.slowdown", "flow_telemetry.window", "flow_telemetry.rtt");
        assertThat(columns(parsed("arrivals: poisson", "")))
                .contains("flow_telemetry.offered")
                .noneMatch(name -> name.matches(".*(transfer|window|rtt).*"));
    }

    @Test
    void theCardSpeaksOfTcpAndHostsOnlyWhereTheSweepHasThem() {
        assertThat(parsed("arrivals: poisson", "").limits())
                .contains("there is no TCP")
                .doesNotContain("hosts");
        assertThat(parsed(TCP, "network: {hosts: {per_edge_node: 1, rate: 1Gbps, delay: 0s}}")
                        .limits())
                .contains("no handshake", "`node_role` 3")
                .doesNotContain("there is no TCP");
    }

    private static List<String> columns(Sweep sweep) {
        return sweep.tables().stream()
                .flatMap(table -> table.columnNames().stream().map(name -> table.id() + "." + name))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 0|10000 7|50000 57.5|2000000 100",
                "\uFEFFbytes,percent\r|0,0\r|10000,7\r|\r|50000,57.5\r|2000000,100\r|",
                "# size cdf|0\t0|1e4\t0.07|5e4\t0.575|2e6\t1",
                "cdf,note,size|0,a,0|7,,10000|57.5,c,50000|100,d,2000000",
                "Size;Share|0;0%|10.000;7%|50.000;57,5%|2.000.000;100%",
            })
    void aFileOfSizesCountsByItsContentHoweverItIsSaved(String text) throws IOException {
        Sweep inline =
                parsed("transport: dctcp, transfer_size: {table: [[0B, 0], [10kB, 7], [50kB, 57.5], [2MB, 100]]}", "");

        assertThat(withSizes(text).configJson()).isEqualTo(inline.configJson());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '\'', textBlock = """
        0 0|100 50|200 90        ; sizes.txt:3: the last share is 90
        0 0|100 50|200 40|300 100; sizes.txt:3: 200 40 follows 100 50
        0 0|100 50|90 100        ; sizes.txt:3: 90 100 follows 100 50
        0 0|15 10000|100 30000   ; sizes.txt:2: the share is 10000
        6 1 0|13 1 0.5|20 1 1    ; sizes.txt:1: expected two numbers, bytes and cumulative percent, found "6 1 0"
        1234.5|10 0.5|20 1       ; sizes.txt:1: expected two numbers, bytes and cumulative percent
        0 0|lots 50|200 100      ; sizes.txt:2: expected two numbers, bytes and cumulative percent
        0 0|1.5 50|200 100       ; sizes.txt:2: the size is 1.5
        size_kB,cdf|1,0|2,1      ; names another unit
        '# packets cdf|1 0|2 1'  ; names another unit
        0 100                    ; sizes.txt:1: the largest size is 0
        bytes percent            ; a header and no rows
        """)
    void aBadFileOfSizesIsNamedWithItsLine(String text, String message) {
        assertThatThrownBy(() -> withSizes(text)).isInstanceOf(BadInput.class).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
        transport: reno, transfer_size: 1MB       | | s.yaml:3: levels.traffic_profile.own.transport: unknown value "reno"
        transport: cubic                          | | a transport needs `transfer_size`
        transfer_size: 1MB                        | | is only for a profile with a transport
        transport: cubic, transfer_size: 1000     | | "1000" has no unit
        transport: cubic, transfer_size: 0B       | | "0B" is outside the limits
        transport: cubic, transfer_size: 12bit    | | is not a whole number of bytes
        transport: cubic, transfer_size: a.txt    | | {file: sizes.txt}, found "a.txt"
        transport: cubic, transfer_size: {file: a}| | cannot name a file
        transport: cubic, transfer_size: {pareto: {shape: 1, min: 1MB, max: 1kB}} | | max: must be above min, which is 1MB
        transport: cubic, transfer_size: {pareto: {shape: 1, min: 1MB}}           | | the key "max" is missing
        transport: cubic, transfer_size: {table: [[1kB, 50], [2kB]]}              | | such as [10kB, 15]
        TCP, packet_size: 100B    | | packet_size: is not for a profile with a transport
        TCP, arrivals: constant   | | arrivals: is not for a profile with a transport
        TCP, mss: 1460            | | "1460" has no unit
        TCP, ack_every: 0 packets | | "0 packets" is outside the limits, which are 1 to 64 segments
        TCP | network: {ports: [{ecn: 65}]}                                | such as 64 packets or 96kB, found "65"
        TCP | network: {hosts: {per_edge_node: 2, rate: 1Gbps}}            | s.yaml:4: network.hosts: the key "delay" is missing
        """)
    void aBadKeyIsNamedWithItsLineAndValue(String profile, String more, String message) {
        assertThatThrownBy(() -> parsed(profile.replace("TCP", TCP), more == null ? "" : more))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void hostsCountTowardsTheLimitOnNodes() {
        assertThatThrownBy(() -> SweepFile.parse(
                        "{engine: packet, design: {topology: grid, size: 9}, network: {hosts: {per_edge_node: 1000, rate: 1Gbps, delay: 0s}}}",
                        "s.yaml"))
                .hasMessageContaining("grid of size 9 has 9,009 nodes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ''        | network: {hosts: {per_edge_node: 2, rate: 1Gbps, delay: 0s}} | network.hosts: only hosts would send and receive, but line gives demands
        incast: 2 | ''                                                           | incast: an incast draws its own flows, but line gives demands
        """)
    void whatWouldSetAFilesDemandsAsideIsRefused(String key, String network, String message) throws IOException {
        Files.writeString(folder.resolve("line.csv"), "source,target\na,b\nb,c\n");
        Files.writeString(folder.resolve("demands.csv"), "source,target,demand\na,c,1\n");
        Path file = Files.writeString(folder.resolve("s.yaml"), """
                engine: packet
                design: {topology: line, traffic_profile: own}
                levels: {topology: {line: {file: line.csv, demands: demands.csv}}, traffic_profile: {own: {%s, %s}}}
                %s
                """.formatted(TCP, key, network));

        assertThatThrownBy(() -> SweepFile.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void aFilesWeightsRouteBetweenItsHosts() throws IOException {
        Files.writeString(folder.resolve("ring.csv"), "source,target\na,b\nb,c\na,c\n");
        Files.writeString(folder.resolve("weights.csv"), "source,target,weight\na,b,1\nb,c,1\na,c,5\n");
        Sweep sweep = SweepFile.read(Files.writeString(folder.resolve("s.yaml"), """
                engine: packet
                steps: 50
                routers: tuned
                design: {topology: ring, traffic_profile: own, dynamics_level: static}
                network: {hosts: {per_edge_node: 2, rate: 1Gbps, delay: 0s}}
                levels:
                  topology: {ring: {file: ring.csv}}
                  router: {tuned: {weights: weights.csv}}
                  traffic_profile: {own: {transport: cubic, transfer_size: 3kB}}
                """));
        List<String> idle = new ArrayList<>();

        sweep.engine().simulate("run", sweep.plan().episode(0), event -> {
            if (event instanceof LinkSummaries links) {
                links.queues().stream()
                        .filter(queue -> queue.sent() == 0)
                        .forEach(queue -> idle.add(queue.source() + ">" + queue.target()));
            }
        });

        assertThat(idle).containsExactly("0>2", "2>0");
    }

    @ParameterizedTest
    @CsvSource({
        "leaf_spine, leaf_spine.csv, leaf_spine",
        "Leaf-Spine, leaf_spine.csv, Leaf-Spine",
        "mine, leaf*.csv, leaf_spine"
    })
    void aFileThatIsNamedLeafSpineKeepsItsName(String level, String file, String named) throws IOException {
        Files.writeString(folder.resolve("leaf_spine.csv"), "source,target\na,b\nb,c\n");

        Sweep sweep = SweepFile.read(Files.writeString(
                folder.resolve("s.yaml"),
                "{design: {topology: leaf_spine}, levels: {topology: {%s: {file: '%s'}}}}".formatted(level, file)));

        for (Sweep each : List.of(sweep, SweepFile.parse(sweep.configJson(), "config.json"))) {
            assertThat(each.plan().cell(0).topology().name()).isEqualTo(named);
            assertThat(each.plan().cell(0).topology().size()).isEqualTo(3);
        }
    }

    @Test
    void whatIsHardlyMeantGetsAWarning() {
        String dctcp = "transport: dctcp, transfer_size: 1MB";
        assertThat(parsed(dctcp, "network: {ports: [{ecn: 63 packets}]}").warnings())
                .isEmpty();
        assertThat(parsed(dctcp, "network: {ports: [{ecn: 64 packets}]}").warnings())
                .singleElement()
                .asString()
                .contains("no port marks packets");
        assertThat(SweepFile.parse(sweep(TCP, "").replace("light", "moderate"), "s.yaml")
                        .warnings())
                .singleElement()
                .asString()
                .contains("transfers pile up");
        assertThat(SweepFile.parse(
                                sweep(TCP, "")
                                        .replace("light", "[light, heavy]")
                                        .replace("1MB", "endless"),
                                "s.yaml")
                        .warnings())
                .singleElement()
                .asString()
                .contains("the load level makes no difference");
    }
}
