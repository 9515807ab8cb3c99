package io.netloom.sink.ledger;

import static io.netloom.sink.ledger.RecordingOutbox.submission;
import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.schemas.control.Attempt;
import io.netloom.schemas.control.CacheState;
import io.netloom.schemas.control.Job;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.RunStatus.State;
import io.netloom.schemas.control.Seal;
import io.netloom.schemas.control.ShardNotice;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LedgerTest {
    private static final int PATIENCE = 10;
    private static final LedgerLimits LIMITS =
            new LedgerLimits(LedgerLimits.BEAT.multipliedBy(PATIENCE), LedgerLimits.BEAT.multipliedBy(2), 1000);

    private final RecordingOutbox out = new RecordingOutbox();
    private Ledger ledger = out.restart(LIMITS);
    private long end;

    private void open(String run, int episodes, int perShard, int... committed) {
        ledger.accept(submission(run, run, episodes, perShard, ""));
        ledger.accept(new Progress.Opened(run, committed));
    }

    private Attempt finish(String run, int episode, String id, long bytes) {
        var attempt = new Attempt(episode, id, 0, end, end + 9, 10, bytes, 0);
        end += 10;
        ledger.accept(new Progress.Finished(run, attempt));
        return attempt;
    }

    private void beats(int count, Progress... eachBeat) {
        for (int i = 0; i < count; i++) {
            Arrays.stream(eachBeat).forEach(ledger::accept);
            ledger.accept(new Progress.Tick("", 0, new long[] {end}));
        }
    }

    private List<Integer> jobs() {
        return out.take(Job.class).stream()
                .map(job -> job.episode().episodeId())
                .toList();
    }

    @Test
    void aBoundedNumberOfShardsIsReleasedAndMoreAsTheyCommitOrSimulatorsJoin() {
        open("a", 1000, 2, 1);
        assertThat(jobs()).containsExactly(0, 1, 4, 5, 6, 7);

        ledger.accept(new Progress.Committed("a", 2));
        assertThat(jobs()).containsExactly(8, 9);

        beats(1, new Progress.Idle("", "x"), new Progress.Idle("", "y"));
        assertThat(jobs()).hasSize(8);
    }

    @Test
    void aShardIsSealedWhenWholeWithItsFirstFinishedAttemptsAndNeverOnTime() {
        open("a", 2, 2);
        Attempt second = finish("a", 1, "x", 1);
        finish("a", 1, "late", 1);
        beats(100 * PATIENCE);
        assertThat(out.take(Seal.WholeShard.class)).isEmpty();

        Attempt first = finish("a", 0, "y", 1);

        assertThat(out.take(Seal.WholeShard.class))
                .singleElement()
                .extracting(Seal.WholeShard::attempts)
                .isEqualTo(List.of(first, second));
    }

    @Test
    void anEpisodeKeepsItsJobWhileItAdvancesAndLosesItWhenSilent() {
        open("a", 1, 1);
        jobs();
        beats(20 * PATIENCE, new Progress.Alive("a", 0, "x", "one", 0), new Progress.Idle("", "two"));
        assertThat(jobs()).isEmpty();

        beats(PATIENCE);

        assertThat(jobs()).containsExactly(0);
    }

    @Test
    void anUnstartedJobIsIssuedAgainOnlyOnceTheQueueHasDrainedAndThenWithBackoff() {
        open("a", 1, 1);
        jobs();
        beats(20 * PATIENCE);
        assertThat(jobs()).isEmpty();

        beats(7 * PATIENCE, new Progress.Idle("", "one"));

        assertThat(jobs()).containsExactly(0, 0, 0);
    }

    @Test
    void anUnansweredSealIsIssuedAgainEvenAfterARestart() {
        open("a", 1, 1);
        finish("a", 0, "x", 1);
        List<Seal.WholeShard> sealed = out.take(Seal.WholeShard.class);
        ledger = out.restart(LIMITS);

        beats(PATIENCE);

        assertThat(out.take(Seal.WholeShard.class)).hasSize(1).isEqualTo(sealed);
    }

    @Test
    void fiveStrikesOfAnyKindFailTheRunByNameOnceItsOtherShardsAreCommitted() {
        open("a", 2, 1);
        for (String attempt : List.of("p", "q")) {
            ledger.accept(new Progress.Alive("a", 0, attempt, "one", 0));
            beats(PATIENCE + 1);
            finish("a", 0, attempt + "2", 1);
            ledger.accept(new Progress.Rejected("a", 0, attempt + "2", "checksum"));
            ledger.accept(new Progress.Rejected("a", 0, attempt + "2", "checksum"));
            ledger.accept(new Progress.HandedBack("a", 0, attempt + "3"));
        }
        assertThat(out.status.get("a").errors()).isEmpty();

        ledger.accept(new Progress.Failed("a", 0, "r", "too big"));
        assertThat(out.status.get("a").state()).isEqualTo(State.RUNNING);
        ledger.accept(new Progress.Committed("a", 1));

        assertThat(out.status.get("a").state()).isEqualTo(State.FAILED);
        assertThat(out.status.get("a").errors()).containsExactly("Episode 0 failed 5 times: too big");
    }

    @Test
    void stepsAreTrimmedToTheOldestAttemptThatAnyRunNeedsAfterTheGrace() {
        open("a", 1, 1);
        open("b", 1, 1);
        finish("a", 0, "x", 1);
        finish("b", 0, "y", 1);
        ledger.accept(new Progress.Committed("a", 0));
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
        finish("a", 1, "y", 5000);
        ledger.accept(new Progress.Committed("a", 1));
        beats(5);
        assertThat(jobs()).isEmpty();

        ledger.accept(new Progress.Committed("a", 0));
        beats(2);

        assertThat(jobs()).containsExactly(3, 4);
    }

    @Test
    void everyRunHasWorkInTheQueueHoweverManyThereAre() {
        IntStream.range(0, 8).forEach(i -> open("r" + i, 1000, 4));

        assertThat(out.take(Job.class).stream().map(Job::run).distinct()).hasSize(8);
    }

    @Test
    void theSameSweepAttachesToItsActiveRunAndAnotherIsRefused() {
        open("a", 4, 1);

        ledger.accept(submission("same", "a", 4, 1, ""));
        ledger.accept(submission("other", "a", 4, 1, "seed: 1"));

        assertThat(out.status.get("same").attachedTo()).isEqualTo("a");
        assertThat(out.status.get("other").state()).isEqualTo(State.REFUSED);
        assertThat(out.take(Seal.OpenDataset.class)).hasSize(1);
    }

    @Test
    void aRunWithCachesEndsOnlyOnAnUpdateThatSawEveryShard() {
        ledger.accept(submission("a", "a", 1, 1, "caches: [flow_delay]"));
        ledger.accept(new Progress.Opened("a", new int[] {0}));
        var complete = List.of(new CacheState("flow_delay", "table", 1, 5, true, ""));
        ledger.accept(new Progress.Cached("a", false, complete));
        beats(PATIENCE);
        assertThat(out.status.get("a").state()).isEqualTo(State.CACHING);
        assertThat(out.take(ShardNotice.class)).hasSize(2).allMatch(ShardNotice::last);

        ledger.accept(new Progress.Cached("a", true, complete));

        assertThat(out.status.get("a").state()).isEqualTo(State.DONE);
    }
}
