package io.netloom.console.cache;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.console.Netloom;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.parquet.Column;
import io.netloom.dataset.parquet.ParquetOutput;
import io.netloom.dataset.parquet.ValueType;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.model.Engines;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheCommandTest {
    private static final String CONFIG = """
            caches:
              - {name: good, kind: table, source: {files: '*.parquet'}, objects: {o: [x], p: [y]}, optional: [p]}
            """;

    @TempDir
    Path tmp;

    private record Result(int status, String out, String err) {}

    private static Result cache(Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Netloom.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.concat(Stream.of("cache"), Stream.of(arguments).map(String::valueOf))
                        .toArray(String[]::new));
        return new Result(status, out.toString(), err.toString());
    }

    private Path config(String text) throws IOException {
        try (var file = new ParquetOutput(
                Files.newOutputStream(tmp.resolve("a.parquet")), List.of(new Column("x", ValueType.INT32, false)))) {
            file.column(0).addLong(1);
            file.endRow();
        }
        return Files.writeString(tmp.resolve("caches.yaml"), text);
    }

    @Test
    void buildsUnderOutWithProgressAndWarningsAndThenDoesNothing() throws IOException {
        var config = config(CONFIG);

        var first = cache(tmp, "--config", config, "--out", tmp.resolve("new/place"));
        var second = cache(tmp, "--config", config, "--out", tmp.resolve("new/place"), "--json");

        assertThat(first.status()).isZero();
        assertThat(first.out()).contains("good: built table, 1 samples from 1 shard");
        assertThat(first.err()).contains("good: wrote 1 of 1 splits", "warning: cache \"good\": the optional \"p\"");
        assertThat(tmp.resolve("new/place/mlready/good/standard/train/o.parquet"))
                .exists();
        assertThat(tmp.resolve("mlready")).doesNotExist();
        assertThat(second.out()).contains("\"built\" : false", "\"complete\" : true");
    }

    @Test
    void aFileNamedLikeTestDataIsWarnedOfEvenWhenNothingIsBuilt() throws IOException {
        var config = config(CONFIG);
        Files.copy(tmp.resolve("a.parquet"), tmp.resolve("test-0.parquet"));
        cache(tmp, "--config", config);

        var again = cache(tmp, "--config", config);

        assertThat(again.status()).isZero();
        assertThat(again.out()).contains("good: unchanged");
        assertThat(again.err()).contains("test-0.parquet", "files: {train: \"*.parquet\", test: \"test-*.parquet\"}");
        assertThat(cache(tmp, "--config", config, "--json").out()).contains("fitted on as train");
    }

    @Test
    void aBadCacheGivesStatus2AndTheOthersAreBuilt() throws IOException {
        var bad = "  - {name: bad, kind: tensor, source: {files: '*.parquet'}, objects: {o: [z]}}\n";

        var result = cache(tmp, "--config", config(CONFIG + bad));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).contains("good: built").doesNotContain("bad");
        assertThat(result.err()).contains("cache \"bad\"", "caches.yaml:3", "unknown column \"z\"", "a.parquet");
    }

    @Test
    void pruningSaysWhatItDeletedAndNeedsNoConfiguration() throws IOException {
        assertThat(cache(tmp, "--prune").err()).contains("no caches to prune");
        cache(tmp, "--config", config(CONFIG));
        var config = config(CONFIG.replace("kind:", "fill: 0, kind:"));
        cache(tmp, "--config", config);

        assertThat(cache(tmp, "--prune", "--config", config).status()).isEqualTo(2);
        assertThat(cache(tmp, "--prune").out()).contains("good: deleted", " kB in ");
        assertThat(cache(tmp, "--prune").out()).contains("no old generation");
    }

    @Test
    void aFolderThatIsNoDatasetNeedsAConfiguration() {
        assertThat(cache(tmp))
                .returns(2, Result::status)
                .extracting(Result::err)
                .asString()
                .contains("--config");
        assertThat(cache(tmp.resolve("absent")).err()).contains("no such folder");
        assertThat(tmp).isEmptyDirectory();
    }

    @Test
    void anUnfinishedDatasetGetsItsOwnCachesFromWhatIsThere() {
        var sweep = SweepFile.parse(
                "{steps: 20, episodes_per_shard: 1, design: {topology: grid, size: 9}, caches: flow_delay}", "s.yaml");
        var dataset = Dataset.claim(new FolderStore(tmp), sweep);
        assertThat(cache(tmp))
                .returns(0, Result::status)
                .extracting(Result::out)
                .asString()
                .contains("not built yet");
        try (var shard = dataset.newShard(0, step -> {})) {
            Engines.usual().simulate("test", sweep.plan().episode(0), shard);
            shard.commit();
        }

        assertThat(cache(tmp.resolve("data")).out()).contains("90 samples from 1 shard of an unfinished dataset");
        assertThat(tmp.resolve("mlready/flow_delay/standard/train/flow.parquet"))
                .exists();
    }
}
