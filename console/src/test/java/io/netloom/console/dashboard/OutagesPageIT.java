package io.netloom.console.dashboard;

import static io.netloom.console.dashboard.RunCard.CRAWL;
import static io.netloom.console.dashboard.RunCard.SHARDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netloom.console.system.OneBroker;
import io.netloom.dataset.store.folder.OutputFolder;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Environment;
import io.netloom.runtime.service.Service;
import io.netloom.simulator.worker.Simulators;
import io.netloom.sink.Sink;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Runs view in Chromium, while a service is stopped or the broker's process is killed. There is no mlready. */
class OutagesPageIT {
    private static final MeterRegistry METERS = new SimpleMeterRegistry();
    private static final Environment NO_SETTINGS = new Environment(Map.of());

    @TempDir
    static Path folder;

    private static Browser browser;
    private static OneBroker broker;
    private static Cluster cluster;
    private static OutputFolder output;
    private static Service sink;
    private static Service simulator;
    private static Dashboard dashboard;

    @BeforeAll
    static void start() throws IOException {
        browser = new Browser(folder.resolve("profile"));
        broker = new OneBroker(folder.resolve("broker"));
        cluster = Cluster.embedded(broker.bootstrap());
        output = new OutputFolder(folder.resolve("out"), null);
        startSink();
        simulator = Simulators.start(cluster, METERS, 1);
        dashboard = Dashboard.start(output, null, 0, NO_SETTINGS, cluster);
    }

    private static void startSink() {
        sink = Sink.start(cluster, METERS, output, Sink.Settings.of(NO_SETTINGS));
    }

    @AfterAll
    static void stop() {
        try (OneBroker first = broker;
                Cluster second = cluster;
                Service third = sink;
                Service fourth = simulator;
                Dashboard fifth = dashboard;
                Browser sixth = browser) {}
    }

    @Test
    void aMissingSinkIsNamedAndSubmitAndCancelSayThatTheyWaitForIt() {
        submit(SHARDS.formatted("stranded", 10), CRAWL);
        RunCard stranded = RunCard.started(browser);
        browser.awaitText(
                "#trouble p", "No mlready is at work: none is running. Until one is, no cache is built."::equals);

        sink.close();
        browser.awaitText("#trouble", text -> text.contains("No sink is at work: none is running."));
        browser.awaitText(stranded.part(".notice"), "Waiting for a sink: none is running."::equals);
        submit(SHARDS.formatted("unheard", 10), "");
        RunCard unheard = RunCard.named(
                browser, browser.awaitText("#answer", text -> text.endsWith("Waiting for a sink: none is running.")));
        browser.click(unheard.part(".cancel"));
        unheard.awaitState("cancelling");
        browser.click(stranded.part(".cancel"));
        stranded.awaitState("cancelling");
        assertThat(browser.text(stranded.part(".notice"))).contains("A sink must act on it");
        int waited = seconds(stranded.figure("Elapsed"));

        startSink();
        stranded.awaitState("cancelled");
        unheard.awaitState("cancelled");

        assertThat(seconds(stranded.figure("Ended after")))
                .isGreaterThanOrEqualTo(waited)
                .isGreaterThan(4);
        browser.awaitText("#trouble", text -> !text.contains("sink"));
        assertThat(browser.complaints()).isEmpty();
    }

    @Test
    void aRunIsLostWithTheBrokersDataAndResumesOnceTheBrokerIsBack() throws IOException {
        submit(SHARDS.formatted("orphan", 4), "");
        RunCard.started(browser).awaitState("done");
        submit(SHARDS.formatted("orphan", 10), CRAWL);
        RunCard orphan = RunCard.started(browser);

        broker.child().close();
        browser.click("#submit");
        browser.awaitText("#trouble p", text -> text.matches("The broker does not answer[^|]*"));
        assertThat(orphan.figure("Simulators at work")).isEmpty();
        assertThat(browser.text("#rate")).isEqualTo("\u2013");
        browser.awaitText("#answer.error", text -> text.startsWith("Cannot reach Kafka at " + broker.bootstrap()));
        assertThat(browser.complaints()).singleElement().asString().contains("status of 503");

        broker.restart(false);
        orphan.awaitState("lost");
        browser.awaitText("#answer", "The connection is back. Try again."::equals);
        assertThat(orphan.offers(".cancel")).isFalse();
        assertThat(orphan.squares()).isEqualTo(Map.of("committed", 4, "unfinished", 6));
        assertThat(Http.get(dashboard.link(), "/api/runs/" + orphan.run() + "/stream")
                        .body())
                .startsWith("event: end");

        browser.click(orphan.part(".resume"));
        RunCard resumed = RunCard.started(browser, orphan.part(".answer"));

        assertThat(browser.text(orphan.part(".answer"))).endsWith("4 of its 10 episodes were there already.");
        browser.element(resumed.part(".shards .simulating"));
        browser.click(resumed.part(".cancel"));
        resumed.awaitState("cancelled");

        browser.go("#/network?run=" + orphan.run());
        browser.awaitText("#ending.error", text -> text.startsWith("This run is lost: the broker no longer knows it."));
    }

    private static void submit(String sweep, String pace) {
        ServedPipeline.submit(browser, dashboard.link(), sweep, pace);
    }

    private static int seconds(String duration) {
        return (int) Duration.parse("PT" + duration.replace(" min ", "M").replace(" s", "S"))
                .toSeconds();
    }
}
