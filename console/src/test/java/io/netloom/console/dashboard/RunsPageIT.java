package io.netloom.console.dashboard;

import static io.netloom.console.dashboard.Browser.patiently;
import static io.netloom.console.dashboard.RunCard.CRAWL;
import static io.netloom.console.dashboard.RunCard.SHARDS;
import static io.netloom.console.dashboard.ServedPipeline.SWEEP;
import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.console.Netloom;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.dataset.store.folder.OutputFolder;
import io.netloom.runtime.kafka.Environment;
import io.netloom.runtime.kafka.Publisher;
import io.netloom.runtime.kafka.Topics;
import io.netloom.schemas.Event;
import io.netloom.schemas.control.CacheState;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.RunStatus;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Runs view in Chromium. */
class RunsPageIT {
    private static final String MARKUP = "<script>window.ran=1</script><img src=x onerror=window.ran=1>";

    @TempDir
    static Path folder;

    @AutoClose
    private static ServedPipeline served;

    private static Browser browser;
    private static String link;

    @BeforeAll
    static void start() throws Exception {
        served = new ServedPipeline(folder);
        browser = served.browser;
        link = served.link;
    }

    @AfterEach
    void theConsoleHasNoErrors() throws Exception {
        served.endTest();
    }

    @Test
    void aCancelledRunShowsOnlyItsCommittedShardsAndResumesFromThem() throws IOException {
        served.make(SHARDS.formatted("halted", 4));
        served.submit(SHARDS.formatted("halted", 10), CRAWL);
        RunCard card = RunCard.started(browser);
        browser.element(card.part(".shards .simulating"));

        browser.click(card.part(".cancel"));
        card.awaitState("cancelled");

        assertThat(card.squares()).isEqualTo(Map.of("committed", 4, "unfinished", 6));
        assertThat(card.figure("Episodes")).isEqualTo("4 of 10");
        assertThat(browser.script("return document.activeElement.dataset.run")).isEqualTo(card.run());

        browser.click(card.part(".resume"));
        RunCard resumed = RunCard.started(browser, card.part(".answer"));

        assertThat(browser.text(card.part(".answer"))).endsWith("4 of its 10 episodes were there already.");
        assertThat(resumed.figure("Pace")).isEqualTo(CRAWL + " steps/s");
        assertThat(card.offers(".resume")).isFalse();
    }

    @Test
    void aRunThatFailsBeforeItsFirstCommitShowsNoShardAsCommitted() {
        served.submit(SHARDS.formatted("doomed", 10), CRAWL);
        RunCard card = RunCard.started(browser);
        browser.element(card.part(".shards .simulating"));

        publish(new Progress.Refused(card.run(), "The folder has been taken."));
        card.awaitState("failed");

        assertThat(card.squares()).isEqualTo(Map.of("unfinished", 10));
        assertThat(card.offers(".resume")).isTrue();

        browser.go("#/network?run=" + card.run());
        browser.awaitText("#ending.error", text -> text.startsWith("This run failed. The folder has been taken."));
    }

    @Test
    void aStatusWhoseLettersDoNotAddUpIsDrawnFromItsCounts() {
        // As earlier releases ended a run: with every shard that had been opened among those before the letters.
        publish(new RunStatus(
                "earlier",
                "earlier",
                RunStatus.State.CANCELLED,
                1,
                2,
                10,
                4,
                0,
                0,
                10,
                4,
                1,
                10,
                "",
                0,
                0,
                0,
                0,
                List.of(),
                "",
                List.of(),
                ""));
        browser.open(link);

        var card = new RunCard(browser, "earlier");
        card.awaitState("cancelled");

        assertThat(card.squares()).isEqualTo(Map.of("committed", 4, "failed", 1, "unfinished", 5));
        assertThat(browser.text(card.part(".legend"))).contains("how many shards, not which");
    }

    @Test
    void eachCardCountsTheSimulatorsThatWorkOnItsOwnRun() {
        served.submit(SHARDS.formatted("busy", 10), CRAWL);
        RunCard busy = RunCard.started(browser);
        patiently().until(() -> busy.figure("Simulators at work"), "1"::equals);

        served.submit(SHARDS.formatted("queued", 10), CRAWL);
        RunCard queued = RunCard.started(browser);
        patiently()
                .until(() -> served.pipeline
                                .submissions()
                                .board()
                                .run(queued.run())
                                .orElseThrow()
                                .simulators()
                        == 1);

        assertThat(queued.figure("Simulators at work")).isEqualTo("0");
        patiently().until(() -> busy.figure("Simulators at work"), "1"::equals);
    }

    @Test
    void submitSaysThatASweepStartedIsRunningAlreadyOrNeedsAnotherName() {
        served.submit(SWEEP.formatted("taken", 50_000), "40");
        RunCard card = RunCard.started(browser);

        served.submit(SWEEP.formatted("taken", 50_000), "7");
        browser.awaitText(
                "#answer",
                ("This sweep was already running, as run " + card.run() + ". That keeps its pace of 40 steps a second.")
                        ::equals);
        assertThat(browser.script("return document.activeElement.id")).isEqualTo("submit");

        served.submit(SWEEP.formatted("taken", 30), "");
        assertThat(browser.awaitText("#answer.error", text -> text.startsWith("Refused. Run " + card.run())))
                .contains("steps", "change `name` in the sweep")
                .doesNotContainIgnoringCase("cancel");

        browser.click(card.part(".cancel"));
        card.awaitState("cancelled");
        browser.click("#submit");
        assertThat(browser.awaitText("#answer.error", text -> text.contains("holds a different sweep")))
                .contains("change `name` in the sweep");

        served.submit(SWEEP.formatted("renamed", 30), "");
        RunCard.started(browser).awaitState("done");
    }

    @Test
    void theTypedSweepOutlastsAReloadAndItsLinesAreNumbered() {
        browser.open(link);
        browser.set("#sweep", "name: kept\n\nsteps: 7");
        browser.set("#pace", "3");

        browser.open("about:blank");
        browser.open(link);

        assertThat(browser.element("#sweep").getDomProperty("value")).isEqualTo("name: kept\n\nsteps: 7");
        assertThat(browser.element("#pace").getDomProperty("value")).isEqualTo("3");
        browser.element("#sweep").sendKeys("\n");
        assertThat(browser.text(".editor .lines")).isEqualTo("1\n2\n3\n4");
    }

    @Test
    void aCardsSweepCanBeSubmittedAgainAndIsTheSameSweep() {
        String sweep = SWEEP.formatted("shown", 50_000) + "engine: packet\ncreator: 'A \"study\": #1'\n";
        served.submit(sweep, "40");
        RunCard card = RunCard.started(browser);
        browser.set("#sweep", "");

        browser.click(card.part("summary"));
        browser.click(card.part(".edit"));
        browser.click("#submit");

        assertThat(browser.text(card.part(".sweep-text")))
                .contains("\nsteps: 50000\n", "\ndesign:\n  topology: [\"waxman\"]\n");
        browser.awaitText("#answer", text -> text.contains("already running, as run " + card.run()));
    }

    @Test
    void aDatasetThatNoRunIsMakingIsResumedFromItsOwnLine() {
        Sweep sweep = SweepFile.parse(SWEEP.formatted("begun", 30), "sweep");
        Dataset.claim(new FolderStore(folder.resolve("out/begun")), sweep);
        Dataset.claim(new FolderStore(folder.resolve("out/moved")), sweep);
        browser.open(link);

        browser.click("[data-dataset=moved] .resume");
        browser.awaitText("[data-dataset=moved] .error", text -> text.contains("holds the sweep \"begun\""));
        browser.click("[data-dataset=begun] .resume");

        browser.awaitText("[data-dataset=begun] .muted", text -> text.startsWith("3 of 3 episodes"));
        assertThat(browser.complaints()).singleElement().asString().contains("status of 409");
    }

    @Test
    void aDatasetThatCannotBeReadStaysListedWithTheReason() throws IOException {
        served.make(SWEEP.formatted("harmed", 10));
        Path claim = folder.resolve("out/harmed").resolve(DatasetKeys.CLAIM);
        byte[] whole = Files.readAllBytes(claim);
        browser.open(link);
        browser.awaitText("[data-dataset=harmed] .muted", text -> text.startsWith("3 of 3"));

        Files.writeString(claim, "{");
        browser.awaitText("[data-dataset=harmed] .error", text -> text.contains("is damaged"));
        Files.delete(claim);
        browser.awaitText("[data-dataset=harmed] .error", text -> text.contains("there is no " + claim));
        Files.createSymbolicLink(claim, claim);
        browser.awaitText("[data-dataset=harmed] .error", text -> text.contains("symbolic link"));

        Files.delete(claim);
        Files.write(claim, whole);
        browser.awaitText("[data-dataset=harmed] .muted", text -> text.startsWith("3 of 3"));
    }

    @Test
    void aMissingTokenGetsAPageThatTakesIt() throws IOException {
        String token = "a-token+of/16=characters";
        var output = new OutputFolder(folder.resolve("out"), null);
        try (Dashboard guarded = Dashboard.start(output, null, 0, new Environment(Map.of("NETLOOM_TOKEN", token)))) {
            browser.open(guarded.address());
            browser.awaitText("[role=alert]", text -> text.startsWith("This server needs its token."));

            browser.element("[name=token]").sendKeys("a guess\n");
            browser.awaitText("[role=alert]", text -> text.startsWith("That is not this server's token."));
            browser.element("[name=token]").sendKeys(token + "\n");
            browser.awaitText("#connection", "No broker: files only"::equals);

            browser.open(guarded.address() + "%3Cimg%20src=x%3E");
            browser.awaitText("[role=alert]", "There is nothing at /<img src=x>."::equals);
        }
        assertThat(browser.complaints()).allMatch(complaint -> complaint.matches(".*status of 40[14].*"));
    }

    @Test
    void aBadSweepShowsTheCommandsMessage() throws IOException {
        String sweep = "steps: 10\ndesign:\n  topology: fattree\n";
        var err = new StringWriter();
        Path file = Files.writeString(folder.resolve("sweep"), sweep);
        Netloom.commandLine().setErr(new PrintWriter(err, true)).execute("plan", file.toString());

        served.submit(sweep, "");

        assertThat(browser.awaitText("#answer.error", text -> !text.isEmpty()))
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
        publish(status);

        served.submit("name: '<script>ran=1</script>'\ndesign: {topology: grid}", "");

        browser.awaitText("#answer.error", text -> text.contains("<script>ran=1</script>"));
        browser.awaitText(
                "[data-run=marked] :is(h2, .error:not(:empty))",
                (MARKUP + "|Cache c: " + MARKUP + "|" + MARKUP)::equals);
        assertThat(browser.script(
                        "return [window.ran, document.querySelectorAll('main script, main img').length].join()"))
                .isEqualTo(",0");
        assertThat(browser.complaints()).singleElement().asString().contains("status of 400");
    }

    private static void publish(Event event) {
        try (var publisher = new Publisher(served.pipeline.cluster())) {
            Topics.join(publisher.start(event, event.run()));
        }
    }
}
