package io.netloom.console.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.console.system.Shards;
import io.netloom.console.tap.Sql;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.dataset.store.folder.OutputFolder;
import io.netloom.runtime.kafka.Environment;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;

/** A folder of datasets made with the real engines, a dashboard with no broker for it, and its page in Chromium. */
final class ServedFiles implements AutoCloseable {
    /** Six cities on a ring, with one chord. Two lie almost on one spot. */
    static final String CITIES = """
            graph [
              node [ id 0 label "Oslo" Longitude 10.7 Latitude 59.9 ]
              node [ id 1 label "Z&#252;rich" Longitude 8.5 Latitude 47.4 ]
              node [ id 2 label "Buda" Longitude 19.03 Latitude 47.5 ]
              node [ id 3 label "Pest" Longitude 19.06 Latitude 47.5 ]
              node [ id 4 label "<b>Riga" Longitude 24.1 Latitude 56.9 ]
              node [ id 5 label "Oslo" Longitude 10.7 Latitude 59.9 ]
              edge [ source 0 target 1 ] edge [ source 1 target 2 ] edge [ source 2 target 3 ]
              edge [ source 3 target 4 ] edge [ source 4 target 5 ] edge [ source 0 target 5 ]
              edge [ source 1 target 4 ]
            ]
            """;

    final Browser browser;
    final FlakyProxy proxy;
    final Path output;
    private final Path folder;
    private final Dashboard dashboard;

    ServedFiles(Path folder) throws IOException {
        this.folder = folder;
        output = Files.createDirectories(folder.resolve("out"));
        Files.writeString(folder.resolve("cities.gml"), CITIES);
        browser = new Browser(folder.resolve("profile"));
        dashboard = Dashboard.start(new OutputFolder(output, null), null, 0, new Environment(Map.of()));
        proxy = new FlakyProxy(dashboard.link());
    }

    /** Makes the whole dataset. The sweep may name the file {@code cities.gml}. */
    Sql make(String sweep) throws IOException {
        Dataset dataset = claim(sweep);
        IntStream.range(0, dataset.sweep().plan().shards()).forEach(shard -> Shards.simulate(dataset, shard));
        return new Sql(output.resolve(dataset.sweep().name()));
    }

    /** Begins a dataset, with no shard. */
    Dataset claim(String text) throws IOException {
        Sweep sweep = SweepFile.read(Files.writeString(folder.resolve("sweep.yaml"), text));
        return Dataset.claim(new FolderStore(output.resolve(sweep.name())), sweep);
    }

    /** Loads the page anew. A test that only changes the address is quicker with {@link Browser#go}. */
    void load(String hash) {
        browser.open("about:blank");
        browser.open(proxy.link() + hash);
    }

    /** Fails if the browser's console has a complaint, other than of a request that was refused. */
    void endTest() {
        browser.go("#/runs");
        proxy.mend();
        assertThat(browser.complaints())
                .allMatch(complaint -> complaint.contains("the server responded with a status"));
    }

    @Override
    public void close() {
        try (Dashboard first = dashboard;
                FlakyProxy second = proxy;
                Browser third = browser) {}
    }
}
