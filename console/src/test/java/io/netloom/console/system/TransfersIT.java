package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.console.tap.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** TCP through {@code netloom run}: every transport beside traffic that has none, with hosts, incast and failures. */
class TransfersIT {
    private static final String SWEEP = """
            name: transfers
            engine: packet
            steps: 60
            warmup_steps: 10
            replicates: 3
            episodes_per_shard: 5
            routers: [ecmp, spray, potential]
            design: {topology: leaf_spine, size: 6, traffic_profile: [web, burst, bulk, poisson], load_level: busy, dynamics_level: stormy}
            network:
              rates: 1Gbps
              delays: 20us
              hosts: {per_edge_node: 2, rate: 400Mbps, delay: 5us}
              ports: [{buffer: 30kB, ecn: 8 packets}, {scheduler: drr, weights: [3, 1], buffer: 20 packets, ecn: 10kB}]
            levels:
              load_level: {busy: 0.9}
              dynamics_level: {stormy: 1}
              traffic_profile:
                web: {transport: newreno, transfer_size: {file: sizes.txt}, min_rto: 2ms, classes: [0.5, 0.5]}
                burst: {transport: dctcp, transfer_size: {pareto: {shape: 1.1, min: 1kB, max: 200kB}}, incast: 4, min_rto: 2ms}
                bulk: {transport: cubic, transfer_size: endless, min_rto: 2ms}
            telemetry: {paths: true}
            caches: [transfer_slowdown, flow_delay]
            """;

    @TempDir
    static Path folder;

    private static Path sweep;
    private static RunFolder reference;
    private static Sql tables;

    @BeforeAll
    static void runOnOneSimulator() throws IOException {
        Files.writeString(folder.resolve("sizes.txt"), "0 0\n3000 70\n20000 97\n300000 100\n");
        sweep = Files.writeString(folder.resolve("transfers.yaml"), SWEEP);
        reference = new RunFolder(folder.resolve("one"));
        try (Child run = Child.netloom("run", sweep, "--out", reference.folder(), "--simulators", 1)) {
            assertThat(run.succeeds().out()).contains("Slowdown of the transfers that finished", "10 to 100 kB");
        }
        tables = new Sql(reference.folder());
    }

    /** At its pace, the first run has twelve seconds to go once its first shard is simulated. */
    @Test
    void aRunThatIsKilledAndResumedOnFourSimulatorsAndAnotherJdkGivesTheSameBytes() throws IOException {
        var output = new RunFolder(folder.resolve("resumed"));
        try (Child killed = Child.netloom("run", sweep, "--out", output.folder(), "--simulators", 1, "--pace", 100)) {
            Waits.until(() -> Files.exists(output.folder().resolve("data/_commits/part-00000.json")));
        }
        try (Child resumed = Child.runOnFourSimulatorsAndAnotherJdk(sweep, output)) {
            assertThat(resumed.succeeds().err()).contains("Resuming");
        }

        assertThat(output.hashes()).isEqualTo(reference.hashes());
        assertThat(output.fingerprint()).isEqualTo(reference.fingerprint());
    }

    @Test
    void verifyFindsNoFaultAndOnlyFlowsWithTcpHaveAWindow() throws Exception {
        assertThat(Commands.run("verify", reference.folder()).exit()).isZero();
        assertThat(tables.rows("""
                select traffic_profile from $flow_telemetry join $episodes using (episode_id)
                group by all having max("window") > 0 and bool_and(isnan(rtt) = (open_transfers = 0)) order by all
                """))
                .extracting(row -> row.get("traffic_profile").asText())
                .containsExactly("bulk", "burst", "web");
    }

    @Test
    void infoGivesThePercentilesThatAnotherReaderFinds() throws Exception {
        List<JsonNode> expected = tables.rows("""
                select router, count(*) as transfers, avg(isnan(slowdown)::int) as unfinished,
                    median(slowdown) filter (not isnan(slowdown)) as median,
                    quantile_cont(slowdown, 0.99) filter (not isnan(slowdown)) as p99
                from $transfers join $episodes using (episode_id)
                where traffic_profile = 'web' and bytes > 10000 and bytes <= 100000 and start_s >= 0.01
                group by router order by router
                """);

        List<JsonNode> shown = Commands.run("info", reference.folder(), "--by", "traffic_profile", "--json")
                .json()
                .get("slowdowns")
                .valueStream()
                .toList();

        assertThat(shown).extracting(row -> row.get("level").asText()).containsOnly("web", "burst");
        assertThat(shown.stream()
                        .filter(row -> row.get("level").asText().equals("web")
                                && row.get("size").asText().equals("10 to 100 kB"))
                        .sorted(Comparator.comparing(row -> row.get("router").asText())))
                .hasSize(3)
                .zipSatisfy(expected, (row, wanted) -> {
                    assertThat(row.get("transfers").asLong())
                            .isEqualTo(wanted.get("transfers").asLong());
                    assertThat(row.get("unfinished").asDouble())
                            .isPositive()
                            .isCloseTo(wanted.get("unfinished").asDouble(), within(1e-6));
                    for (String percentile : List.of("median", "p99")) {
                        assertThat(row.get(percentile).asDouble())
                                .isCloseTo(wanted.get(percentile).asDouble(), withinPercentage(1));
                    }
                });
    }

    @Test
    void thePresetHasEachFinishedTransferAfterTheWarmUpBesideItsOwnFlow() throws Exception {
        String samples = Stream.of("keys", "flow", "keep")
                .map(file -> "'%s/*/%s.parquet' as %s_file"
                        .formatted(reference.folder().resolve("mlready/transfer_slowdown/standard"), file, file))
                .collect(Collectors.joining(" positional join ", "(from ", ")"));

        JsonNode found = tables.rows("""
                select count(*) as rows, count(*) filter (sample.slowdown = stored.slowdown) as samples,
                    corr(sample.min_latency[1], summary.min_latency) as latency, corr(sample.mean_rate[1], summary.mean_rate) as rate
                from (from $transfers where start_s >= 0.01 and not isnan(slowdown)) as stored
                join $flow_summary as summary using (episode_id, router, flow)
                full join %s as sample using (episode_id, router, flow, transfer)
                """.formatted(samples)).get(0);

        assertThat(found.get("samples").asLong())
                .isGreaterThan(1000)
                .isEqualTo(found.get("rows").asLong());
        assertThat(found.get("latency").asDouble()).isCloseTo(1, within(1e-6));
        assertThat(found.get("rate").asDouble()).isCloseTo(1, within(1e-6));
    }

    @Test
    void anOverloadedNetworkEndsTheRunWithItsCauseAndNoShard() throws IOException {
        Path overloaded = Files.writeString(folder.resolve("overloaded.yaml"), """
                engine: packet
                replicates: 1
                routers: ecmp
                design: {topology: leaf_spine, size: 3, traffic_profile: tiny, load_level: flood}
                levels: {load_level: {flood: 1000}, traffic_profile: {tiny: {transport: newreno, transfer_size: 100B}}}
                """);
        Path out = folder.resolve("never");

        try (Child run = Child.netloom("run", overloaded, "--out", out)) {
            assertThat(run.exitStatus()).isEqualTo(1);
            assertThat(run.err())
                    .contains("100,000 transfers are open after", "tiny at the load level flood")
                    .doesNotContain("\tat ");
        }
        assertThat(out.resolve("data/_commits/part-00000.json")).doesNotExist();
    }
}
