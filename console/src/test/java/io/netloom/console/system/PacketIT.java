package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.console.tap.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packet engine through {@code netloom run}, with every scheduler, failures, a scenario file and all presets. */
class PacketIT {
    private static final String SWEEP = """
            name: packets
            engine: packet
            steps: 120
            warmup_steps: 20
            replicates: 4
            episodes_per_shard: 3
            routers: [ecmp, adaptive, potential]
            design: {topology: [waxman, grid, line], size: 12, traffic_profile: mixed, load_level: heavy, dynamics_level: stormy}
            network:
              reaction: 3ms
              ports:
                - {scheduler: fifo, buffer: 30kB}
                - {scheduler: priority, buffer: 16 packets}
                - {scheduler: virtual_clock, weights: [3, 1]}
                - {scheduler: wfq, weights: [3, 1]}
                - {scheduler: drr, weights: [3, 1]}
            levels:
              dynamics_level: {stormy: 1}
              topology: {line: {scenario: line.json}}
              traffic_profile:
                mixed: {arrivals: on_off, mean_on: 5ms, mean_off: 5ms, packet_size: {200B: 0.4, 1500B: 0.6}, classes: [0.5, 0.5]}
            telemetry: {paths: true}
            caches: [flow_delay, queue_forecast, congestion_graph, route_delay]
            """;
    private static final String LINE = """
            {"nodes": 3,
            "links": [
            {"source": 0, "target": 1, "rate_bps": 1e7, "delay_s": 0.001, "scheduler": "wfq", "buffer_packets": [8, 8], "weights": [3, 1]},
            {"source": 1, "target": 0, "rate_bps": 2e7, "delay_s": 0.002, "scheduler": "fifo", "buffer_packets": [8]},
            {"source": 1, "target": 2, "rate_bps": 1e7, "delay_s": 0.003, "scheduler": "fifo", "buffer_packets": [8]},
            {"source": 2, "target": 1, "rate_bps": 1e7, "delay_s": 0.003, "scheduler": "fifo", "buffer_packets": [8]}
            ],
            "flows": [
            {"source": 2, "sink": 0, "path": [2, 1, 0], "arrivals": {"kind": "constant", "packets_per_s": 2000}, "packet_bits": 1000},
            {"source": 0, "sink": 2, "arrivals": {"kind": "poisson", "packets_per_s": 9000}, "packet_bits": 1000}
            ]}
            """;

    @TempDir
    static Path folder;

    private static Path sweep;
    private static RunFolder reference;

    @BeforeAll
    static void runOnOneSimulator() throws IOException {
        Files.writeString(folder.resolve("line.json"), LINE);
        sweep = Files.writeString(folder.resolve("packets.yaml"), SWEEP);
        reference = new RunFolder(folder.resolve("one"));
        try (Child run = Child.netloom("run", sweep, "--out", reference.folder(), "--simulators", 1)) {
            assertThat(run.succeeds().out()).contains("ms", "Mbit/s");
        }
        assertThat(reference.caches()).hasSize(4);
    }

    @Test
    void fourSimulatorsOnAnotherJdkGiveTheSameBytes() throws IOException {
        var output = new RunFolder(folder.resolve("four"));
        try (Child run = Child.runOnFourSimulatorsAndAnotherJdk(sweep, output)) {
            run.succeeds();
        }
        assertThat(output.hashes()).isEqualTo(reference.hashes());
        assertThat(output.fingerprint()).isEqualTo(reference.fingerprint());
    }

    @Test
    void aRunThatIsKilledResumesToTheSameBytesAndItsTapShowsTheCommittedRows() throws Exception {
        var output = new RunFolder(folder.resolve("resumed"));
        Map<String, String> state = Map.of("NETLOOM_STATE", folder.toString());
        String fields = "episode_id,router,step,delivered_bits,mean_delay,bits_uv,queued_vu";
        JsonNode tapped;
        try (Child killed = Child.netloom(
                Child.JAVA, state, "run", sweep, "--out", output.folder(), "--simulators", 1, "--pace", 200)) {
            // A tap waits only some seconds for a run to announce its broker.
            Waits.until(() -> !killed.alive()
                    || RunFolder.list(folder).stream()
                            .anyMatch(file -> file.toString().endsWith(".v1")));
            try (Child tap = Child.netloom(Child.JAVA, state, "tap", "--limit=1", "--fields", fields)) {
                tapped = Sql.json(tap.succeeds().out());
            }
            Waits.until(() -> Files.exists(output.folder().resolve("data/_commits/part-00000.json")));
        }
        assertThat(output.folder().resolve("data/_commits/part-00003.json")).doesNotExist();

        try (Child resumed = Child.netloom("run", sweep, "--out", output.folder())) {
            assertThat(resumed.succeeds().err()).contains("Resuming");
        }
        assertThat(output.hashes()).isEqualTo(reference.hashes());
        assertThat(output.fingerprint()).isEqualTo(reference.fingerprint());
        assertThat(new Sql(output.folder())
                        .rows("select " + fields
                                + " from $network_telemetry join $link_telemetry using (episode_id, router, step)"))
                .contains(tapped);
    }

    /** A constant flow alone on its path never waits: 0.1 ms and 0.05 ms of sending, and 3 ms and 2 ms on the wires. */
    @Test
    void anotherReaderFindsSecondsAndBitsAndVerifyFindsNoFault() throws Exception {
        JsonNode alone = new Sql(reference.folder()).rows("""
                select max(mean_rate) as rate, min(mean_delay) as delay
                from $flow_summary join $episodes using (episode_id) where topology = 'line' and flow = 0 and delivered > 0
                """).get(0);
        assertThat(alone.get("rate").asDouble()).isEqualTo(2e6);
        assertThat(alone.get("delay").asDouble()).isCloseTo(0.00515, within(1e-9));
        assertThat(reference.json("data/manifest.json").get("engine").asText()).isEqualTo("packet");

        try (Child verify = Child.netloom("verify", reference.folder())) {
            verify.succeeds();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            reaction: 3ms   | reaction: 3 parsecs       | bad.yaml:10: network.reaction: "3 parsecs"
            [2, 1, 0]       | [2, 0]                    | bad.json:9: flows[0].path: no link goes from node 2 to 0
            [8, 8]          | [8, 8, 8]                 | bad.json:3: links[0].weights: has 2 weights, but the buffers make 3 queues
            name: packets   | step: 8000s               | bad.yaml:1: step: a step of 8000s is too long for its counts
            """)
    void badInputExitsWithTwoAndNamesItsPlace(String good, String bad, String message) throws IOException {
        Path out = folder.resolve("never");
        Files.writeString(folder.resolve("bad.json"), LINE.replace(good, bad));
        Path file = Files.writeString(
                folder.resolve("bad.yaml"),
                SWEEP.replace("line.json", "bad.json").replace(good, bad));
        try (Child run = Child.netloom("run", file, "--out", out)) {
            assertThat(run.exitStatus()).isEqualTo(2);
            assertThat(run.err().lines()).singleElement().asString().contains(message);
        }
        assertThat(out).doesNotExist();
    }
}
