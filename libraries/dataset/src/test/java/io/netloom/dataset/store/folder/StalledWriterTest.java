package io.netloom.dataset.store.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.Synthetic;
import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.Superseded;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A writer is stalled by doing the others' work inside its callback. */
class StalledWriterTest {
    @TempDir
    Path out;

    @TempDir
    Path reference;

    /** Counted from 0: two steps of staging, one for each of the nine tables, and three of the commit. */
    static IntStream stepsWithoutTheLock() {
        return IntStream.range(0, 2 + 9 + 3);
    }

    private static Consumer<CommitStep> at(int stall, Runnable meanwhile) {
        var steps = new AtomicInteger();
        return step -> {
            if (steps.getAndIncrement() == stall) {
                meanwhile.run();
            }
        };
    }

    private static Consumer<CommitStep> at(CommitStep stall, Runnable meanwhile) {
        var done = new AtomicBoolean();
        return step -> {
            if (step == stall && !done.getAndSet(true)) {
                meanwhile.run();
            }
        };
    }

    private void assertIsAFreshRunOf(Sweep sweep) throws IOException {
        assertThat(Synthetic.files(out)).isEqualTo(Synthetic.files(Synthetic.out(Synthetic.run(reference, sweep))));
        assertThat(Dataset.open(FolderStore.existing(out)).isManifestCurrent()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("stepsWithoutTheLock")
    void twoWritersOfOneShardBothSucceed(int stall) throws IOException {
        Synthetic.commit(
                Dataset.claim(new FolderStore(out), Synthetic.sweep(1)),
                0,
                at(stall, () -> Synthetic.run(out, Synthetic.sweep(1))));
        assertIsAFreshRunOf(Synthetic.sweep(1));
    }

    @ParameterizedTest
    @MethodSource("stepsWithoutTheLock")
    void theWriterOfAShortShardLeavesNothingOnceTheSweepHasGrown(int stall) throws IOException {
        Dataset old = Dataset.claim(new FolderStore(out), Synthetic.sweep(1));
        assertThatThrownBy(() -> Synthetic.commit(
                        old, 0, at(stall, () -> Dataset.claim(new FolderStore(out), Synthetic.sweep(2)))))
                .isInstanceOf(Superseded.class);
        assertThat(Synthetic.files(out)).containsOnlyKeys("data/.lock", "data/_commits/sweep.json");
        Synthetic.run(out, Synthetic.sweep(2));
        assertThatThrownBy(() -> old.newShard(0, step -> {})).isInstanceOf(Superseded.class);
        old.recover();
        assertIsAFreshRunOf(Synthetic.sweep(2));
    }

    @ParameterizedTest
    @MethodSource("stepsWithoutTheLock")
    void theWriterOfADeletedDatasetLeavesNothingInItsSuccessor(int stall) throws IOException {
        Dataset old = Dataset.claim(new FolderStore(out), Synthetic.sweep(1));
        assertThatThrownBy(() -> Synthetic.commit(old, 0, at(stall, () -> {
                    deleteAll();
                    Dataset.claim(new FolderStore(out), Synthetic.sweep(1, 5));
                })))
                .isInstanceOf(Superseded.class)
                .hasMessageContaining("another sweep has claimed the folder");
        assertThat(Synthetic.files(out)).containsOnlyKeys("data/.lock", "data/_commits/sweep.json");
    }

    @Test
    void aDeletedDatasetStaysDeleted() {
        Dataset old = Dataset.claim(new FolderStore(out), Synthetic.sweep(1));
        assertThatThrownBy(() -> Synthetic.commit(old, 0, at(CommitStep.PART_LINKED, this::deleteAll)))
                .isInstanceOf(Superseded.class);
        assertThatThrownBy(old::recover).isInstanceOf(Superseded.class);
        assertThatThrownBy(old::refreshManifest).isInstanceOf(Superseded.class);
        assertThat(out).doesNotExist();
    }

    @Test
    void aRepairThatStallsCannotDeleteWhatWasWrittenSince() throws IOException {
        Dataset dataset = Synthetic.run(out, Synthetic.sweep(1));
        dataset.uncommitUnless(0, commit -> {
            dataset.uncommitUnless(0, same -> false);
            Synthetic.commit(dataset, 0, step -> {});
            return false;
        });
        assertIsAFreshRunOf(Synthetic.sweep(1));
    }

    @Test
    void aWriterThatARepairOvertakesCommitsNothingAndMayTryAgain() throws IOException {
        Dataset dataset = Dataset.claim(new FolderStore(out), Synthetic.sweep(1));
        assertThatThrownBy(() -> Synthetic.commit(
                        dataset, 0, at(CommitStep.FOLDERS_FORCED, () -> dataset.uncommitUnless(0, commit -> false))))
                .isInstanceOf(UncheckedIOException.class);
        assertThat(dataset.commits()).isEmpty();
        Synthetic.commit(dataset, 0, step -> {});
        assertIsAFreshRunOf(Synthetic.sweep(1));
    }

    @Test
    void manyThreadsClaimRecoverAndCommitAtOnce() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(6);
        List<Callable<Dataset>> runs = IntStream.range(0, 6)
                .<Callable<Dataset>>mapToObj(i -> () -> Synthetic.run(out, Synthetic.sweep(7)))
                .toList();
        try {
            for (Future<Dataset> run : threads.invokeAll(runs)) {
                run.get();
            }
        } finally {
            threads.shutdownNow();
        }
        assertIsAFreshRunOf(Synthetic.sweep(7));
    }

    private void deleteAll() {
        try (Stream<Path> all = Files.walk(out)) {
            for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
