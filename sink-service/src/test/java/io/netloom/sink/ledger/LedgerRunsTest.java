package io.netloom.sink.ledger;

import static io.netloom.sink.ledger.RecordingOutbox.submission;
import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.schemas.control.CacheState;
import io.netloom.schemas.control.Presence;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.ResolvedSweep;
import io.netloom.schemas.control.Roster;
import io.netloom.schemas.control.RunStatus.State;
import io.netloom.schemas.control.Saved;
import io.netloom.schemas.control.Seal;
import io.netloom.schemas.control.ShardNotice;
import io.netloom.schemas.control.StoredInput;
import io.netloom.schemas.spec.SweepSpec;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How a run begins and ends, and what its status says meanwhile. */
class LedgerRunsTest extends DrivenLedger {
    @Test
    void aRunIsDoneOnlyWhenItsFolderHoldsEveryShardAndWhatIsMissingIsMadeAgain() {
        open("a", 3, 1);
        commit("a", 0, 1, 2);
        jobs();
        assertThat(state("a")).isEqualTo(State.RUNNING);

        ledger.accept(new Progress.Opened("a", new int[] {0, 2}));
        assertThat(jobs()).containsExactly(1);
        commit("a", 1);
        assertThat(state("a")).isEqualTo(State.RUNNING);

        ledger.accept(new Progress.Opened("a", new int[] {0, 1, 2}));
        assertThat(state("a")).isEqualTo(State.DONE);
    }

    @Test
    void aFolderThatKeepsLosingShardsFailsTheRun() {
        open("a", 1, 1);
        for (int loss = 0; loss < 5; loss++) {
            commit("a", 0);
            ledger.accept(new Progress.Opened("a", new int[0]));
        }

        assertThat(state("a")).isEqualTo(State.FAILED);
        assertThat(out.status.get("a").errors()).singleElement().asString().contains("went missing", "shard 0");
    }

    @Test
    void aShardThatGoesMissingWhileCachesAreBuiltIsMadeAgain() {
        ledger.accept(submission("a", "a", 2, 1, "caches: [flow_delay]"));
        ledger.accept(new Progress.Opened("a", new int[] {0, 1}));
        ledger.accept(new Progress.Cached(
                "a", true, List.of(new CacheState("flow_delay", "table", 1, 5, false, "no such part"))));
        ledger.accept(new Progress.Opened("a", new int[] {1}));

        assertThat(state("a")).isEqualTo(State.RUNNING);
        assertThat(jobs()).containsExactly(0);
    }

    @Test
    void aRunThatWaitsSaysForWhat() {
        ledger.accept(submission("a", "a", 1, 1, "caches: [flow_delay]"));
        beats(5);
        assertThat(problem("a")).isEqualTo("Waiting for a writer to open the folder: none is running.");

        out.roster = new Roster(List.of(RecordingOutbox.service(Presence.Role.SINK, false)));
        ledger.accept(new Progress.Opened("a", new int[0]));
        beats(5);
        assertThat(problem("a")).isEqualTo("Waiting for a simulator: none is running.");

        beats(5, new Progress.Alive("a", 0, "x", "one", 0));
        assertThat(problem("a")).isEmpty();

        finish("a", 0, "x", 1);
        beats(5);
        assertThat(problem("a")).isEqualTo("Waiting for a writer to commit its shards.");

        commit("a", 0);
        ledger.accept(new Progress.Opened("a", new int[] {0}));
        beats(5);
        assertThat(problem("a")).isEqualTo("Waiting for mlready to finish the caches: none is running.");
    }

    @Test
    void theStatusOfManyWaitingRunsIsRepeatedOnlyAFewTimesASecond() {
        IntStream.range(0, 200).forEach(i -> open("r" + i, 1, 1));
        beats(10);
        int before = out.statusRecords;

        beats(200);

        assertThat(out.statusRecords - before).isBetween(200, 2 * 200);
        assertThat(out.status.values()).allMatch(status -> status.reissues() == 0);
    }

    @Test
    void anExceptionFailsItsRunAndNoOther() {
        open("a", 1, 1);
        open("b", 1, 1);
        out.onPublish = event -> {
            if (event.run().equals("a")) {
                throw new IllegalStateException("a fault");
            }
        };

        finish("a", 0, "x", 1);
        finish("b", 0, "y", 1);

        assertThat(state("a")).isEqualTo(State.FAILED);
        assertThat(out.status.get("a").errors()).singleElement().asString().contains("a fault");
        assertThat(out.take(Seal.WholeShard.class)).extracting(Seal::key).containsExactly("b/0");
    }

    @Test
    void savedStateThatMakesNoSenseFailsItsRunAndIsForgotten() {
        open("a", 1, 1);
        out.save("a/7", new Saved.SavedEpisode("a", 7, List.of(), null, List.of()));

        ledger = out.restart(LIMITS);
        beats(1);

        assertThat(state("a")).isEqualTo(State.FAILED);
        assertThat(out.store).isEmpty();
    }

    @Test
    void aStoredSweepIsReadWhileOtherRunsGoOnAndItsInputsAreKeptUntilItEnds() {
        Request.Submitted whole = submission("big", "big", 1, 1, "");
        ledger.accept(new Request.Submitted(
                "big", "big", new SweepSpec("", List.of(), null), 0, 0, new StoredInput("hash", 9, 40, 41)));
        ledger = out.restart(LIMITS);
        open("small", 1, 1);
        assertThat(problem("big")).contains("to read the sweep's inputs");
        assertThat(jobs()).containsExactly(0);

        out.stored.complete(new Workload(new ResolvedSweep(whole.sweep(), Map.of()), 0));
        beats(1);
        assertThat(out.take(Seal.OpenDataset.class)).anyMatch(seal -> seal.stored() != null);

        ledger.accept(new Request.Cancelled("small", "small"));
        assertThat(out.inputsNeededFrom).isEqualTo(40);
        ledger.accept(new Request.Cancelled("big", "big"));
        assertThat(out.inputsNeededFrom).isEqualTo(Long.MAX_VALUE);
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
        ledger.accept(new Progress.Opened("a", new int[] {0}));
        assertThat(out.take(ShardNotice.class)).hasSize(2).allMatch(ShardNotice::last);

        ledger.accept(new Progress.Cached("a", true, complete));
        assertThat(state("a")).isEqualTo(State.CACHING);
        ledger.accept(new Progress.Opened("a", new int[] {0}));

        assertThat(out.status.get("a").state()).isEqualTo(State.DONE);
    }
}
