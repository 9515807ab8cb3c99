package io.netloom.sink.ledger;

import io.netloom.schemas.Event;
import io.netloom.schemas.control.CacheState;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.RunStatus.State;
import io.netloom.schemas.control.Saved.SavedEpisode;
import io.netloom.schemas.control.Saved.SavedRun;
import io.netloom.schemas.control.Seal;
import io.netloom.schemas.control.ShardNotice;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One submission's life: its folder is opened, its shards are made, its caches are finished, and it ends. */
final class RunState {
    /** One being written, one being simulated, and one in the queue behind it. */
    private static final int SHARDS_IN_FLIGHT = 3;

    private static final int JOBS_PER_SIMULATOR = 4;

    private final Request.Submitted request;
    private final Sweep sweep;
    private final LedgerContext context;
    private final RunCounters counters = new RunCounters();
    private final OpenShards shards;
    private Backoff answer;
    private State state = State.OPENING;
    private @Nullable State reported;

    RunState(Request.Submitted request, Sweep sweep, LedgerContext context) {
        this.request = request;
        this.sweep = sweep;
        this.context = context;
        this.shards = new OpenShards(request, sweep, counters, context);
        this.answer = new Backoff(context.patience());
    }

    Request.Submitted request() {
        return request;
    }

    Sweep sweep() {
        return sweep;
    }

    OpenShards shards() {
        return shards;
    }

    boolean ended() {
        return state.ended();
    }

    void start() {
        context.outbox().save(request.run() + "/sweep", request);
        ask();
    }

    void restore(SavedRun saved, List<SavedEpisode> episodes) {
        counters.restore(saved);
        shards.restore(episodes);
        state = counters.opened ? State.RUNNING : State.OPENING;
    }

    void cancel() {
        state = State.CANCELLED;
    }

    void accept(Progress event) {
        if (event instanceof Progress.OfEpisode ofEpisode) {
            shards.accept(ofEpisode);
        } else if (event instanceof Progress.Committed committed && state == State.RUNNING) {
            counters.problem = "";
            shards.committed(committed.shard());
        } else if (event instanceof Progress.Opened opened && state == State.OPENING) {
            opened(opened.committed());
        } else if (event instanceof Progress.Refused refused) {
            counters.error(refused.reason());
            state = counters.opened ? State.FAILED : State.REFUSED;
        } else if (event instanceof Progress.Blocked blocked) {
            counters.problem = blocked.reason();
            shards.blocked(blocked.shard());
            answer.soon();
        } else if (event instanceof Progress.Cached cached) {
            cached(cached);
        }
    }

    void tick() {
        shards.tick();
        if ((state == State.OPENING || state == State.CACHING) && answer.due()) {
            ask();
        }
    }

    /** Releases this run's share of the work, or moves on if there is none left. */
    void advance(int runs, boolean brokerHasRoom) {
        if (state != State.RUNNING) {
            return;
        }
        Plan plan = sweep.plan();
        int forSimulators = JOBS_PER_SIMULATOR * context.queue().simulators() / plan.episodeCount(0);
        // Rounding up leaves each run at least one shard in the queue, which is first in, first out: none starves.
        shards.release(brokerHasRoom ? (SHARDS_IN_FLIGHT + forSimulators + runs - 1) / runs : 0);
        if (counters.committed.cardinality() + counters.failed.cardinality() < plan.shards()) {
            return;
        }
        if (!counters.failed.isEmpty()) {
            state = State.FAILED;
        } else if (sweep.caches().isEmpty()) {
            state = State.DONE;
        } else {
            state = State.CACHING;
            answer = new Backoff(context.patience());
            ask();
        }
    }

    /** Saves the run. Its status goes out on a beat, and at once when its state changes. */
    void report(boolean onBeat, long millis) {
        Outbox outbox = context.outbox();
        if (ended()) {
            shards.closeAll();
            counters.problem = "";
            outbox.forget(request.run());
            outbox.forget(request.run() + "/sweep");
        } else {
            outbox.save(request.run(), counters.saved(request.run()));
        }
        if (onBeat || state != reported) {
            reported = state;
            int simulators = context.queue().simulators();
            outbox.publish(
                    counters.status(request, sweep.plan(), state, shards.open(), simulators, millis),
                    request.dataset());
        }
    }

    private void opened(int[] committed) {
        Arrays.stream(committed).forEach(shards::committed);
        counters.opened = true;
        counters.problem = "";
        counters.episodesResumed = counters.episodesCommitted(sweep.plan());
        state = State.RUNNING;
    }

    private void cached(Progress.Cached cached) {
        counters.caches = cached.caches();
        if (cached.last() && state == State.CACHING) {
            counters.caches.stream()
                    .map(CacheState::error)
                    .filter(e -> !e.isEmpty())
                    .forEach(counters::error);
            if (counters.caches.stream().anyMatch(cache -> !cache.error().isEmpty())) {
                state = State.FAILED;
            } else if (counters.caches.stream().allMatch(CacheState::complete)) {
                state = State.DONE;
            }
        }
    }

    /** Asks for what the run is waiting on: its folder, or its caches. */
    private void ask() {
        Event event = state == State.OPENING
                ? new Seal.OpenDataset(request.run(), request.dataset(), request.sweep())
                : new ShardNotice(request.run(), request.dataset(), sweep.plan().shards() - 1, true);
        context.outbox().publish(event, request.dataset());
    }
}
