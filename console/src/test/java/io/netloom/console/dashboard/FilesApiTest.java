package io.netloom.console.dashboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.console.Netloom;
import io.netloom.console.tap.Sql;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.ShardWriter;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.model.Engines;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code netloom serve DIR}: the API over a dataset on disk, with no broker. */
class FilesApiTest {
    /** The second episode's steps under {@code potential} cross the first row group's end, at 8,192. */
    private static final String SWEEP = """
            name: files
            steps: 2100
            replicates: 3
            episodes_per_shard: 2
            routers: [ecmp, potential]
            telemetry: {tracked_flows: 2, field_stride: 7}
            design: {topology: [grid, waxman], size: 9, load_level: heavy, dynamics_level: severe}
            """;

    private static final String FILES = "/api/datasets/files";

    private static Path out;
    private static Thread server;
    private static String link;
    private static Sql sql;

    @BeforeAll
    static void serveTwoShardsOfThree(@TempDir Path folder) {
        out = folder.resolve("any name");
        sql = new Sql(out);
        Sweep sweep = SweepFile.parse(SWEEP, "sweep");
        Dataset dataset = Dataset.claim(new FolderStore(out), sweep);
        for (int shard : new int[] {0, 2}) {
            try (ShardWriter writer = dataset.newShard(shard, step -> {})) {
                Engines.usual().simulate("run", sweep.plan().episode(2 * shard), writer);
                Engines.usual().simulate("run", sweep.plan().episode(2 * shard + 1), writer);
                writer.commit();
            }
        }
        var printed = new StringWriter();
        server = new Thread(() -> Netloom.commandLine()
                .setOut(new PrintWriter(printed))
                .execute("serve", out.toString(), "--port=0", "--host=127.0.0.1"));
        server.start();
        link = await().until(printed::toString, text -> text.endsWith("\n"))
                .strip()
                .replace("Dashboard: ", "");
    }

    @AfterAll
    static void stop() throws InterruptedException {
        server.interrupt();
        server.join();
    }

    @Test
    void theOverviewHasTheDatasetAndNoBroker() throws IOException {
        JsonNode overview = Http.get(link, "/api/overview").json();

        assertThat(overview.get("broker").asText()).isEqualTo("none");
        assertThat(overview.get("datasets").toString())
                .startsWith("[{\"name\":\"files\",\"routers\":[\"ecmp\",\"potential\"],\"steps\":2100,")
                .contains("\"episodes_planned\":6,\"episodes_present\":4");
    }

    @Test
    void onlyCommittedEpisodesAreListed() throws Exception {
        assertThat(Http.get(link, FILES + "/episodes?from=1").json()).containsExactlyElementsOf(sql.rows("""
                        select episode_id, replicate, split, topology, size, traffic_profile, load_level, dynamics_level
                        from $episodes where episode_id >= 1 order by episode_id"""));
    }

    @Test
    void anEpisodeHasItsOwnGraphAndEvents() throws Exception {
        var episode = (ObjectNode) Http.get(link, FILES + "/episodes/5").json();

        assertThat(episode.get("events"))
                .isNotEmpty()
                .containsExactlyElementsOf(sql.rows("select * exclude episode_id from $events where episode_id = 5"));
        assertThat((Object)
                        episode.retain("edge_u", "edge_v", "capacity", "node_role", "node_x", "node_y", "flow_sink"))
                .isEqualTo(sql.rows(
                                "select edge_u, edge_v, capacity, node_role, node_x, node_y, flow_sink[:2] as flow_sink from $episodes where episode_id = 5")
                        .get(0));
    }

    @Test
    void theListingSkipsWhatIsNotCommittedAndEndsWithThePlan() throws IOException {
        assertThat(Http.get(link, FILES + "/episodes?from=2").json().findValuesAsText("episode_id"))
                .containsExactly("4", "5");
        assertThat(Http.get(link, FILES + "/episodes?from=6").json()).isEmpty();
    }

    @Test
    void aPageAcrossRowGroupsHasTheStoredStepsAndTheFieldsInForce() throws Exception {
        JsonNode page =
                Http.get(link, FILES + "/episodes/5/potential/steps?from=1800").json();

        assertThat(page.get("frames")).hasSize(300).containsExactlyElementsOf(sql.rows("""
                select router, step, delivered, dropped, queued, mean_delay, queue_depth, node_dropped, load_uv, load_vu
                from $network_telemetry join $link_telemetry using (episode_id, router, step)
                where episode_id = 5 and router = 'potential' and step >= 1800 order by step"""));
        assertThat(page.get("fields"))
                .containsExactlyElementsOf(
                        sql.rows(
                                "select step, potential from $potential_field where episode_id = 5 and step >= 1799 order by step"));
    }

    @Test
    void theSeriesAveragesTheStoredSteps() throws Exception {
        JsonNode series = Http.get(link, FILES + "/episodes/1/ecmp/series").json();

        assertThat(series.findValues("delivered"))
                .containsExactlyElementsOf(
                        sql.rows("""
                        select avg(delivered) as mean from $network_telemetry where episode_id = 1 and router = 'ecmp'
                        group by step // 11 order by min(step)""").stream().map(row -> row.get("mean")).toList());
    }

    @Test
    void theComparisonHasTheFiguresOfInfo() throws IOException {
        var printed = new StringWriter();
        Netloom.commandLine()
                .setOut(new PrintWriter(printed))
                .execute("info", out.toString(), "--by=topology", "--baseline=ecmp", "--json");
        JsonNode info = Sql.json(printed.toString()).get("routers");

        JsonNode rows = Http.get(link, FILES + "/comparison?by=topology&baseline=ecmp")
                .json()
                .get("rows");

        assertThat(rows.findValuesAsText("level")).containsExactly("grid", "grid", "waxman", "waxman");
        for (int row : new int[] {1, 3}) {
            assertThat(rows.get(row).get("differences"))
                    .isNotEmpty()
                    .isEqualTo(info.get(row).get("difference"));
            assertThat(rows.get(row).at("/means/mean_delay/mean").asDouble())
                    .isPositive()
                    .isEqualTo(info.get(row).get("mean_delay").asDouble());
        }
    }

    @Test
    void whatIsNotThereIsNamed() throws IOException {
        Map<String, String> errors = Map.of(
                "/api/datasets/other/episodes",
                "404 There is no dataset \"other\".",
                FILES + "/episodes/2",
                "404 Episode 2 is not committed yet.",
                FILES + "/episodes/6",
                "404 There is no episode 6. They go from 0 to 5.",
                FILES + "/episodes/-1",
                "400 episode: \"-1\" is not a whole number from 0 to 999999999.",
                FILES + "/episodes/0/ospf/series",
                "404 There is no router \"ospf\". The dataset has ecmp, potential.",
                FILES + "/episodes/0/ecmp/steps?from=2100",
                "400 from: there is no step 2100. They go from 0 to 2099.",
                "/api/runs",
                "405 /api/runs takes only POST.",
                "/api/runs/any/stream",
                "409 This server shows files only. Start it with --bootstrap to reach a pipeline.");
        for (var error : errors.entrySet()) {
            assertThat(Http.get(link, error.getKey()).error()).isEqualTo(error.getValue());
        }
    }

    @Test
    void aFolderWithNoDatasetIsRefused(@TempDir Path empty) {
        var err = new StringWriter();

        int status =
                Netloom.commandLine().setErr(new PrintWriter(err, true)).execute("serve", empty.toString(), "--port=0");

        assertThat(status).isEqualTo(2);
        assertThat(err.toString()).startsWith(empty + ": is not a netloom dataset");
    }
}
