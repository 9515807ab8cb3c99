package io.netloom.sink.ledger;

import static io.netloom.sink.ledger.RecordingOutbox.submission;

import io.netloom.schemas.control.Attempt;
import io.netloom.schemas.control.Job;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.RunStatus.State;
import java.util.Arrays;
import java.util.List;

/** A ledger that a test drives by its events and beats, with no broker and no clock. */
abstract class DrivenLedger {
    static final int PATIENCE = 10;
    static final long MB = 1 << 20;
    static final LedgerLimits LIMITS =
            new LedgerLimits(LedgerLimits.BEAT.multipliedBy(PATIENCE), LedgerLimits.BEAT.multipliedBy(2), 1000 * MB);

    final RecordingOutbox out = new RecordingOutbox();
    Ledger ledger = out.restart(LIMITS);
    private long end;

    void open(String run, int episodes, int perShard, int... committed) {
        ledger.accept(submission(run, run, episodes, perShard, ""));
        ledger.accept(new Progress.Opened(run, committed));
    }

    Attempt finish(String run, int episode, String id, long bytes) {
        var attempt = new Attempt(episode, id, 0, end, end + 9, 10, bytes, 0);
        end += 10;
        ledger.accept(new Progress.Finished(run, attempt));
        return attempt;
    }

    void beats(int count, Progress... eachBeat) {
        for (int i = 0; i < count; i++) {
            Arrays.stream(eachBeat).forEach(ledger::accept);
            ledger.accept(new Progress.Tick("", 0, new long[] {end}));
        }
    }

    List<Integer> jobs() {
        return out.take(Job.class).stream()
                .map(job -> job.episode().episodeId())
                .toList();
    }

    void take(String run, int... episodes) {
        Arrays.stream(episodes)
                .forEach(episode -> ledger.accept(new Progress.Alive(run, episode, "try" + episode, "one", 0)));
    }

    void commit(String run, int... shards) {
        Arrays.stream(shards).forEach(shard -> ledger.accept(new Progress.Committed(run, shard)));
    }

    State state(String run) {
        return out.status.get(run).state();
    }

    String problem(String run) {
        return out.status.get(run).problem();
    }
}
