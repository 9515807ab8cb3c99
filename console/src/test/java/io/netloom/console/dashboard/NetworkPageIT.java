package io.netloom.console.dashboard;

import static io.netloom.console.dashboard.Browser.patiently;
import static io.netloom.console.dashboard.ServedPipeline.SWEEP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.console.system.Shards;
import io.netloom.console.tap.Sql;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.DatasetKeys;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A replay in Chromium shows what the files hold, under the names that it belongs to, or says why it cannot. */
class NetworkPageIT {
    private static final String STORED = """
            name: stored
            steps: 1200
            replicates: 2
            episodes_per_shard: 1
            routers: [shortest_path, ecmp, potential]
            design: {topology: waxman, size: 20, load_level: heavy, dynamics_level: severe}
            """;

    private static final String LEFT = ".panel:first-child ";

    @AutoClose
    private static ServedFiles served;

    private static Browser browser;
    private static ReplayPage page;
    private static Sql stored;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        served = new ServedFiles(folder);
        browser = served.browser;
        page = new ReplayPage(browser);
        stored = served.make(STORED);
        served.load("");
    }

    @AfterEach
    void theConsoleHasNoErrors() {
        served.endTest();
    }

    @Test
    void aReplayedNodesNumbersAreThoseInParquetUnderBothRouters() throws Exception {
        String nodes = """
                (select router, step, unnest(range(20)) as node, unnest(queue_depth) as queue, unnest(node_dropped) as lost
                 from $network_telemetry where episode_id = 1 and step > 500 and router <> 'ecmp')
                """;
        JsonNode worst = stored.rows("from " + nodes + " order by lost desc, queue desc, step, node limit 1")
                .get(0);
        List<JsonNode> both = stored.rows("from %s where step = %s and node = %s order by router desc"
                .formatted(nodes, worst.get("step"), worst.get("node")));
        page.open("dataset=stored&episode=1");

        browser.set("#node", worst.get("node"));
        page.seek(worst.get("step").asInt());

        assertThat(worst.get("queue").asInt()).isPositive();
        assertThat(browser.text(LEFT + ".readout .node")).isEqualTo("node " + worst.get("node"));
        assertThat(browser.text(".readout .queue"))
                .isEqualTo(both.get(0).get("queue") + "|" + both.get(1).get("queue"));
        assertThat(browser.text(".readout .dropped"))
                .isEqualTo(both.get(0).get("lost") + "|" + both.get(1).get("lost"));
    }

    @Test
    void aReplayPlaysToItsEndAndShowsTheField() {
        page.open("dataset=stored&episode=0&step=1190&field=0&node=3");

        browser.click("#play");

        page.awaitStep(1199);
        assertThat(browser.text("#play")).isEqualTo("Play");
        assertThat(browser.text(".readout")).containsPattern("no field\\|.* potential \\S+ at step 1190$");
    }

    @Test
    void aPacketDatasetIsShownInMillisecondsAndMegabits() throws Exception {
        Sql tables = served.make(SWEEP.formatted("packets", 60) + "engine: packet\n");

        page.open("dataset=packets&episode=1&step=50");

        JsonNode step = tables.rows("""
                select delivered_bits / 1e3 as megabits, 1e3 * mean_delay as ms
                from $network_telemetry where episode_id = 1 and step = 50 and router = 'shortest_path'
                """).get(0);
        Matcher shown = Pattern.compile("([\\d,.]+) Mbit/s.*?([\\d.]+) ms").matcher(browser.text(LEFT + "dd"));
        assertThat(shown.find()).isTrue();
        assertThat(Double.parseDouble(shown.group(1).replace(",", "")))
                .isCloseTo(step.get("megabits").asDouble(), withinPercentage(0.5));
        assertThat(Double.parseDouble(shown.group(2))).isCloseTo(step.get("ms").asDouble(), withinPercentage(0.5));
        assertThat(browser.text(".chart h3")).contains("Mbit/s delivered", "mean, in ms");
        assertThat(browser.text(LEFT + ".readout")).containsPattern("holds \\d+ of \\d+ packets");
    }

    @Test
    void aRouterThatCannotBeLoadedShowsNoFiguresUntilItComesByItself() throws Exception {
        page.open("dataset=stored&episode=1&step=300");
        browser.awaitText(".charts .legend", legend -> legend.startsWith("shortest_pathpotential"));
        assertThat(totals()).isEqualTo(totalsOf("shortest_path", 300));

        served.proxy.hold("/ecmp/");
        browser.set("#left", "ecmp");

        assertThat(browser.text(LEFT + ".absence")).isEqualTo("Loading ecmp…");
        assertThat(browser.text(LEFT + ":is(dd, .readout)")).isEqualTo("–|–|–|–|");
        assertThat(browser.text(".charts .legend")).startsWith("potentialBy step");

        served.proxy.fail();
        browser.awaitText(
                ".error", text -> text.endsWith("Cannot load the steps of ecmp: The store is away. Trying again…"));
        assertThat(browser.text(LEFT + ":is(dd, .readout)")).isEqualTo("–|–|–|–|");

        served.proxy.mend();
        page.awaitFigures();
        browser.awaitText(".charts .legend", legend -> legend.startsWith("ecmppotential"));
        assertThat(totals()).isEqualTo(totalsOf("ecmp", 300)).isNotEqualTo(totalsOf("shortest_path", 300));
        assertThat(browser.text(".error")).matches("\\|*");
    }

    @Test
    void playWaitsAtAStepThatCannotBeLoadedAndThenGoesOn() {
        served.proxy.hold("from=500");
        served.proxy.fail();
        page.open("dataset=stored&episode=0&step=495");

        browser.click("#play");

        browser.awaitText(".absence", "No figures of shortest_path|No figures of potential"::equals);
        assertThat(browser.text(".panel dd")).matches("[–|]+");
        int waiting = page.step();
        assertThat(waiting).isBetween(500, 505);
        served.proxy.mend();
        patiently().until(() -> page.step() > waiting);
    }

    @Test
    void anEpisodeWhoseFileIsDamagedSaysSoAndComesOnceItIsMended() throws Exception {
        Path part = stored.dataset().resolve(DatasetKeys.part("episodes", 1));
        byte[] sound = Files.readAllBytes(part);
        page.open("dataset=stored&episode=0");
        Files.write(part, new byte[sound.length]);
        try {
            browser.set("#episode", 1);

            browser.awaitText(".error", text -> text.contains("part-00001.parquet"));
            assertThat(browser.text(".panel")).isEmpty();
        } finally {
            Files.write(part, sound);
        }
        page.awaitFigures();
    }

    @Test
    void whatTheAddressNamesButTheDatasetLacksIsSaid() {
        browser.go("#/network?dataset=gone");
        awaitError("There is no dataset \"gone\".");
        assertThat(browser.text("#source :checked")).isEqualTo("gone, not found");

        browser.go("#/network?dataset=stored&episode=9");
        awaitError("There is no episode 9. They go from 0 to 1.");

        browser.go("#/network?run=0123");
        browser.awaitText(
                "#ending.error span:first-child", "This server shows files only, so it cannot show a run."::equals);

        page.open("dataset=stored&episode=0&left=ospf&step=5000&node=20");
        assertThat(browser.text(".notice")).isEqualTo("""
                There is no router "ospf". The dataset has shortest_path, ecmp, potential.
                There is no step 5000. They go from 0 to 1199.""");
        assertThat(browser.text("#found")).isEqualTo("There is no node \"20\" among these 20.");
        assertThat(browser.text("#left :checked")).isEqualTo("shortest_path");
    }

    @Test
    void aDatasetAndThenAnEpisodeAppearAsTheyAreCommitted() throws Exception {
        Dataset late = served.claim(SWEEP.formatted("late", 10));
        browser.go("#/network?dataset=late&episode=2");
        browser.awaitText(".empty", "No episode of \"late\" is committed yet."::equals);

        Shards.simulate(late, 0);
        late.refreshManifest();
        awaitError("Episode 2 is not committed yet.");

        Shards.simulate(late, 2);
        late.refreshManifest();
        page.awaitFigures();
    }

    @Test
    void aDatasetThatCannotBeReadStaysInTheMenuAndSaysWhy() throws Exception {
        Path broken = served.make(SWEEP.formatted("broken", 10)).dataset();
        page.open("dataset=broken");

        Files.writeString(broken.resolve(DatasetKeys.CLAIM), "{");
        Files.delete(broken.resolve(DatasetKeys.MANIFEST));

        browser.awaitText(".error", text -> text.matches("(?s)The dataset \"broken\" cannot be read: .*sweep.json.*"));
        assertThat(browser.text("#source :checked")).isEqualTo("broken, unreadable");
        assertThat(browser.text(".panel")).isEmpty();
    }

    @Test
    void theAddressFollowsPlayAtARateThatEveryBrowserAllows() {
        page.open("dataset=stored&episode=0&step=0");
        browser.script("""
                window.writes = [];
                history.replaceState = (...all) => {
                  writes.push(performance.now());
                  History.prototype.replaceState.apply(history, all);
                };
                """);

        browser.click("#play");

        patiently().until(() -> browser.awaitAddress("step=").matches(".*step=([4-9]\\d|\\d{3,}).*"));
        assertThat(browser.text("#play")).isEqualTo("Pause");
        assertThat(browser.script("return writes.length > 1 && writes.slice(1).every((at, i) => at - writes[i] > 300)"))
                .as("at most 100 changes in 30 seconds")
                .isEqualTo(true);
        browser.click("#play");
        browser.awaitAddress("step=" + page.step());
    }

    @Test
    void playLeavesTheNextViewsAddressAlone() {
        page.open("dataset=stored&episode=0&step=0");
        browser.click("#play");
        patiently().until(() -> page.step() > 2);

        browser.click("nav a:last-child");

        browser.awaitText("#coverage", "2 of 2 episodes committed"::equals);
        assertThat(browser.awaitAddress("baseline")).isEqualTo("#/compare?dataset=stored&baseline=shortest_path");
    }

    private static void awaitError(String message) {
        browser.awaitText(".error:not(:empty)", message::equals);
    }

    private static String totals() {
        return browser.text(LEFT + ".figures div:not(:last-child) dd").replace(",", "");
    }

    private static String totalsOf(String router, int step) throws Exception {
        return stored.rows("""
                        select concat_ws('|', delivered, dropped, queued) as totals from $network_telemetry
                        where episode_id = 1 and router = '%s' and step = %d""".formatted(router, step)).get(0).get("totals").asText();
    }
}
