package io.netloom.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.dataset.store.DatasetJson;
import io.netloom.dataset.store.Sha256;
import io.netloom.model.table.TableNames;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TablesTest {
    @TempDir
    static Path out;

    private static Dataset dataset;

    @BeforeAll
    static void write() {
        dataset = Synthetic.run(out, Synthetic.sweep(2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            episodes; episode_id = 1; episode_id:I=1 cell_id:S=1 replicate:S=0 split:V=train topology:V=grid size:S=4 \
            traffic_profile:V=bursty load_level:V=heavy dynamics_level:V=moderate n_nodes:S=3 n_edges:I=2 n_flows:S=2 \
            tracked_flows:S=1 steps:I=4 field_stride:S=2 offered_load:F=0.5 total_capacity:F=24.0 edge_u:S[]=[0, 1] \
            edge_v:S[]=[1, 2] capacity:S[]=[8, 16] latency:S[]=[3, 4] node_role:T[]=[0, 1, 2] \
            node_x:F[]=[0.0, 0.5, 1.0] node_y:F[]=[1.0, 0.25, 0.0] flow_source:S[]=[0, 2] flow_sink:S[]=[2, 1] \
            flow_mean_rate:F[]=[20.0, 0.0] flow_idle_rate:F[]=[10.0, 0.0] flow_burst_rate:F[]=[80.0, 0.0] \
            p_idle_to_burst:F=0.125 p_burst_to_idle:F=0.75
            events; true; episode_id:I=1 kind:V=link_degradation start:I=1 end:I=3 node:S=-1 edge_u:S=0 edge_v:S=2 \
            factor:F=0.5
            router_summary; episode_id = 3 and router = 'potential'; episode_id:I=3 router:V=potential offered:I=80 \
            delivered:I=55 dropped:I=20 in_flight:I=5 loss_ratio:F=0.25 mean_delay:F=1.0 p99_delay:F=12.0 \
            mean_queue:F=0.5 max_queue:I=2 link_utilisation:F=0.25 link_saturation:F=0.125 route_changes:I=0
            flow_summary; dropped = 20; episode_id:I=3 router:V=potential flow:S=0 source:S=0 sink:S=2 \
            mean_rate:F=20.0 min_hops:S=2 min_latency:S=7 offered:I=80 delivered:I=55 dropped:I=20 in_flight:I=5 \
            loss_ratio:F=0.25 mean_delay:F=7.5 delay_std:F=0.25 p50_delay:F=8.0 p95_delay:F=9.0 p99_delay:F=10.0 \
            max_delay:I=11 mean_queueing_delay:F=0.5 mean_path_latency:F=7.0 mean_hops:F=2.0 route_changes:I=0
            flow_telemetry; dropped = 5 and step = 1; episode_id:I=3 router:V=potential step:I=1 flow:S=0 \
            mmpp_state:T=1 offered:I=20 admitted:I=19 delivered:I=15 dropped:I=5 queued:I=2 in_transit:I=3 \
            mean_delay:F=7.5 route_changes:I=0
            network_telemetry; dropped = 5 and step = 1; episode_id:I=3 router:V=potential step:I=1 offered:I=20 \
            admitted:I=19 delivered:I=15 dropped:I=5 queued:I=2 in_transit:I=3 mean_delay:F=7.5 route_changes:I=0 \
            queue_depth:S[]=[2, 0, 0] node_dropped:S[]=[5, 0, 0]
            link_telemetry; episode_id = 2 and step = 3 and router = 'ecmp'; episode_id:I=2 router:V=ecmp step:I=3 \
            load_uv:S[]=[1, 2] load_vu:S[]=[0, 4]
            potential_field; episode_id = 1 and step > 0; episode_id:I=1 step:I=2 potential:F[]=[nan, 1.5, 0.0]
            flow_paths; episode_id = 2 and flow = 1 and router = 'ecmp'; episode_id:I=2 router:V=ecmp step:I=0 \
            flow:S=1 path:S[]=[2, 1]
            """)
    void aSecondReaderSeesEachColumnsNameTypeAndValue(String table, String where, String expected) {
        Path parts = out.resolve("data").resolve(table).resolve("*.parquet");
        // A type is shown by its first letter: Tinyint, Smallint, Integer, Float or Varchar.
        String row = DuckDb.query("select column_name, column_type from (describe from $)", parts).stream()
                .map(column -> column.split("\\|", -1))
                .map(c -> "'" + c[0] + ":" + c[1].replaceAll("(?<=.)[A-Z]", "") + "=' || \"" + c[0] + "\"::varchar")
                .collect(Collectors.joining(" || ' ' || "));
        assertThat(DuckDb.query("select " + row + " from $ where " + where, parts))
                .containsExactly(expected);
    }

    @Test
    void everythingIsOptionalAndZstdAndATableWithoutRowsHasItsFile() {
        Path all = out.resolve("data/*/*.parquet");
        assertThat(DuckDb.query("select distinct compression from parquet_metadata($)", all))
                .containsExactly("ZSTD");
        assertThat(DuckDb.query("select distinct repetition_type from parquet_schema($) where type is not null", all))
                .containsExactly("OPTIONAL");
        assertThat(DuckDb.query("select count(*) from $", Synthetic.part(dataset, TableNames.EVENTS, 1)))
                .containsExactly("0");
    }

    @Test
    void theManifestFollowsFromTheFiles() throws IOException {
        JsonNode manifest = DatasetJson.parse(Files.readAllBytes(out.resolve("data/manifest.json")));
        assertThat(manifest.fieldNames())
                .toIterable()
                .containsExactly(
                        "dataset_version",
                        "created_utc",
                        "provenance",
                        "config",
                        "design",
                        "coverage",
                        "tables",
                        "complete",
                        "fingerprint");
        assertThat(manifest.get("created_utc").asText()).matches("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\dZ");
        assertThat(manifest.at("/provenance/parquet").asText()).matches("[\\d.]+");
        assertThat(manifest.get("design").toString()).isEqualTo("""
                {"cells":2,"episodes_planned":4,"episodes_present":4,"episodes_per_cell_min":2,"episodes_per_cell_max":2}""");
        assertThat(manifest.at("/coverage/split").toString()).isEqualTo("{\"train\":2,\"validation\":2}");
        assertThat(manifest.at("/tables/link_telemetry/rows").asInt()).isEqualTo(4 * 2 * 4);
        assertThat(manifest.get("complete").asBoolean()).isTrue();
        assertThat(SweepFile.parse(manifest.get("config").toString(), "again.json")
                        .conflictWith(dataset.sweep()))
                .isEmpty();

        String hashes = Synthetic.files(out).entrySet().stream()
                .filter(file -> file.getKey().endsWith(".parquet"))
                .map(file -> file.getValue() + "\n")
                .collect(Collectors.joining());
        assertThat(manifest.get("fingerprint").asText())
                .isEqualTo(HexFormat.of().formatHex(Sha256.start().digest(hashes.getBytes(StandardCharsets.UTF_8))));
    }

    @Test
    void filesHaveThePermissionsOfAnyOtherThatTheUserMakes(@TempDir Path other) throws IOException {
        var usual = Files.getPosixFilePermissions(Files.createFile(other.resolve("usual")));
        try (Stream<Path> all = Files.walk(out)) {
            List<Path> files = all.filter(Files::isRegularFile).toList();
            assertThat(files)
                    .hasSizeGreaterThan(20)
                    .allSatisfy(file ->
                            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(usual));
        }
    }
}
