package io.netloom.dataset.store.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.Synthetic;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.StagedShard;
import io.netloom.sweep.document.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two attempts that differ, as those of a policy that is not deterministic do. Their parts have one size, which hides a mix. */
class RivalWritersTest {
    /** Two steps of staging, one for each of the nine tables, and three of the commit. */
    private static final int STEPS = 2 + 9 + 3;

    @TempDir
    Path folder;

    private static final class Crash extends RuntimeException {}

    private static Consumer<CommitStep> at(int stall, Runnable meanwhile) {
        var steps = new AtomicInteger();
        return step -> {
            if (steps.getAndIncrement() == stall) {
                meanwhile.run();
            }
        };
    }

    private static void write(Path out, String attempt, Consumer<CommitStep> afterEach) {
        var store = new FolderStore(out);
        write(store, store.claim(Synthetic.sweep(1)), attempt, afterEach);
    }

    private static void write(FolderStore store, Claim claim, String attempt, Consumer<CommitStep> afterEach) {
        byte[] bytes = attempt.getBytes(StandardCharsets.UTF_8);
        try (StagedShard staged = store.stage(claim, 0, afterEach)) {
            List<Commit.Part> parts = new ArrayList<>();
            for (String table : claim.tableIds()) {
                staged.newPart(table).write(bytes);
                parts.add(new Commit.Part(table, 1, bytes.length, TextFile.sha256(bytes)));
            }
            staged.commit(claim.commitOf(0, parts));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns whether the shard is committed. */
    private static boolean assertNotMixed(Path out) throws IOException {
        List<Commit> commits = Dataset.open(new FolderStore(out)).commits();
        for (Commit.Part part :
                commits.isEmpty() ? List.<Commit.Part>of() : commits.get(0).parts()) {
            assertThat(TextFile.sha256(Files.readAllBytes(new DatasetPaths(out).part(part.table(), 0))))
                    .as("%s in %s", part.table(), out)
                    .isEqualTo(part.sha256());
        }
        return !commits.isEmpty();
    }

    @Test
    void whereverOneStallsAndTheOtherDiesTheShardIsOfOneAttempt() throws IOException {
        for (int stall = 0; stall < STEPS; stall++) {
            for (int death : new int[] {1, 2, 6, 11, 12, STEPS}) {
                Path out = folder.resolve(stall + "-" + death);
                Consumer<CommitStep> rival = at(
                        stall,
                        () -> assertThat(catchThrowable(() -> write(out, "B", at(death, () -> {
                                    throw new Crash();
                                }))))
                                .satisfiesAnyOf(
                                        end -> assertThat(end).isNull(),
                                        end -> assertThat(end).isInstanceOf(Crash.class)));
                Throwable revoked = catchThrowable(() -> write(out, "A", rival));
                assertThat(revoked == null || revoked instanceof UncheckedIOException)
                        .as("%s", revoked)
                        .isTrue();
                assertNotMixed(out);

                write(out, "C", step -> {});
                assertThat(assertNotMixed(out)).isTrue();
            }
        }
    }

    /** A commit that is half staged must not pass for one that differs. */
    @Test
    void writersOfTheSameBytesNeverRevokeEachOther() throws Exception {
        var store = new FolderStore(folder);
        Claim claim = store.claim(Synthetic.sweep(1));
        Callable<Integer> writer = () -> {
            for (int i = 0; i < 150; i++) {
                write(store, claim, "A", step -> {});
            }
            return 0;
        };
        ExecutorService threads = Executors.newFixedThreadPool(8);
        try {
            for (Future<Integer> done : threads.invokeAll(Collections.nCopies(8, writer))) {
                done.get();
            }
        } finally {
            threads.shutdownNow();
        }
        assertThat(assertNotMixed(folder)).isTrue();
    }

    @Test
    void aLostPartIsNotMadeUpForByOneOfAnotherAttempt() throws IOException {
        write(folder, "A", step -> {});
        Files.delete(new DatasetPaths(folder).part("flow_summary", 0));
        write(folder, "B", step -> {});
        assertThat(assertNotMixed(folder)).isTrue();
        assertThat(new DatasetPaths(folder).part("episodes", 0)).hasContent("B");
    }
}
