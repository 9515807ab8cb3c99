package io.netloom.mlready;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.dataset.location.FolderLocation;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.mlready.build.BuildListener;
import io.netloom.schemas.control.CacheState;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builders that run at once, are killed, or are paused. */
class SeveralBuildersTest {
    private static final String CACHES = "[flow_delay, congestion_graph]";

    @TempDir
    Path tmp;

    private Map<String, String> caches(Path out) throws IOException {
        var hashes = Trees.hashes(out.resolve("mlready/flow_delay/standard"));
        Trees.hashes(out.resolve("mlready/congestion_graph/standard"))
                .forEach((file, hash) -> hashes.put("graph/" + file, hash));
        return hashes;
    }

    private Map<String, String> expected() throws IOException {
        var out = SimulatedDatasets.finished(tmp.resolve("alone"), CACHES);
        Caches.update(new FolderStore(out));
        return caches(out);
    }

    @Test
    void threadsThatEachCommitAndUpdateEndWithTheBytesOfOne() throws Exception {
        var out = tmp.resolve("run");
        var dataset = SimulatedDatasets.claim(out, CACHES);
        var threads = Executors.newFixedThreadPool(4);
        try {
            var updates = threads.invokeAll(IntStream.range(0, 8)
                    .<Callable<List<CacheState>>>mapToObj(shard -> () -> {
                        SimulatedDatasets.commit(dataset, shard);
                        return Caches.update(new FolderStore(out));
                    })
                    .toList());
            for (var update : updates) {
                assertThat(update.get()).extracting(CacheState::error).containsOnly("");
            }
        } finally {
            threads.shutdownNow();
        }

        assertThat(caches(out)).isEqualTo(expected());
    }

    @Test
    void aKilledProcessLeavesNothingInTheWay() throws Exception {
        var out = tmp.resolve("run");
        var process = stalledBeforePublishing(out);
        process.destroyForcibly().waitFor();

        Caches.update(new FolderStore(out));

        assertThat(caches(out)).isEqualTo(expected());
        assertThat(out.resolve("mlready/.work")).doesNotExist();
    }

    @Test
    void aPausedProcessIsTakenOverAndCannotPublishItsOldGenerationWhenItWakes() throws Exception {
        var out = tmp.resolve("run");
        var process = stalledBeforePublishing(out);
        try {
            signal("STOP", process);
            Caches.update(new FolderStore(out));
            var finished = caches(out);
            FileTime published =
                    Files.getLastModifiedTime(out.resolve("mlready/flow_delay/standard"), LinkOption.NOFOLLOW_LINKS);

            signal("CONT", process);
            process.getOutputStream().close();

            assertThat(process.waitFor(1, TimeUnit.MINUTES)).isTrue();
            assertThat(process.exitValue()).isZero();
            assertThat(Files.getLastModifiedTime(out.resolve("mlready/flow_delay/standard"), LinkOption.NOFOLLOW_LINKS))
                    .isEqualTo(published);
            assertThat(caches(out)).isEqualTo(finished).isEqualTo(expected());
        } finally {
            process.destroyForcibly();
        }
    }

    /** A process that holds the lease and has a generation of one shard ready, while the dataset has become complete. */
    private static Process stalledBeforePublishing(Path out) throws IOException {
        var dataset = SimulatedDatasets.claim(out, CACHES);
        SimulatedDatasets.commit(dataset, 0);
        var process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Stalling.class.getName(),
                        out.toString())
                .redirectError(out.resolve("errors.log").toFile())
                .start();
        assertThat(new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8)).readLine())
                .isEqualTo("stalled");
        SimulatedDatasets.commitAll(dataset);
        return process;
    }

    private static void signal(String name, Process process) throws Exception {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    /** Waits, just before it would swap the link, until its input ends. */
    static final class Stalling {
        private Stalling() {}

        public static void main(String[] args) throws IOException {
            var out = Path.of(args[0]);
            ChosenCaches.build(new FolderLocation(out), null, null, new BuildListener() {
                @Override
                public void changed() {
                    if (Files.exists(out.resolve("mlready/flow_delay/.generations"))) {
                        System.out.println("stalled");
                        try {
                            System.in.readAllBytes();
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    }
                }
            });
        }
    }
}
