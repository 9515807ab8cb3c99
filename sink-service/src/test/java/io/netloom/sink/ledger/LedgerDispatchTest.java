package io.netloom.sink.ledger;

import static io.netloom.sink.ledger.RecordingOutbox.submission;
import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.schemas.control.Job;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.spec.EpisodeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Which jobs the ledger issues, and when. */
class LedgerDispatchTest extends DrivenLedger {
    @Test
    void jobsOfAHugeShardAreIssuedAFewAtATimeAndMoreAsTheyAreTakenOrSimulatorsJoin() {
        open("a", 10_000, 10_000);
        assertThat(jobs()).containsExactly(0, 1, 2, 3);

        take("a", 0);
        assertThat(jobs())
                .as("one for the job that was taken, and two for the simulator")
                .containsExactly(4, 5, 6);

        take("a", 1, 2);
        assertThat(jobs()).containsExactly(7, 8);
    }

    @Test
    void aBoundedNumberOfShardsIsOpenAndMoreAsTheyCommit() {
        open("a", 1000, 1, 1);
        assertThat(jobs()).containsExactly(0, 2, 3);

        commit("a", 2);
        assertThat(jobs()).containsExactly(4);
    }

    @Test
    void onlyWhatSomebodyWaitsForEndsTheTransactionEarly() {
        open("a", 100, 2);
        take("a", 0);
        beats(1);
        out.hurried = false;

        take("a", 1);
        finish("a", 0, "try0", 1);
        assertThat(out.hurried).isFalse();

        finish("a", 1, "try1", 1);
        assertThat(out.hurried).as("a seal").isTrue();
    }

    @Test
    void aNewLedgerIssuesOnlyTheJobsThatTheLastHadNot() {
        open("a", 100, 100);
        assertThat(jobs()).containsExactly(0, 1, 2, 3);

        ledger = out.restart(LIMITS);
        beats(1);

        assertThat(jobs()).containsExactly(4, 5, 6, 7);
    }

    @Test
    void shortEpisodesShareAJobOnlyIfEverySimulatorCanReadIt() {
        out.roster = RecordingOutbox.idleStack();
        beats(1, new Progress.Idle("", "simulator/0"));
        ledger.accept(submission("a", "a", 1000, 100, "steps: 5"));
        ledger.accept(new Progress.Opened("a", new int[0]));
        List<Job> shared = out.take(Job.class);
        assertThat(shared).isNotEmpty().allMatch(job -> job.episodes().size() > 10);

        ledger.accept(new Progress.Idle("", "released"));
        assertThat(out.take(Job.class)).isNotEmpty().allMatch(job -> job.more() == null);

        ledger.accept(new Progress.Failed("a", 3, "x", "bad luck"));
        take("a", shared.get(2).episode().episodeId());
        assertThat(out.take(Job.class).get(0).episodes())
                .singleElement()
                .extracting(EpisodeSpec::episodeId)
                .isEqualTo(3);
    }

    @Test
    void runsGetJobsInTurn() {
        IntStream.range(0, 8).forEach(i -> open("r" + i, 1000, 4));
        List<String> served = new ArrayList<>();

        for (int round = 0; round < 4; round++) {
            for (Job job : out.take(Job.class)) {
                served.add(job.run());
                take(job.run(), job.episode().episodeId());
            }
        }

        assertThat(served.subList(4, 11)).doesNotHaveDuplicates();
    }
}
