package io.netloom.sink.ledger;

import io.netloom.schemas.BadInput;
import io.netloom.schemas.Event;
import io.netloom.schemas.NotServed;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.RunStatus;
import io.netloom.schemas.control.RunStatus.State;
import io.netloom.schemas.control.Saved.SavedEpisode;
import io.netloom.schemas.control.Saved.SavedRun;
import io.netloom.sweep.Sweep;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Decides, for all runs, what to simulate, what to write and what the broker may forget. Whatever is lost, repeated or
 * late on the way here, every run ends, with each shard committed or failed.
 */
public final class Ledger {
    private static final int REMEMBERED_RUNS = 1000;

    private final LedgerLimits limits;
    private final LedgerContext context;
    private final Map<String, RunState> runs = new LinkedHashMap<>();
    private final Set<String> seen = new LinkedHashSet<>();
    private long millis;
    private int quietBeats;

    public Ledger(LedgerLimits limits, Outbox outbox) {
        this.limits = limits;
        this.context =
                new LedgerContext(outbox, new JobQueue(), new Retention(limits.graceBeats()), limits.patienceBeats());
    }

    /** Takes up where an earlier ledger left off, from all that it had saved. */
    public void restore(Collection<Event> saved) {
        Map<String, List<Event>> byRun =
                saved.stream().collect(Collectors.groupingBy(Event::run, TreeMap::new, Collectors.toList()));
        for (List<Event> events : byRun.values()) {
            Request.Submitted request = only(Request.Submitted.class, events).get(0);
            var run = new RunState(request, Sweep.of(request.sweep()), context);
            run.restore(only(SavedRun.class, events).get(0), only(SavedEpisode.class, events));
            runs.put(request.run(), run);
            seen.add(request.run());
        }
    }

    private static <T> List<T> only(Class<T> type, List<Event> events) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public void accept(Request request) {
        quietBeats = 0;
        RunState run = runs.get(request.run());
        if (request instanceof Request.Submitted submitted && isNew(request.run())) {
            submit(submitted);
        } else if (request instanceof Request.Cancelled && run != null) {
            run.cancel();
            follow(run, false);
        }
    }

    public void accept(Progress event) {
        if (event instanceof Progress.Tick tick) {
            tick(tick);
            return;
        }
        if (event instanceof Progress.Idle idle) {
            context.queue().idle(idle.simulator());
            return;
        }
        quietBeats = 0;
        if (event instanceof Progress.Alive alive) {
            context.queue().heard(alive.simulator());
        } else if (event instanceof Progress.Finished finished) {
            context.retention().written(finished.attempt());
        }
        RunState run = runs.get(event.run());
        if (run != null) {
            run.accept(event);
            follow(run, false);
        }
    }

    /** Whether the ledger needs ticks. It goes on for a while after the last run, to trim what that left. */
    public boolean busy() {
        return !runs.isEmpty() || quietBeats <= limits.graceBeats() + limits.patienceBeats();
    }

    /** Finished episodes whose shard is not committed yet. */
    public int lag() {
        return runs.values().stream()
                .flatMap(run -> run.shards().open().values().stream())
                .mapToInt(openShard -> openShard.attempts().size())
                .sum();
    }

    public long retainedBytes() {
        return context.retention().bytes();
    }

    private void submit(Request.Submitted request) {
        Sweep sweep;
        try {
            sweep = Sweep.of(request.sweep());
        } catch (NotServed e) {
            refuse(request, "The sink cannot run this sweep: " + e.getMessage() + ". Upgrade the services first.");
            return;
        } catch (BadInput e) {
            refuse(request, String.valueOf(e.getMessage()));
            return;
        }
        RunState active = runs.values().stream()
                .filter(run -> run.request().dataset().equals(request.dataset()))
                .findAny()
                .orElse(null);
        if (!sweep.name().equals(request.dataset())) {
            refuse(request, "The dataset must have its sweep's name, " + sweep.name() + ".");
        } else if (active == null) {
            var run = new RunState(request, sweep, context);
            runs.put(request.run(), run);
            run.start();
            follow(run, false);
        } else if (active.sweep().model().equals(sweep.model())
                && active.sweep().configJson().equals(sweep.configJson())) {
            publish(RunCounters.notStarted(
                    request, State.ATTACHED, List.of(), active.request().run()));
        } else {
            refuse(
                    request,
                    "Run " + active.request().run() + " is making the dataset " + request.dataset()
                            + " from a different sweep. Wait for it to end, cancel it, or give this sweep another name.");
        }
    }

    private void tick(Progress.Tick tick) {
        millis = tick.millis();
        quietBeats = runs.isEmpty() ? quietBeats + 1 : 0;
        context.queue().tick();
        Map<Integer, Long> needed = new HashMap<>();
        for (RunState run : List.copyOf(runs.values())) {
            run.tick();
            follow(run, true);
            run.shards().pin(needed);
        }
        Map<Integer, Long> trim = context.retention().advance(tick.endOffsets(), needed);
        if (!trim.isEmpty()) {
            context.outbox().trim(trim);
        }
    }

    private void follow(RunState run, boolean onBeat) {
        // A pause always ends: open shards have all their jobs, and trimming follows their commits.
        boolean room = retainedBytes() < limits.retainedBytes();
        run.advance(runs.size(), room);
        run.report(onBeat, millis);
        if (run.ended()) {
            runs.remove(run.request().run());
        }
    }

    private boolean isNew(String run) {
        boolean added = !runs.containsKey(run) && seen.add(run);
        if (seen.size() > REMEMBERED_RUNS) {
            seen.remove(seen.iterator().next());
        }
        return added;
    }

    private void refuse(Request.Submitted request, String reason) {
        publish(RunCounters.notStarted(request, State.REFUSED, List.of(reason), ""));
    }

    private void publish(RunStatus status) {
        context.outbox().publish(status, status.dataset());
    }
}
