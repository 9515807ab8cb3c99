package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.BucketCopy;
import io.netloom.bucket.LastingPorts;
import io.netloom.bucket.LocalStore;
import io.netloom.bucket.LocalStores;
import io.netloom.bucket.StoreAccess;
import io.netloom.bucket.StoreProxy;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The command and the services as processes, which find their store by the standard variables. */
class BucketIT {
    private static final LocalStore.Kind MINIO = LocalStore.Kind.MINIO;
    private static final String TOKEN = "session-token-that-must-stay-secret";

    @RegisterExtension
    static final LocalStores STORES = new LocalStores();

    @TempDir
    static Path shared;

    private static RunFolder reference;

    @TempDir
    Path folder;

    private static RunFolder reference() throws IOException {
        if (reference == null) {
            reference = RunFolder.undisturbed(shared, Runs.yaml("small", 8, Runs.CACHES));
        }
        return reference;
    }

    private Path sweep(int episodes) throws IOException {
        return Files.writeString(folder.resolve("sweep.yaml"), Runs.yaml("small", episodes, Runs.CACHES));
    }

    private Child netloom(StoreAccess store, Map<String, String> more, Object... arguments) throws IOException {
        Map<String, String> environment = new HashMap<>(store.environment());
        environment.put("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp")));
        environment.put("NETLOOM_STATE", folder.resolve("state").toString());
        environment.putAll(more);
        return Child.netloom(Child.JAVA, environment, arguments);
    }

    private List<Path> scratch() throws IOException {
        return RunFolder.list(folder.resolve("tmp")).stream()
                .filter(left -> left.toString().contains("netloom-scratch"))
                .toList();
    }

    private RunFolder mirror(Bucket dataset) throws IOException {
        return new BucketMirror(dataset, new RunFolder(Files.createTempDirectory(folder, "copy"))).update();
    }

    @ParameterizedTest
    @EnumSource
    void aRunIntoABucketHasTheBytesOfOneIntoAFolderAndKeepsItsSecret(LocalStore.Kind kind) throws IOException {
        Bucket out = STORES.newBucket(kind);
        StoreAccess store = STORES.access(kind);
        Map<String, String> expected = reference().hashes();
        try (Child run = netloom(store, Map.of("NETLOOM_LOG", "debug"), "run", sweep(8), "--out", out.place())) {
            assertThat(run.succeeds().out()).contains("potential");
            assertThat(run.err()).contains("into " + out.place()).doesNotContain(store.secret(), "Signature=");
        }
        RunFolder copy = mirror(out);
        assertThat(copy.hashes()).isEqualTo(expected);
        assertThat(copy.fingerprint()).isEqualTo(reference().fingerprint());
        assertThat(out.list("")
                        .map(object -> out.get(object.name()).orElseThrow().text()))
                .noneMatch(text -> text.contains(store.secret()) || text.contains(store.endpoint()));
        assertThat(scratch()).isEmpty();
    }

    @Test
    void aKilledRunsCopyResumesAndGrowsInABucketAndItsScratchIsCleared() throws IOException {
        Bucket out = STORES.newBucket(MINIO);
        StoreAccess store = STORES.access(MINIO);
        try (var proxy = new StoreProxy(store)) {
            // The run is unfinished however late the kill comes.
            proxy.meddle(request ->
                    request.method().equals("PUT") && request.target().contains("part-00002")
                            ? StoreProxy.error(503, "SlowDown", "")
                            : request.forward());
            try (Child killed = netloom(
                    proxy.access(),
                    Map.of(),
                    "run",
                    sweep(7),
                    "--out",
                    out.place(),
                    "--simulators",
                    1,
                    "--pace",
                    120)) {
                Waits.until(() -> !killed.alive()
                        || out.head("data/_commits/part-00000.json").isPresent());
            }
        }
        assertThat(out.head("data/_commits/part-00002.json")).isEmpty();
        assertThat(scratch()).hasSize(1);
        try (Child stopped = netloom(store, Map.of(), "run", sweep(7), "--out", out.place(), "--pace", 1)) {
            Waits.until(() -> !stopped.alive() || stopped.err().contains("Resuming"));
            stopped.signal("TERM");
            stopped.exitStatus();
            assertThat(stopped.err())
                    .contains("What is committed stays in " + out.place())
                    .doesNotContain("broker stopped");
        }
        assertThat(scratch()).isEmpty();
        Path local = BucketCopy.down(out, folder.resolve("local"));
        try (Child run = Child.netloom("run", sweep(7), "--out", local)) {
            run.succeeds();
        }
        Bucket back = STORES.newBucket(MINIO);
        BucketCopy.up(local, back);
        try (Child grown = netloom(store, Map.of(), "run", sweep(8), "--out", back.place())) {
            grown.succeeds();
        }
        assertThat(mirror(back).hashes()).isEqualTo(reference().hashes());
        assertThat(scratch()).isEmpty();
    }

    @Test
    void eachWrongSettingGivesOneClearLine() throws IOException {
        StoreAccess store = STORES.access(MINIO);
        String place = STORES.newPlace(MINIO);
        int dead = LastingPorts.pick();
        assertRefused(
                store,
                Map.of("AWS_SECRET_ACCESS_KEY", "wrong-" + TOKEN),
                place,
                1,
                "does not accept the credentials (403 SignatureDoesNotMatch)");
        assertRefused(
                store,
                Map.of("AWS_SESSION_TOKEN", TOKEN, "NETLOOM_LOG", "debug"),
                place,
                1,
                "does not accept the credentials");
        assertRefused(store, Map.of(), "s3://mistyped/x", 1, "has no bucket \"mistyped\"");
        assertRefused(
                store,
                Map.of("AWS_ENDPOINT_URL", "http://me:" + TOKEN + "@127.0.0.1:" + dead),
                place,
                1,
                "the store at http://127.0.0.1:" + dead + " cannot be reached: the connection was refused");
        assertRefused(
                store,
                Map.of("AWS_ENDPOINT_URL", "127.0.0.1:" + dead),
                place,
                2,
                "AWS_ENDPOINT_URL must be of the form");
        assertRefused(
                store,
                Map.of("AWS_ACCESS_KEY_ID", "", "AWS_SECRET_ACCESS_KEY", ""),
                place,
                1,
                "there are no credentials");
    }

    private void assertRefused(
            StoreAccess store, Map<String, String> settings, String place, int status, String message)
            throws IOException {
        try (Child run = netloom(store, settings, "run", sweep(8), "--out", place)) {
            assertThat(run.exitStatus()).as(run.err()).isEqualTo(status);
            assertThat(run.err().lines().filter(line -> !line.startsWith("Picked up") && !line.contains(" DEBUG ")))
                    .singleElement()
                    .asString()
                    .contains(message);
            assertThat(run.out() + run.err()).doesNotContain(TOKEN, store.secret());
        }
    }

    @Test
    void aServiceRefusesAStoreThatIgnoresConditionsAndAnyOtherScheme() throws IOException {
        try (var proxy = new StoreProxy(STORES.access(MINIO))) {
            proxy.meddle(request ->
                    request.isConditionalPut() ? StoreProxy.reply(200, "ETag: \"1\"", "") : request.forward());
            Map<String, String> refusals = Map.of(
                    STORES.newPlace(MINIO),
                    "the store at " + proxy.access().endpoint() + " ignores If-None-Match",
                    "gs://lab/out",
                    "NETLOOM_OUTPUT: gs://lab/out: netloom has no store for gs://");
            refusals.forEach((output, message) -> {
                Map<String, String> settings = new HashMap<>(proxy.access().environment());
                settings.put("NETLOOM_OUTPUT", output);
                settings.put("NETLOOM_BOOTSTRAP", "127.0.0.1:" + LastingPorts.pick());
                try (var sink = ServiceProcess.start("sink", settings)) {
                    assertThat(sink.child().exitStatus()).isEqualTo(2);
                    assertThat(sink.child().out()).contains(message).doesNotContain("\tat ");
                }
            });
        }
    }

    @Test
    void aStackWithAWrongKeySaysSoEverywhereAndShowsNoSecret() throws Exception {
        Map<String, String> settings = new HashMap<>(STORES.access(MINIO).environment());
        settings.putAll(Map.of("NETLOOM_OUTPUT", STORES.newPlace(MINIO), "AWS_SECRET_ACCESS_KEY", TOKEN));
        String complaint = "does not accept the credentials";
        try (var stack = new Stack(folder, 20)) {
            ServiceProcess sink = stack.start("sink", settings);
            settings.put("NETLOOM_BOOTSTRAP", stack.bootstrap);
            try (Child dashboard = Child.netloom(Child.JAVA, settings, "serve", "--port", 0)) {
                String run = stack.submissions.submit(Runs.sweep("small", 8, ""), 0);
                Runs.until(stack.submissions, run, status -> status.problem().contains(complaint));
                assertThat(Waits.until(() -> sink.get("/q/health/ready").body(), body -> body.contains(complaint)))
                        .contains("DOWN")
                        .doesNotContain(TOKEN);
                String link = dashboard.awaitOutput("Dashboard: (http://[0-9.:]+)");
                for (String route : List.of("/api/overview", "/api/datasets/small/episodes")) {
                    var request =
                            HttpRequest.newBuilder(URI.create(link + route)).build();
                    assertThat(Waits.until(
                                    () -> HttpClient.newHttpClient()
                                            .send(request, HttpResponse.BodyHandlers.ofString())
                                            .body(),
                                    body -> body.contains(complaint)))
                            .doesNotContain(TOKEN);
                }
                assertThat(sink.child().out()).containsPattern("Not ready: s3://.*" + complaint);
                assertThat(sink.child().out() + dashboard.out() + dashboard.err())
                        .doesNotContain(TOKEN, "\tat ");
            }
        }
    }
}
