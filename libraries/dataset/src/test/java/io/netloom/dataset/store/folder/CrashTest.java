package io.netloom.dataset.store.folder;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.DuckDb;
import io.netloom.dataset.Synthetic;
import io.netloom.dataset.store.CommitStep;
import io.netloom.model.table.TableNames;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CrashTest {
    @TempDir
    Path root;

    private Path out;
    private Map<String, String> whole;
    private Process victim;
    private BufferedReader steps;

    @BeforeEach
    void start() throws IOException {
        out = root.resolve("out");
        victim = Victim.start(out);
        steps = victim.inputReader(StandardCharsets.UTF_8);
        whole = Synthetic.files(Synthetic.out(Synthetic.run(root.resolve("whole"), Synthetic.sweep(2))));
    }

    @AfterEach
    void stop() throws InterruptedException {
        victim.destroyForcibly().waitFor();
    }

    private void advance() throws IOException {
        victim.getOutputStream().write(0);
        victim.getOutputStream().flush();
    }

    private void runTo(CommitStep step) throws IOException {
        while (!step.name().equals(steps.readLine())) {
            advance();
        }
    }

    /** A copy of the folder while its writer stands still is what a kill at that point leaves. */
    @Test
    void afterEachStepReadersSeeOnlyWholeShardsAndResumingGivesTheSameBytes() throws IOException {
        List<CommitStep> sequence = Stream.of(CommitStep.values())
                .flatMap(step -> Collections.nCopies(step == CommitStep.PART_LINKED ? 9 : 1, step).stream())
                .toList();
        for (int at = 0; at < sequence.size(); at++) {
            CommitStep step = sequence.get(at);
            assertThat(steps.readLine()).isEqualTo(step.name());
            Path copy = root.resolve(at + "-" + step);
            try (Stream<Path> all = Files.walk(out)) {
                for (Path path : all.toList()) {
                    Files.copy(path, copy.resolve(out.relativize(path)));
                }
            }
            advance();
            Map<String, String> visible = Synthetic.files(copy);
            visible.keySet().removeIf(name -> name.startsWith("data/_staging"));
            assertThat(whole).as("after %s", step).containsAllEntriesOf(visible);
            Dataset dataset = Dataset.open(FolderStore.existing(copy));
            if (Files.exists(Synthetic.part(dataset, TableNames.EPISODES, 1))) {
                assertThat(DuckDb.query("select count(*) from glob($)", copy.resolve("data/**/*.parquet")))
                        .containsExactly("9");
            }
            assertThat(dataset.isCommitted(1)).isEqualTo(step.compareTo(CommitStep.COMMIT_CREATED) >= 0);
            assertThat(Synthetic.run(copy, Synthetic.sweep(2)).isManifestCurrent())
                    .isTrue();
            assertThat(Synthetic.files(copy)).as("resumed after %s", step).isEqualTo(whole);
        }
    }

    @Test
    void stagingIsClearedOnlyOnceItsProcessIsDead() throws Exception {
        runTo(CommitStep.PART_LINKED);
        Dataset dataset = Dataset.open(FolderStore.existing(out));
        dataset.recover();
        assertThat(Disk.names(new DatasetPaths(out).staging())).hasSize(1);
        victim.destroyForcibly().waitFor();
        assertThat(dataset.recover()).isEmpty();
        assertThat(new DatasetPaths(out).staging()).isEmptyDirectory();
        assertThat(Synthetic.files(Synthetic.out(Synthetic.run(out, Synthetic.sweep(2)))))
                .isEqualTo(whole);
    }

    @Test
    void aProcessThatStallsWithTheLockHoldsNobodyUpAndWritesNothingStale() throws Exception {
        runTo(CommitStep.MANIFEST_STAGED);
        Dataset dataset = Synthetic.run(out, Synthetic.sweep(2));
        assertThat(dataset.manifest().complete()).isTrue();
        assertThat(dataset.isManifestCurrent()).isTrue();
        victim.getOutputStream().write(new byte[20]);
        victim.getOutputStream().flush();
        assertThat(victim.waitFor()).isZero();
        assertThat(steps.lines().toList()).isEqualTo(List.of("MANIFEST_LOCKED"));
        assertThat(dataset.isManifestCurrent()).isTrue();
        assertThat(Synthetic.files(out)).isEqualTo(whole);
    }
}
