package io.netloom.console.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.console.Netloom;
import io.netloom.runtime.kafka.Publisher;
import io.netloom.runtime.kafka.Topics;
import io.netloom.schemas.control.CacheState;
import io.netloom.schemas.control.RunStatus;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Runs view in Chromium. */
class RunsPageIT {
    private static final String MARKUP = "<script>window.ran=1</script><img src=x onerror=window.ran=1>";

    @TempDir
    static Path folder;

    private static ServedPipeline served;
    private static Browser browser;
    private static String link;

    @BeforeAll
    static void start() throws Exception {
        served = new ServedPipeline(folder);
        browser = served.browser;
        link = served.link;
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
    void aBadSweepShowsTheCommandsMessage() throws IOException {
        String sweep = "steps: 10\ndesign:\n  topology: fattree\n";
        var err = new StringWriter();
        Path file = Files.writeString(folder.resolve("sweep"), sweep);
        Netloom.commandLine().setErr(new PrintWriter(err, true)).execute("plan", file.toString());

        served.submit(sweep, "");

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
        try (var publisher = new Publisher(served.pipeline.cluster())) {
            Topics.join(publisher.start(status, "marked"));
        }

        served.submit("name: '<script>ran=1</script>'\ndesign: {topology: grid}", "");

        browser.awaitText("#refusal", text -> text.contains("<script>ran=1</script>"));
        browser.awaitText(
                "[data-run=marked] :is(h2, .error:not(:empty))",
                (MARKUP + "|Cache c: " + MARKUP + "|" + MARKUP)::equals);
        assertThat(browser.script(
                        "return [window.ran, document.querySelectorAll('main script, main img').length].join()"))
                .isEqualTo(",0");
        assertThat(browser.complaints()).singleElement().asString().contains("status of 400");
    }
}
