package io.netloom.sink.ledger;

import io.netloom.schemas.control.RunStatus;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Saves runs, and publishes their status: at once when a state changes, and on a beat when anything else has. */
final class RunReports {
    /** Heartbeats come about every second beat. */
    private static final int QUIET_BEATS = 4;

    /** A status that has not changed is repeated to show that the ledger lives, this often among all runs. */
    private static final int REPEATS_PER_BEAT = 2;

    private static final int LEAST_BEATS_BETWEEN_REPEATS = 4;

    private static final class Reported {
        @Nullable
        RunStatus status;

        long publishedAt;
        long heardAt;
    }

    private final LedgerContext context;
    private final LongSupplier clock;
    private final Map<String, Reported> runs = new HashMap<>();
    private long beat;

    RunReports(LedgerContext context, LongSupplier clock) {
        this.context = context;
        this.clock = clock;
    }

    void tick() {
        beat++;
    }

    /** A worker has spoken of the run. */
    void heard(RunState run) {
        of(run).heardAt = beat;
    }

    void afterChange(RunState run) {
        String id = run.request().run();
        Reported last = of(run);
        if (run.state().ended()) {
            run.shards().closeAll();
            context.outbox().forget(SavedKeys.counters(id));
            context.outbox().forget(SavedKeys.request(id));
            runs.remove(id);
        } else {
            context.outbox().save(SavedKeys.counters(id), run.counters().saved(id));
        }
        if (last.status == null || last.status.state() != run.state()) {
            publish(last, status(run, run.state().ended() ? "" : run.blocked()));
            context.outbox().hurry();
        }
    }

    void onBeat(RunState run, WaitReason waits) {
        Reported last = of(run);
        RunStatus now = status(run, waits.of(run, beat - last.heardAt > QUIET_BEATS));
        if (!now.equals(last.status)
                || beat - last.publishedAt >= Math.max(LEAST_BEATS_BETWEEN_REPEATS, runs.size() / REPEATS_PER_BEAT)) {
            publish(last, now);
        }
    }

    /** Says how a submission stands that is not a run. */
    void notStarted(RunStatus status) {
        send(status);
        context.outbox().hurry();
    }

    private Reported of(RunState run) {
        return runs.computeIfAbsent(run.request().run(), id -> {
            var fresh = new Reported();
            fresh.heardAt = beat;
            return fresh;
        });
    }

    private RunStatus status(RunState run, String problem) {
        return run.counters()
                .status(
                        run.request(),
                        run.workload().plan(),
                        run.state(),
                        run.shards().open(),
                        context.queue().simulators(),
                        problem);
    }

    private void publish(Reported last, RunStatus status) {
        last.status = status;
        last.publishedAt = beat;
        send(status);
    }

    private void send(RunStatus status) {
        long now = Math.max(clock.getAsLong(), status.submittedMillis());
        context.outbox().publish(status.with(now, status.problem()), status.dataset());
    }
}
