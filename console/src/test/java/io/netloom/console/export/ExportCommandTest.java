package io.netloom.console.export;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.console.system.Commands;
import io.netloom.console.system.Commands.Result;
import io.netloom.console.system.Shards;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.mlready.scratch.Folders;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
    @TempDir
    Path run;

    @TempDir
    Path out;

    private Dataset dataset;

    @BeforeEach
    void simulateTheFirstOfThreeShards() {
        dataset = Dataset.claim(new FolderStore(run), SweepFile.parse("""
                {steps: 20, replicates: 3, episodes_per_shard: 1, routers: ecmp,
                 design: {topology: grid, size: 9, dynamics_level: static}}""", "s.yaml"));
        Shards.simulate(dataset, 0);
    }

    private Result export(Path to) {
        return Commands.run("export", run, "--out", to.toString());
    }

    private static Map<Path, String> content(Path folder) throws IOException {
        var content = new TreeMap<Path, String>();
        try (var paths = Files.walk(folder)) {
            for (var path : paths.toList()) {
                content.put(
                        folder.relativize(path),
                        Files.isDirectory(path) ? "" : Files.readString(path, StandardCharsets.ISO_8859_1));
            }
        }
        return content;
    }

    @Test
    void aLaterExportReplacesAnEarlierAndAKilledOneAndGivesTheBytesOfAFreshOne() throws IOException {
        var early = export(out);
        Files.writeString(Folders.place(out, ".netloom-export/new/data/half"), "");
        var licence = Files.writeString(out.resolve("LICENSE"), "mine");
        Shards.simulate(dataset, 1);
        Shards.simulate(dataset, 2);

        var later = export(out);
        var fresh = Commands.run("export", run, "--json");

        assertThat(early.err()).contains("only 1 of its 3 episodes");
        assertThat(later.err()).doesNotContain("warning");
        assertThat(later.out()).contains("train 1   validation 1   test 1", "has no rows");
        assertThat(fresh.json().at("/rows/network_telemetry/test").asInt()).isEqualTo(20);
        assertThat(licence).hasContent("mine");
        Files.delete(licence);
        assertThat(content(out)).isEqualTo(content(run.resolve("export")));
    }

    @ParameterizedTest
    @CsvSource({
        "false, README.md, is not from an export",
        "false, data/mine.csv, is not from an export",
        "true, data/episodes/train/mine.csv, is not from an export",
        "true, README.md, has changed since it was exported"
    })
    void whatItDidNotWriteIsNeverReplaced(boolean exported, String file, String message) throws IOException {
        if (exported) {
            export(out);
        }
        Files.writeString(Folders.place(out, file), "mine");
        var before = content(out);

        var result = export(out);

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(message);
        assertThat(content(out)).isEqualTo(before);
    }

    @Test
    void aDamagedPartIsNamedAndChangesNoFolder() throws IOException {
        export(out);
        var before = content(out);
        Shards.simulate(dataset, 1);
        Files.writeString(run.resolve("data/link_telemetry/part-00001.parquet"), "damaged");

        assertThat(export(out)).returns(1, Result::exit);
        assertThat(export(out.resolve("new")).err()).contains("link_telemetry/part-00001.parquet", "verify --repair");
        assertThat(content(out)).isEqualTo(before);
    }

    @Test
    void badRequestsWriteNothing() throws IOException {
        var before = content(run);

        assertThat(export(run).err()).contains("data is not from an export");
        assertThat(export(run.resolve("data/episodes/x")).err()).contains("among the dataset's own files");
        assertThat(Commands.run("export", run, "--tables", "episode").err()).contains("Did you mean \"episodes\"");
        assertThat(Commands.run("export", run, "--tables", "events").err()).contains("none of these has a row");
        assertThat(content(run)).isEqualTo(before);
    }
}
