package io.netloom.sink.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.schemas.control.Attempt;
import io.netloom.schemas.control.Presence;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.Roster;
import io.netloom.schemas.control.RunStatus.State;
import io.netloom.schemas.control.Seal;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How the ledger seals shards, and what it does about work that falls silent or fails. */
class LedgerReissueTest extends DrivenLedger {
    @Test
    void aSealIsNotSilentInTheQueueOrInAWritersHandsButOnlyOnceItIsMissing() {
        open("a", 2, 1);
        finish("a", 0, "x", 1);
        finish("a", 1, "y", 1);
        out.take(Seal.class);

        out.roster = new Roster(List.of(RecordingOutbox.service(Presence.Role.SINK, false, "other/7")));
        beats(20 * PATIENCE);
        out.roster = new Roster(List.of(RecordingOutbox.service(Presence.Role.SINK, true, "a/0")));
        commit("a", 1);
        beats(20 * PATIENCE);
        assertThat(out.take(Seal.class)).isEmpty();

        out.roster = new Roster(List.of(RecordingOutbox.service(Presence.Role.SINK, false, "other/8")));
        beats(PATIENCE);
        assertThat(out.take(Seal.class)).extracting(Seal::key).containsExactly("a/0");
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
        out.roster = RecordingOutbox.idleStack();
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
}
