package io.netloom.dataset.store.folder;

import static io.netloom.dataset.store.Stalls.STEPS;
import static io.netloom.dataset.store.Stalls.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.netloom.dataset.store.Attempts;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.CommitStep;
import java.nio.file.Path;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Writers of one shard in a folder, where one revokes the other if their bytes differ. */
class RivalWritersTest {
    @TempDir
    Path folder;

    private static final class Crash extends RuntimeException {}

    @Test
    void whereverOneStallsAndTheOtherDiesTheShardIsOfOneAttempt() {
        for (int stall = 0; stall < STEPS; stall++) {
            for (int death : new int[] {1, 2, 6, 11, 12, STEPS}) {
                var store = new FolderStore(folder.resolve(stall + "-" + death));
                Consumer<CommitStep> rival = at(
                        stall,
                        () -> assertThat(catchThrowable(() -> Attempts.write(store, "B", at(death, () -> {
                                    throw new Crash();
                                }))))
                                .satisfiesAnyOf(
                                        end -> assertThat(end).isNull(),
                                        end -> assertThat(end).isInstanceOf(Crash.class)));
                Attempts.assertNoMixDespite(store, rival);
            }
        }
    }

    /** A commit that is half staged must not pass for one that differs. */
    @Test
    void writersOfTheSameBytesNeverRevokeEachOther() throws Exception {
        var store = new FolderStore(folder);
        Claim claim = store.claim(Attempts.SWEEP);
        Callable<Integer> writer = () -> {
            for (int i = 0; i < 150; i++) {
                Attempts.write(store, claim, "A", step -> {});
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
        assertThat(Attempts.assertNotMixed(store)).isTrue();
    }
}
