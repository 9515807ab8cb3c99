package io.netloom.dataset.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.ShardWriter;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PacketVerificationTest {
    private static final String SWEEP = """
            {engine: packet, steps: 20, warmup_steps: 5, replicates: 1, routers: [ecmp, potential],
             design: {topology: grid, size: 9, traffic_profile: [bursty, tcp], load_level: heavy, dynamics_level: stormy},
             levels: {dynamics_level: {stormy: 10}, traffic_profile: {tcp: {transport: cubic, transfer_size: 3kB}}},
             network: {rates: 100Mbps, delays: 100us, ports: [{buffer: 8 packets}, {scheduler: drr, weights: [1, 2]}]}}
            """;

    @TempDir
    Path out;

    private Dataset dataset;

    @BeforeEach
    void simulate() {
        Sweep sweep = SweepFile.parse(SWEEP, "packets.yaml");
        dataset = Dataset.claim(new FolderStore(out), sweep);
        try (ShardWriter writer = dataset.newShard(0, step -> {})) {
            sweep.engine().simulate("test", sweep.plan().episode(0), writer);
            sweep.engine().simulate("test", sweep.plan().episode(1), writer);
            writer.commit();
        }
    }

    @Test
    void whatTheEngineMadeHasNoProblem() {
        assertThat(Verification.of(dataset).problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
        link_telemetry; * replace (list_transform(bits_vu, x -> 100003::bigint) as bits_vu) from $; bits_vu is 100003 on edge 0, which can send 100000 in a step
        link_summary; * replace (sent_bits + 1 as sent_bits) from $; link_telemetry leaves this queue
        network_telemetry; * replace (in_transit + (step = 7)::int as in_transit) from $; step 7: packets are not conserved
        flow_summary; * replace (delivered + 1 as delivered) from $; flow_telemetry adds up to
        transfers; * replace (delivered_bytes - 1 as delivered_bytes) from $; has delivered 2999 of 3000 bytes, and is finished
        transfers; * replace (if(flow = 2 and transfer = 1, 0, transfer)::int as transfer) from $; a transfer of flow 2 is missing from transfers, or is there twice
        transfers; * replace (if(router = 'ecmp', start_s, 2 * start_s) as start_s) from $; router potential: flow 0 has other transfers than under ecmp
        """)
    void wrongRowsAreFoundEvenWhenTheirHashIsRight(String table, String query, String message) throws IOException {
        Forgery.replace(dataset, table, 0, query);
        assertThat(Verification.of(dataset).problems())
                .singleElement()
                .asString()
                .contains(message);
    }
}
