package io.netloom.sink.ledger;

import static io.netloom.sink.ledger.RecordingOutbox.submission;
import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.schemas.control.Attempt;
import io.netloom.schemas.control.Job;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.RunStatus.State;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** The count that a scaler of simulators follows. */
class PendingEpisodesTest {
    private static final LedgerLimits LIMITS = new LedgerLimits(Duration.ofSeconds(5), Duration.ofSeconds(1), 1L << 30);

    private final RecordingOutbox out = new RecordingOutbox();
    private Ledger ledger = out.restart(LIMITS);
    private long end;

    /** In shards of four. */
    private void open(String run, int episodes, int... committed) {
        ledger.accept(submission(run, run, episodes, 4, ""));
        ledger.accept(new Progress.Opened(run, committed));
    }

    private void finish(String run, int episode, String id) {
        ledger.accept(new Progress.Finished(run, new Attempt(episode, id, 0, end, end + 9, 10, 1, 0)));
        end += 10;
    }

    @Test
    void withNoSimulatorAllEpisodesOfAllRunsCountAndNotOnlyTheQueuedOnes() {
        open("a", 1000);
        open("b", 10);

        assertThat(out.take(Job.class)).hasSizeLessThan(10);
        assertThat(ledger.pendingEpisodes()).isEqualTo(1010);
    }

    @Test
    void anEpisodeCountsUntilItHasAFinishedAttemptAndAgainIfThatIsRejected() {
        open("a", 10);
        ledger.accept(new Progress.Alive("a", 0, "first", "simulator", 0));
        assertThat(ledger.pendingEpisodes()).isEqualTo(10);

        finish("a", 0, "first");
        finish("a", 0, "second");
        assertThat(ledger.pendingEpisodes()).isEqualTo(9);

        ledger.accept(new Progress.Rejected("a", 0, "first", "its checksum is off"));
        assertThat(ledger.pendingEpisodes()).isEqualTo(10);
    }

    @Test
    void aResumedRunCountsNothingUntilItsFolderAnswersAndThenOnlyWhatThatLacks() {
        ledger.accept(submission("a", "a", 10, 4, ""));
        assertThat(ledger.pendingEpisodes()).isZero();

        ledger.accept(new Progress.Opened("a", new int[] {0, 2}));
        assertThat(ledger.pendingEpisodes()).isEqualTo(4);
    }

    @Test
    void theNextLedgerHasTheSameCount() {
        open("a", 100, 1);
        finish("a", 2, "x");

        ledger = out.restart(LIMITS);

        assertThat(ledger.pendingEpisodes()).isEqualTo(95);
    }

    @Test
    void aShardThatTheLastCheckMissesCountsAgainAndADoneRunHasNone() {
        open("a", 6, 0);
        finish("a", 4, "x");
        finish("a", 5, "y");
        assertThat(ledger.pendingEpisodes()).isZero();
        ledger.accept(new Progress.Committed("a", 1));
        assertThat(ledger.pendingEpisodes()).isZero();

        ledger.accept(new Progress.Opened("a", new int[] {1}));
        assertThat(ledger.pendingEpisodes()).isEqualTo(4);

        ledger.accept(new Progress.Committed("a", 0));
        ledger.accept(new Progress.Opened("a", new int[] {0, 1}));
        assertThat(out.status.get("a").state()).isEqualTo(State.DONE);
        assertThat(ledger.pendingEpisodes()).isZero();
    }

    @Test
    void aFailedShardsEpisodesDoNotCountAndAFailedRunHasNone() {
        open("a", 6);
        for (int strike = 0; strike < OpenEpisode.MOST_STRIKES; strike++) {
            ledger.accept(new Progress.Failed("a", 1, "try" + strike, "bad luck"));
        }
        assertThat(ledger.pendingEpisodes()).isEqualTo(2);

        ledger.accept(new Progress.Refused("a", "the folder has another sweep now"));
        assertThat(out.status.get("a").state()).isEqualTo(State.FAILED);
        assertThat(ledger.pendingEpisodes()).isZero();
    }

    @Test
    void aCancelledRunHasNoneAndTheOthersKeepTheirs() {
        open("a", 100);
        open("b", 7);

        ledger.accept(new Request.Cancelled("a", "a"));

        assertThat(ledger.pendingEpisodes()).isEqualTo(7);
    }
}
