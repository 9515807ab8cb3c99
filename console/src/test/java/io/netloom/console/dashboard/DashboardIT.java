package io.netloom.console.dashboard;

import static io.netloom.console.dashboard.Browser.patiently;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.console.Netloom;
import io.netloom.console.pipeline.LocalPipeline;
import io.netloom.console.system.Child;
import io.netloom.console.system.Commands;
import io.netloom.console.tap.Sql;
import io.netloom.runtime.kafka.Publisher;
import io.netloom.runtime.kafka.Topics;
import io.netloom.schemas.control.CacheState;
import io.netloom.schemas.control.RunStatus;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page in Chromium, served by a {@code netloom serve} process for a real pipeline. */
class DashboardIT {
    private static final String MARKUP = "<script>window.ran=1</script><img src=x onerror=window.ran=1>";
    private static final String SWEEP = """
            name: %s
            steps: %d
            replicates: 3
            episodes_per_shard: 1
            routers: [shortest_path, potential]
            design: {topology: waxman, size: 20, load_level: heavy, dynamics_level: severe}
            """;

    @TempDir
    static Path folder;

    private static Browser browser;
    private static LocalPipeline pipeline;
    private static Child server;
    private static String link;
    private static Sql stored;

    @BeforeAll
    static void start() throws Exception {
        browser = new Browser(folder.resolve("profile"));
        pipeline = new LocalPipeline(LocalPipeline.Setup.embedded(folder.resolve("out"), 1), trouble -> {});
        String run = pipeline.submissions().submit(SweepFile.parse(SWEEP.formatted("stored", 700), "sweep"), 0);
        serve(0);
        patiently().until(() -> pipeline.submissions().board().ended(run));
        stored = new Sql(folder.resolve("out/stored"));
    }

    private static void serve(int port) {
        String out = folder.resolve("out").toString();
        server = Child.netloom(
                Child.JAVA,
                Map.of(),
                "serve",
                out,
                "--bootstrap",
                pipeline.cluster().bootstrap(),
                "--port=" + port);
        link = server.awaitOutput("Dashboard: (\\S+)\\s");
    }

    @AfterAll
    static void stop() {
        try (LocalPipeline first = pipeline;
                Child second = server;
                Browser third = browser) {}
    }

    @AfterEach
    void theConsoleHasNoErrors() throws Exception {
        browser.open("about:blank");
        for (RunStatus run : pipeline.submissions().runs()) {
            if (!run.state().ended()) {
                pipeline.submissions().cancel(run);
            }
        }
        assertThat(browser.complaints()).isEmpty();
    }

    @Test
    void aPacedRunAppearsMovesAndCanBeCancelled() {
        submit(SWEEP.formatted("paced", 5000), "40");
        browser.awaitText(".run:first-child :is(h2, .state)", "paced|running"::equals);
        browser.awaitText("#rate", rate -> !rate.equals("0"));
        browser.element(".run:first-child .shards .simulating");

        browser.click(".run:first-child a.primary");
        int step = liveStepAfter(-1);
        Object picture = picture();
        liveStepAfter(step + 10);
        assertThat(picture()).isNotEqualTo(picture);
        assertThat(browser.text(".router")).isEqualTo("shortest_path");

        browser.click("nav a");
        browser.click(".run:first-child .cancel");
        browser.awaitText(".run:first-child .state", "cancelled"::equals);
    }

    @Test
    void aFailureShowsFromItsStepAndNotBefore() throws Exception {
        JsonNode failure = stored.rows(
                        "from $events where kind = 'link_failure' and start > 0 order by start, episode_id")
                .get(0);
        int start = failure.get("start").asInt();
        String words = "Link %s–%s failed at step %d".formatted(failure.get("edge_u"), failure.get("edge_v"), start);
        browser.open(link + "#/network?dataset=stored&episode=" + failure.get("episode_id"));

        seek(start - 1);
        assertThat(browser.text("#events")).doesNotContain(words);
        seek(start);
        assertThat(browser.text("#events")).contains(words);
        seek(failure.get("end").asInt());
        assertThat(browser.text("#events")).doesNotContain(words);
    }

    @Test
    void aReplayedNodesNumbersAreThoseInParquetUnderBothRouters() throws Exception {
        String nodes = """
                (select router, step, unnest(range(20)) as node, unnest(queue_depth) as queue, unnest(node_dropped) as lost
                 from $network_telemetry where episode_id = 1 and step > 500)
                """;
        JsonNode worst = stored.rows("from " + nodes + " order by lost desc, queue desc, step, node limit 1")
                .get(0);
        List<JsonNode> both = stored.rows("from %s where step = %s and node = %s order by router desc"
                .formatted(nodes, worst.get("step"), worst.get("node")));
        browser.open(link + "#/network?dataset=stored&episode=1");

        browser.set("#node", worst.get("node"));
        seek(worst.get("step").asInt());

        assertThat(worst.get("queue").asInt()).isPositive();
        assertThat(browser.text(".readout .queue"))
                .isEqualTo(both.get(0).get("queue") + "|" + both.get(1).get("queue"));
        assertThat(browser.text(".readout .dropped"))
                .isEqualTo(both.get(0).get("lost") + "|" + both.get(1).get("lost"));
    }

    @Test
    void aReplayPlaysToItsEndAndShowsTheField() {
        browser.open(link + "#/network?dataset=stored&episode=0&step=690&field=0&node=3");
        browser.awaitText("#step", "690"::equals);

        browser.click("#play");

        browser.awaitText("#play, #step", "Play|699"::equals);
        assertThat(browser.text(".readout")).containsPattern("no field\\|.* potential \\S+ at step 690$");
    }

    @Test
    void theComparisonGrowsAsShardsCommit() throws Exception {
        submit(SWEEP.formatted("growing", 40), "40");
        browser.awaitText(".run:first-child h2", "growing"::equals);
        browser.open(link + "#/compare?dataset=growing");

        browser.awaitText("#coverage", text -> text.matches("[12] of 3 .*"));
        browser.awaitText("#coverage", "3 of 3 episodes committed"::equals);

        JsonNode delay = new Sql(folder.resolve("out/growing"))
                .rows("select avg(mean_delay) as mean from $router_summary where router = 'potential'")
                .get(0);
        assertThat(Double.parseDouble(browser.text("#mean_delay [data-router=potential] .mean")))
                .isCloseTo(delay.get("mean").asDouble(), within(0.0051));
        JsonNode asked = Commands.run("info", folder.resolve("out/growing"), "--json")
                .json()
                .at("/routers/0/busiest_link/mean");
        assertThat(browser.text("#busiest_link [data-router] td"))
                .isEqualTo(Math.round(100 * asked.asDouble()) + "|one|3|adapts|several|\u2013");
    }

    @Test
    void aPacketDatasetIsShownInMillisecondsAndMegabits() throws Exception {
        submit(SWEEP.formatted("packets", 60) + "engine: packet\n", "");
        browser.awaitText(".run:first-child :is(h2, .state)", "packets|done"::equals);
        var tables = new Sql(folder.resolve("out/packets"));

        browser.open(link + "#/network?dataset=packets&episode=1");
        seek(50);
        JsonNode step = tables.rows("""
                select delivered_bits / 1e3 as megabits, 1e3 * mean_delay as ms
                from $network_telemetry where episode_id = 1 and step = 50 and router = 'shortest_path'
                """).get(0);
        Matcher shown = Pattern.compile("([\\d,.]+) Mbit/s.*?([\\d.]+) ms").matcher(browser.text(".panel"));
        assertThat(shown.find()).isTrue();
        assertThat(Double.parseDouble(shown.group(1).replace(",", "")))
                .isCloseTo(step.get("megabits").asDouble(), withinPercentage(0.5));
        assertThat(Double.parseDouble(shown.group(2))).isCloseTo(step.get("ms").asDouble(), withinPercentage(0.5));
        assertThat(browser.text(".chart h3")).contains("Mbit/s delivered", "mean, in ms");

        browser.open(link + "#/compare?dataset=packets");
        browser.awaitText("#coverage", "3 of 3 episodes committed"::equals);
        JsonNode delay = tables.rows(
                        "select 1e3 * avg(mean_delay) as ms from $router_summary where router = 'potential'")
                .get(0);
        assertThat(Double.parseDouble(browser.text("#mean_delay [data-router=potential] .mean")))
                .isCloseTo(delay.get("ms").asDouble(), within(0.00051));
    }

    @Test
    void transfersAreComparedBySizeAndRouterAndTheirHostsAreDrawn() throws Exception {
        submit("""
                name: racks
                engine: packet
                steps: 40
                replicates: 1
                routers: [ecmp, spray]
                design: {topology: leaf_spine, size: 6, traffic_profile: web, load_level: light}
                network: {delays: 100us, hosts: {per_edge_node: 2, rate: 100Mbps, delay: 10us}}
                levels: {traffic_profile: {web: {transport: cubic, transfer_size: {table: [[0B, 0], [20kB, 100]]}}}}
                """, "");
        browser.awaitText(".run:first-child :is(h2, .state)", "racks|done"::equals);
        JsonNode small = new Sql(folder.resolve("out/racks")).rows("""
                select 100 * avg(isnan(slowdown)::int) as unfinished, median(slowdown) filter (not isnan(slowdown)) as median,
                    quantile_cont(slowdown, 0.99) filter (not isnan(slowdown)) as p99
                from $transfers where router = 'spray' and bytes <= 10000
                """).get(0);

        browser.open(link + "#/compare?dataset=racks");
        browser.awaitText("#coverage", "1 of 1 episodes committed"::equals);
        for (String figure : List.of("unfinished", "median", "p99")) {
            String shown = browser.text("#slowdown [data-router=spray][data-size='up to 10 kB'] ." + figure);
            double exact = small.get(figure).asDouble();
            assertThat(Double.parseDouble(shown.replace("%", ""))).isCloseTo(exact, within(0.005 + 0.01 * exact));
        }

        browser.open(link + "#/network?dataset=racks&episode=0&step=30&node=13");
        browser.awaitText(".readout .queue", queues -> queues.matches("\\d+\\|\\d+"));
    }

    @Test
    void aBadSweepShowsTheCommandsMessage() throws IOException {
        String sweep = "steps: 10\ndesign:\n  topology: fattree\n";
        var err = new StringWriter();
        Path file = Files.writeString(folder.resolve("sweep"), sweep);
        Netloom.commandLine().setErr(new PrintWriter(err, true)).execute("plan", file.toString());

        submit(sweep, "");

        assertThat(browser.awaitText("#refusal", text -> !text.isEmpty()))
                .contains("sweep:3: design.topology", "Did you mean \"fat_tree\"?")
                .isEqualTo(err.toString().strip().replace(file.toString(), "sweep"));
        assertThat(browser.complaints()).singleElement().asString().contains("status of 400");
    }

    @Test
    void aSubmittedSweepCannotNameAFileOfTheServer() throws IOException {
        Path graph = Files.writeString(
                folder.resolve("pair.gml"), "graph [ node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 ] ]");
        String sweep = "design: {topology: mine}\nlevels: {topology: {mine: {file: '" + graph + "'}}}";

        assertThat(Http.send(link, "POST", "/api/runs", sweep.getBytes(StandardCharsets.UTF_16))
                        .error())
                .startsWith("400 sweep:2:")
                .contains("cannot name a file");
    }

    @Test
    void markupInANameOrAnErrorStaysText() {
        List<CacheState> caches = List.of(
                new CacheState(MARKUP, MARKUP, 0, 0, false, ""), new CacheState("c", "table", 0, 0, false, MARKUP));
        var status = new RunStatus(
                "marked",
                MARKUP,
                RunStatus.State.FAILED,
                1,
                2,
                1,
                0,
                0,
                0,
                1,
                0,
                1,
                0,
                "f",
                0,
                0,
                0,
                0,
                caches,
                MARKUP,
                List.of(MARKUP),
                "");
        try (var publisher = new Publisher(pipeline.cluster())) {
            Topics.join(publisher.start(status, "marked"));
        }

        submit("name: '<script>ran=1</script>'\ndesign: {topology: grid}", "");

        browser.awaitText("#refusal", text -> text.contains("<script>ran=1</script>"));
        browser.awaitText(
                "[data-run=marked] :is(h2, .error:not(:empty))",
                (MARKUP + "|Cache c: " + MARKUP + "|" + MARKUP)::equals);
        assertThat(browser.script(
                        "return [window.ran, document.querySelectorAll('main script, main img').length].join()"))
                .isEqualTo(",0");
        assertThat(browser.complaints()).singleElement().asString().contains("status of 400");
    }

    @Test
    void aLivePageRecoversWhenTheServerRestarts() {
        submit(SWEEP.formatted("restarted", 5000), "40");
        browser.awaitText(".run:first-child :is(h2, .state)", "restarted|running"::equals);
        browser.click(".run:first-child a.primary");
        liveStepAfter(-1);

        server.close();
        browser.awaitText("#connection", "The server does not answer. Trying again…"::equals);
        int frozen = liveStepAfter(-1);
        serve(URI.create(link).getPort());

        browser.awaitText("#connection", "Connected"::equals);
        liveStepAfter(frozen);
        assertThat(browser.complaints()).allMatch(complaint -> complaint.contains("net::ERR_"));
    }

    private static void submit(String sweep, String pace) {
        browser.open(link);
        browser.set("#sweep", sweep);
        browser.set("#pace", pace);
        browser.click("#submit");
    }

    private static void seek(int step) {
        browser.set("#slider", step);
        browser.awaitText("#step", Integer.toString(step)::equals);
    }

    private static int liveStepAfter(int step) {
        return Integer.parseInt(browser.awaitText("#step", text -> !text.isEmpty() && Integer.parseInt(text) > step));
    }

    private static Object picture() {
        return browser.script("return arguments[0].toDataURL()", browser.element(".panel canvas"));
    }
}
