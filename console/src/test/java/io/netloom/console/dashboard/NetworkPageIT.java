package io.netloom.console.dashboard;

import static io.netloom.console.dashboard.ServedPipeline.SWEEP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.console.tap.Sql;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Network view in Chromium. */
class NetworkPageIT {

    @TempDir
    static Path folder;

    private static ServedPipeline served;
    private static Browser browser;
    private static String link;
    private static Sql stored;

    @BeforeAll
    static void start() throws Exception {
        served = new ServedPipeline(folder);
        browser = served.browser;
        link = served.link;
        stored = served.make(SWEEP.formatted("stored", 700));
    }

    @AfterAll
    static void stop() {
        try (ServedPipeline started = served) {}
    }

    @AfterEach
    void theConsoleHasNoErrors() throws Exception {
        served.endTest();
    }

    @Test
    void aPacedRunAppearsMovesAndCanBeCancelled() {
        served.submit(SWEEP.formatted("paced", 5000), "40");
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
    void aPacketDatasetIsShownInMillisecondsAndMegabits() throws Exception {
        served.submit(SWEEP.formatted("packets", 60) + "engine: packet\n", "");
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
    void aLivePageRecoversWhenTheServerRestarts() {
        served.submit(SWEEP.formatted("restarted", 5000), "40");
        browser.awaitText(".run:first-child :is(h2, .state)", "restarted|running"::equals);
        browser.click(".run:first-child a.primary");
        liveStepAfter(-1);

        served.stopServer();
        browser.awaitText("#connection", "The server does not answer. Trying again…"::equals);
        int frozen = liveStepAfter(-1);
        served.restartServer();

        browser.awaitText("#connection", "Connected"::equals);
        liveStepAfter(frozen);
        assertThat(browser.complaints()).allMatch(complaint -> complaint.contains("net::ERR_"));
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
