package io.netloom.console.dashboard;

import static io.netloom.console.dashboard.Browser.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netloom.console.pipeline.LocalPipeline;
import io.netloom.console.system.Child;
import io.netloom.console.tap.Sql;
import io.netloom.dataset.store.folder.OutputFolder;
import io.netloom.policy.program.InstalledPolicies;
import io.netloom.runtime.kafka.Environment;
import io.netloom.schemas.control.RunStatus;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;

/** A real pipeline, a {@code netloom serve} process for it, and Chromium. */
final class ServedPipeline implements AutoCloseable {
    /** Takes a name and a number of steps. */
    static final String SWEEP = """
            name: %s
            steps: %d
            replicates: 3
            episodes_per_shard: 1
            routers: [shortest_path, potential]
            design: {topology: waxman, size: 20, load_level: heavy, dynamics_level: severe}
            """;

    final Browser browser;
    final LocalPipeline pipeline;
    final String link;
    private final Path output;
    private Child server;

    ServedPipeline(Path folder) throws IOException, InterruptedException {
        output = folder.resolve("out");
        browser = new Browser(folder.resolve("profile"));
        var setup = new LocalPipeline.Setup(
                new OutputFolder(output, null),
                folder.resolve("broker"),
                1,
                new SimpleMeterRegistry(),
                null,
                new Environment(Map.of()),
                InstalledPolicies.NONE);
        pipeline = new LocalPipeline(setup, trouble -> {});
        link = serve(0);
    }

    private String serve(int port) {
        String bootstrap = pipeline.cluster().bootstrap();
        server = Child.netloom(
                Child.JAVA, Map.of(), "serve", output.toString(), "--bootstrap", bootstrap, "--port=" + port);
        return server.awaitOutput("Dashboard: (\\S+)\\s");
    }

    void stopServer() {
        server.close();
    }

    void restartServer() {
        serve(URI.create(link).getPort());
    }

    /** Makes the sweep's dataset, without the page. */
    Sql make(String text) throws IOException {
        Sweep sweep = SweepFile.parse(text, "sweep");
        String run = pipeline.submissions().submit(sweep, 0);
        patiently().until(() -> pipeline.submissions().board().ended(run));
        return new Sql(output.resolve(sweep.name()));
    }

    void submit(String sweep, String pace) {
        submit(browser, link, sweep, pace);
    }

    static void submit(Browser browser, String link, String sweep, String pace) {
        browser.open(link);
        browser.set("#sweep", sweep);
        browser.set("#pace", pace);
        browser.click("#submit");
    }

    /** Ends what a test began, and fails if the browser's console has a complaint that the test did not take. */
    void endTest() throws IOException, InterruptedException {
        browser.open("about:blank");
        for (RunStatus run : pipeline.submissions().runs()) {
            if (!run.state().ended()) {
                pipeline.submissions().cancel(run);
            }
        }
        assertThat(browser.complaints()).isEmpty();
    }

    @Override
    public void close() {
        try (LocalPipeline first = pipeline;
                Child second = server;
                Browser third = browser) {}
    }
}
