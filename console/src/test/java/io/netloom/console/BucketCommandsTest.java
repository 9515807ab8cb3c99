package io.netloom.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.BucketAddress;
import io.netloom.bucket.BucketCopy;
import io.netloom.bucket.LocalStore;
import io.netloom.bucket.LocalStores;
import io.netloom.bucket.ObjectBody;
import io.netloom.bucket.StoreProxy;
import io.netloom.console.system.Commands;
import io.netloom.console.system.Commands.Result;
import io.netloom.console.system.Shards;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.dataset.store.bucket.BucketStore;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.mlready.scratch.ScratchFolder;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import io.netloom.sweep.document.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each command that takes a dataset, on one in a bucket and on the same in a folder. */
class BucketCommandsTest {
    @RegisterExtension
    static final LocalStores STORES = new LocalStores();

    @TempDir
    Path tmp;

    private Path folder;
    private Bucket bucket;

    private void simulateBoth() {
        Sweep sweep = SweepFile.parse("""
                {name: s, steps: 20, replicates: 3, episodes_per_shard: 1, routers: ecmp, caches: [flow_delay],
                 design: {topology: grid, size: 9}}""", "s.yaml");
        folder = tmp.resolve("run");
        bucket = STORES.newBucket(LocalStore.Kind.MINIO);
        for (DatasetStore store : List.of(new FolderStore(folder), new BucketStore(bucket))) {
            Dataset dataset = Dataset.claim(store, sweep);
            IntStream.range(0, 3).forEach(shard -> Shards.simulate(dataset, shard));
        }
    }

    private Result run(Object... arguments) {
        return Commands.runOn(bucket, arguments);
    }

    private Result succeed(Object... arguments) {
        Result result = run(arguments);
        assertThat(result.exit()).as(result.err()).isZero();
        return result;
    }

    private Map<String, String> content(Path root) throws IOException {
        Map<String, String> hashes = new TreeMap<>();
        for (String name : new ScratchFolder(root.toRealPath()).sizes().keySet()) {
            hashes.put(name, TextFile.sha256(Files.readAllBytes(root.resolve(name))));
        }
        return hashes;
    }

    private Map<String, String> content(Bucket place) throws IOException {
        return content(BucketCopy.down(place, Files.createTempDirectory(tmp, "copy")));
    }

    @Test
    void cacheInfoAndVerifySayTheSame() throws IOException {
        simulateBoth();
        succeed("cache", folder);
        String generation =
                succeed("cache", bucket.place(), "--json").json().at("/0/path").asText();
        assertThat(content(bucket.movedTo(BucketAddress.parse(generation).orElseThrow())))
                .isEqualTo(content(folder.resolve("mlready/flow_delay/standard")));
        assertThat(succeed("cache", bucket.place(), "--prune").out()).contains("no old generation");
        for (String key : List.of("fingerprint", "routers", "caches")) {
            assertThat(succeed("info", bucket.place() + "/data/", "--json")
                            .json()
                            .get(key))
                    .isNotNull()
                    .isEqualTo(succeed("info", folder, "--json").json().get(key));
        }
        assertThat(succeed("verify", bucket.place())).isEqualTo(succeed("verify", folder));

        bucket.put("data/episodes/part-00001.parquet", ObjectBody.of("damaged"));
        assertThat(run("verify", bucket.place()).out())
                .contains(bucket.address("data/episodes/part-00001.parquet") + ": has 7 bytes");
        assertThat(succeed("verify", bucket.place(), "--repair").out()).contains("Uncommitted shards: 1.");
    }

    @Test
    void anExportHasTheSameBytesFromAndToEither() throws IOException {
        simulateBoth();
        succeed("export", folder);
        Map<String, String> expected = content(folder.resolve("export"));
        succeed("export", bucket.place(), "--out", tmp.resolve("down"));
        assertThat(content(tmp.resolve("down"))).isEqualTo(expected);

        Bucket export = bucket.below("export");
        succeed("export", bucket.place());
        assertThat(content(export)).isEqualTo(expected);
        export.put(".netloom-export/killed/data/half", ObjectBody.of(""));
        succeed("export", folder, "--out", export.place(), "--tables", "episodes");
        succeed("export", folder, "--tables", "episodes");
        assertThat(content(export)).isEqualTo(content(folder.resolve("export")));

        export.put("README.md", ObjectBody.of("mine"));
        Map<String, String> edited = content(export);
        assertThat(run("export", bucket.place()).err()).contains("README.md has changed since it was exported");
        assertThat(content(export)).isEqualTo(edited);
        assertThat(run("export", bucket.place(), "--out", bucket.place()).err()).contains("is not from an export");
        assertThat(run("export", bucket.place(), "--out", bucket.address("data/x"))
                        .err())
                .contains("among the dataset's own files");
    }

    @Test
    void anExportThatFailedWhileReplacingAnotherIsReplacedInTurn() throws IOException {
        simulateBoth();
        Bucket export = bucket.below("export");
        succeed("export", folder, "--out", export.place());
        try (var proxy = new StoreProxy(STORES.access(LocalStore.Kind.MINIO))) {
            proxy.meddle(request ->
                    request.method().equals("DELETE") && request.target().contains("flow_summary")
                            ? StoreProxy.error(403, "AccessDenied", "")
                            : request.forward());
            Bucket failing = proxy.access().bucket(export.place().toString());
            assertThat(Commands.runOn(failing, "export", folder, "--out", export.place(), "--tables", "episodes")
                            .exit())
                    .isOne();
        }
        assertThat(export.head("README.md")).isEmpty();
        succeed("export", folder, "--out", export.place());
        succeed("export", folder);
        assertThat(content(export)).isEqualTo(content(folder.resolve("export")));
    }

    @Test
    void aPrefixWithNoDatasetIsNamed() {
        bucket = STORES.newBucket(LocalStore.Kind.MINIO);
        for (String command : List.of("info", "verify", "export", "serve")) {
            Result result = run(command, bucket.place());
            assertThat(result.exit()).isEqualTo(2);
            assertThat(result.err()).startsWith(bucket.place() + ": is not a netloom dataset");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "run --out gs://lab/x, netloom has no store for gs://",
        "run --out s3:/lab/x, is not of the form s3://bucket/prefix",
        "info hdfs://lab/x, netloom has no store for hdfs://",
        "cache . --out https://lab/x, netloom has no store for https://",
        "serve abfs://lab/x, netloom has no store for abfs://",
        "verify s3://me:hush@lab/x, an address takes no @",
        "run s3://lab/sweep.yaml, only a local path can be used here",
        "report . --out s3://lab/x.html, only a local path can be used here"
    })
    void noAddressIsTakenForAFolder(String line, String message) {
        Result result = Commands.run(line.split(" ", -1));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(message).doesNotContain("hush", "Exception");
    }
}
