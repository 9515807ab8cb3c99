package io.netloom.console.dashboard;

import static io.netloom.console.dashboard.Browser.patiently;
import static io.netloom.console.dashboard.ServedPipeline.SWEEP;
import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.dataset.store.folder.OutputFolder;
import io.netloom.runtime.kafka.Environment;
import io.netloom.sweep.SweepFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Network view in Chromium, on runs of a real pipeline. */
class LivePageIT {
    private static final String NAMED = """
            name: named
            steps: 40
            replicates: 2
            episodes_per_shard: 1
            routers: [shortest_path, ecmp]
            design: {topology: cities, traffic_profile: poisson, load_level: light, dynamics_level: static}
            levels: {topology: {cities: {file: cities.gml}}}
            """;

    @TempDir
    static Path folder;

    @AutoClose
    private static ServedPipeline served;

    private static Browser browser;

    @BeforeAll
    static void start() throws Exception {
        served = new ServedPipeline(folder);
        browser = served.browser;
    }

    @AfterEach
    void theConsoleHasNoErrors() throws Exception {
        served.endTest();
    }

    @Test
    void aPacedRunMovesAndSaysWhenItIsCancelled() {
        served.submit(SWEEP.formatted("paced", 5000), "40");
        browser.awaitText(".run:first-child :is(h2, .state)", "paced|running"::equals);
        browser.awaitText("#rate", rate -> rate.matches("[1-9].*"));
        browser.element(".run:first-child .shards .simulating");

        browser.click(".run:first-child a.primary");
        int step = stepAfter(-1);
        Object picture = picture();
        stepAfter(step + 10);
        assertThat(picture()).isNotEqualTo(picture);
        assertThat(browser.text(".router")).isEqualTo("shortest_path");
        browser.awaitText("#liveness", "live"::equals);

        browser.click("nav a");
        browser.click(".run:first-child .cancel");
        browser.awaitText(".run:first-child .state", "cancelled"::equals);
        browser.click("nav a:nth-child(2)");
        browser.awaitText(
                "#ending.card span:first-child",
                "This run was cancelled. Its dataset has 0 of 3 episodes. Its card under Runs can resume it."::equals);
        assertThat(browser.script("return document.getElementById('replay').checkVisibility()"))
                .isEqualTo(false);
    }

    @Test
    void aLiveRunHasItsNodesNamesKeepsTheFocusAndEndsWithItsReplay() throws Exception {
        Files.writeString(folder.resolve("cities.gml"), ServedFiles.CITIES);
        browser.open(served.link);
        browser.awaitText("#connection", "Connected"::equals);
        String run = served.pipeline
                .submissions()
                .submit(SweepFile.read(Files.writeString(folder.resolve("named.yaml"), NAMED)), 20);
        browser.go("#/network?run=" + run);

        patiently().untilAsserted(() -> browser.script("document.getElementById('node').focus()"));
        browser.hands().sendKeys("Pest").perform();

        browser.awaitText(
                "#ending.card span:first-child", "This run is done. Its dataset has 2 of 2 episodes."::equals);
        assertThat(browser.text(".error:not(:empty), .notice:not(:empty)")).isEmpty();
        assertThat(browser.text("#liveness")).isEqualTo("last picture");
        assertThat(browser.text(".labels text")).contains("Zürich", "Buda");
        assertThat(browser.text(".readout .node")).isEqualTo("Pest (node 3)");
        assertThat(browser.focus()).isEqualTo("node");

        assertThat(browser.element("nav a:last-child").getDomAttribute("href")).isEqualTo("#/compare?dataset=named");
        browser.click("#replay");
        new ReplayPage(browser).awaitFigures();
        assertThat(browser.text("#source :checked")).isEqualTo("named, replay");
    }

    /** As under {@code netloom run --port}, whose dashboard outlives its pipeline. */
    @Test
    void aRunThatEndsWellAndTakesItsBrokerAlongIsNoFault() throws Exception {
        var output = new OutputFolder(folder.resolve("out"), null);
        try (Dashboard dashboard = Dashboard.start(output, null, 0, new Environment(Map.of()))) {
            dashboard.attach(served.pipeline.cluster());
            String run = served.pipeline.submissions().submit(SweepFile.parse(SWEEP.formatted("brief", 5), "sweep"), 0);
            patiently().until(() -> served.pipeline.submissions().board().ended(run));
            browser.open(dashboard.link() + "#/network?run=" + run);
            browser.awaitText("#ending.card", text -> text.startsWith("This run is done."));

            dashboard.detach();

            browser.awaitText(
                    "#ending.card span:first-child", "This run has ended. Its dataset has 3 of 3 episodes."::equals);
            browser.click("#replay");
            new ReplayPage(browser).awaitFigures();
            browser.open("about:blank");
        }
        assertThat(browser.complaints()).allMatch(complaint -> complaint.contains("/stream"));
    }

    @Test
    void aRunThatThePipelineDoesNotListIsSaidToBeMissing() {
        browser.open(served.link + "#/network?run=0123");

        browser.awaitText("#ending.error", text -> text.startsWith("There is no run \"0123\""));
    }

    @Test
    void aLivePageSaysThatItWaitsAndRecoversWhenTheServerRestarts() {
        served.submit(SWEEP.formatted("restarted", 5000), "40");
        browser.awaitText(".run:first-child :is(h2, .state)", "restarted|running"::equals);
        browser.click(".run:first-child a.primary");
        stepAfter(-1);

        served.stopServer();
        browser.awaitText("#connection", "The server does not answer. Trying again…"::equals);
        browser.awaitText("#liveness", "waiting"::equals);
        int frozen = stepAfter(-1);
        served.restartServer();

        browser.awaitText("#connection", "Connected"::equals);
        stepAfter(frozen);
        browser.awaitText("#liveness", "live"::equals);
        assertThat(browser.complaints()).allMatch(complaint -> complaint.contains("net::ERR_"));
    }

    private static int stepAfter(int step) {
        return Integer.parseInt(browser.awaitText("#step", text -> !text.isEmpty() && Integer.parseInt(text) > step));
    }

    private static Object picture() {
        return browser.script("return document.getElementById('map-0').toDataURL()");
    }
}
