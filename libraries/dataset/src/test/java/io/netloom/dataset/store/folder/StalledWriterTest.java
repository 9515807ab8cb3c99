package io.netloom.dataset.store.folder;

import static io.netloom.dataset.store.Stalls.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.Synthetic;
import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.Stalls;
import io.netloom.dataset.store.Superseded;
import io.netloom.dataset.store.TestPlace;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds in a folder beyond the stores' contract: a writer that is overtaken leaves nothing at all. */
class StalledWriterTest {
    @TempDir
    Path out;

    @TempDir
    Path reference;

    static IntStream stepsWithoutTheLock() {
        return IntStream.range(0, Stalls.STEPS);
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
    void aDeletedFolderIsNotMadeAgain() {
        Dataset old = Dataset.claim(new FolderStore(out), Synthetic.sweep(1));
        assertThatThrownBy(() -> Synthetic.commit(old, 0, at(CommitStep.PART_LINKED, this::deleteAll)))
                .isInstanceOf(Superseded.class);
        assertThatThrownBy(old::recover).isInstanceOf(Superseded.class);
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

    private void deleteAll() {
        new TestPlace.InFolder(out).deleteAll();
    }
}
