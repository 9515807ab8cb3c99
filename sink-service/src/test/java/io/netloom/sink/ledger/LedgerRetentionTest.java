package io.netloom.sink.ledger;

import static io.netloom.sink.ledger.RecordingOutbox.submission;
import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.schemas.control.Job;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.Seal;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How the ledger keeps the steps in the broker within their limit. */
class LedgerRetentionTest extends DrivenLedger {
    @Test
    void aBlockedRunLetsGoOfItsStepsWhenOthersNeedTheRoomAndTriesAgainLater() {
        open("stuck", 1, 1);
        finish("stuck", 0, "x", 1);
        ledger.accept(new Progress.Blocked("stuck", 0, "Permission denied"));
        open("b", 10, 1);
        beats(2 * PATIENCE);
        assertThat(out.trimmed).as("while there is room").isEmpty();
        finish("b", 0, "y", 5000 * MB);
        commit("b", 0, 1);
        jobs();

        beats(4);
        assertThat(out.trimmed).containsEntry(0, 20L);
        assertThat(out.take(Job.class)).isNotEmpty().allMatch(job -> job.run().equals("b"));
        assertThat(problem("stuck")).isEqualTo("Permission denied");

        out.take(Seal.class);
        beats(PATIENCE);
        assertThat(out.take(Seal.class)).extracting(Seal::key).containsExactly("stuck/open");
        ledger.accept(new Progress.Opened("stuck", new int[0]));
        take("b", 2, 3);
        assertThat(out.take(Job.class)).anyMatch(job -> job.run().equals("stuck"));
    }

    @Test
    void aRunThatStoodAsideKeepsItsNewAttemptsUntilAWriterFailsAgain() {
        ledger = out.restart(new LedgerLimits(LIMITS.patience(), LIMITS.grace(), 8 * MB));
        ledger.accept(submission("mended", "mended", 1, 1, "steps: 200000"));
        ledger.accept(new Progress.Opened("mended", new int[0]));
        finish("mended", 0, "x", 20 * MB);
        ledger.accept(new Progress.Blocked("mended", 0, "Permission denied"));
        ledger.accept(submission("b", "b", 1, 1, ""));
        beats(3 * PATIENCE);
        ledger.accept(new Progress.Opened("mended", new int[0]));
        out.take(Seal.class);

        beats(2 * PATIENCE, new Progress.Alive("mended", 0, "y", "one", 0));
        finish("mended", 0, "y", 20 * MB);

        assertThat(out.take(Seal.WholeShard.class)).extracting(Seal::key).containsExactly("mended/0");
    }

    @Test
    void aSmallRunDoesNotWaitForAShardThatHasYetToFillTheBroker() {
        ledger = out.restart(new LedgerLimits(LIMITS.patience(), LIMITS.grace(), 8 * MB));
        for (String run : List.of("huge", "also-huge")) {
            ledger.accept(submission(run, run, 1, 1, "steps: 200000"));
            ledger.accept(new Progress.Opened(run, new int[0]));
        }

        open("small", 9, 1);

        assertThat(out.take(Job.class)).extracting(Job::run).containsExactly("huge", "small");
    }

    @Test
    void noSecondShardOpensBesideOneThatIsExpectedToFillTheBroker() {
        ledger = out.restart(new LedgerLimits(LIMITS.patience(), LIMITS.grace(), 8 * MB));
        ledger.accept(submission("a", "a", 9, 3, "steps: 200000"));
        ledger.accept(new Progress.Opened("a", new int[0]));
        take("a", 0, 1, 2);

        assertThat(jobs()).containsExactly(0, 1, 2);
    }

    @Test
    void stepsAreTrimmedToTheOldestAttemptThatAnyRunNeedsAfterTheGrace() {
        open("a", 1, 1);
        open("b", 1, 1);
        finish("a", 0, "x", 1);
        finish("b", 0, "y", 1);
        commit("a", 0);
        ledger.accept(new Progress.Opened("a", new int[] {0}));
        beats(2);
        assertThat(out.trimmed).isEmpty();

        beats(5);
        assertThat(out.trimmed).containsEntry(0, 10L);

        ledger.accept(new Request.Cancelled("b", "b"));
        beats(1);
        assertThat(out.trimmed).containsEntry(0, 20L);
        assertThat(out.store).isEmpty();
    }

    @Test
    void releasePausesWhileTooManyBytesAreRetained() {
        open("a", 10, 1);
        jobs();
        finish("a", 0, "x", 1);
        finish("a", 1, "y", 5000 * MB);
        ledger.accept(new Progress.Committed("a", 1));
        take("a", 2);
        finish("a", 2, "z", 1);
        commit("a", 2);
        beats(5);
        assertThat(jobs()).isEmpty();

        commit("a", 0);
        beats(2);
        assertThat(jobs()).startsWith(3, 4);
    }
}
