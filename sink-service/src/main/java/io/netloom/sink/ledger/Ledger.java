package io.netloom.sink.ledger;

import static java.util.Objects.requireNonNull;

import io.netloom.schemas.Event;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.Roster;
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
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides, for all runs, what to simulate, what to write and what the broker may forget. Whatever is lost, repeated or
 * late on the way here, every run ends, with each shard committed or failed. An exception ends only the run that caused it.
 */
public final class Ledger {
    private static final Logger LOG = LoggerFactory.getLogger(Ledger.class);
    private static final int REMEMBERED_RUNS = 1000;

    private final LedgerLimits limits;
    private final Surroundings surroundings;
    private final LedgerContext context;
    private final Dispatcher dispatcher;
    private final RunReports reports;
    private final Map<String, Arrival> arrivals = new LinkedHashMap<>();
    private final Map<String, RunState> runs = new LinkedHashMap<>();
    private final Set<String> seen = new LinkedHashSet<>();
    private int quietBeats;

    public Ledger(LedgerLimits limits, Outbox outbox, Surroundings surroundings) {
        this.limits = limits;
        this.surroundings = surroundings;
        context = new LedgerContext(
                outbox, new JobQueue(), new SealQueue(), new Retention(limits.graceBeats()), limits.patienceBeats());
        dispatcher = new Dispatcher(context, limits.retainedBytes());
        reports = new RunReports(context, surroundings::millis);
    }

    /** Takes up where an earlier ledger left off, from all that it had saved. It waits for stored sweeps, and sends nothing. */
    public void restore(Collection<Event> saved) {
        Map<String, List<Event>> byRun =
                saved.stream().collect(Collectors.groupingBy(Event::run, TreeMap::new, Collectors.toList()));
        byRun.forEach((id, events) -> only(Request.Submitted.class, events).forEach(request -> {
            seen.add(id);
            arrivals.put(id, Arrival.of(request, surroundings));
            only(SavedRun.class, events).forEach(counters -> restore(counters, only(SavedEpisode.class, events)));
        }));
    }

    private void restore(SavedRun counters, List<SavedEpisode> episodes) {
        Arrival arrival = requireNonNull(arrivals.remove(counters.run()));
        try {
            var run = new RunState(arrival.request(), arrival.workload().join(), context);
            run.restore(counters, episodes);
            admit(run);
        } catch (RuntimeException e) {
            List<String> keys = Stream.concat(
                            Stream.of(SavedKeys.counters(counters.run())),
                            episodes.stream().map(episode -> SavedKeys.episode(episode.run(), episode.episodeId())))
                    .toList();
            Throwable cause = e instanceof CompletionException ? requireNonNull(e.getCause()) : e;
            arrivals.put(counters.run(), new Arrival(arrival.request(), CompletableFuture.failedFuture(cause), keys));
        }
    }

    private static <T> List<T> only(Class<T> type, List<Event> events) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public void accept(Request request) {
        quietBeats = 0;
        RunState run = runs.get(request.run());
        Arrival arrival = arrivals.get(request.run());
        if (request instanceof Request.Submitted submitted && isNew(request.run())) {
            arrive(submitted);
        } else if (request instanceof Request.Cancelled && run != null) {
            change(run, run::cancel);
        } else if (request instanceof Request.Cancelled && arrival != null) {
            turnAway(arrival, State.CANCELLED, List.of(), "");
        }
    }

    public void accept(Progress event) {
        if (event instanceof Progress.Tick tick) {
            tick(tick);
        } else if (event instanceof Progress.Idle idle) {
            context.queue().idle(idle.simulator());
        } else {
            hear(event);
        }
        for (Optional<RunState> next = dispatcher.next(); next.isPresent(); next = dispatcher.next()) {
            RunState run = next.get();
            change(run, () -> dispatcher.issue(run));
        }
    }

    /** Whether the ledger needs ticks. It goes on for a while after the last run, to trim what that left. */
    public boolean busy() {
        return !runs.isEmpty() || !arrivals.isEmpty() || quietBeats <= limits.graceBeats() + limits.patienceBeats();
    }

    /** Finished episodes whose shard is not committed yet. */
    public int lag() {
        return runs.values().stream()
                .mapToInt(run -> run.shards().finishedEpisodes())
                .sum();
    }

    /** Episodes of active runs that have no finished attempt, whether or not they have a job yet. */
    public long pendingEpisodes() {
        return runs.values().stream().mapToLong(RunState::pendingEpisodes).sum();
    }

    public long retainedBytes() {
        return context.retention().bytes();
    }

    private void hear(Progress event) {
        quietBeats = 0;
        if (event instanceof Progress.Alive alive) {
            context.queue().heard(alive.simulator());
        } else if (event instanceof Progress.Finished finished) {
            context.retention().written(finished.attempt());
        }
        RunState run = runs.get(event.run());
        if (run != null) {
            reports.heard(run);
            change(run, () -> run.accept(event));
        }
    }

    private void arrive(Request.Submitted request) {
        var arrival = Arrival.of(request, surroundings);
        arrivals.put(request.run(), arrival);
        context.outbox().save(SavedKeys.request(request.run()), request);
        meetServices();
        if (arrival.workload().isDone()) {
            settle(arrival);
        } else {
            reports.notStarted(notStarted(request, State.OPENING, List.of(), "")
                    .with(request.millis(), RunStatus.WAITING + "the sink to read the sweep's inputs."));
        }
    }

    private void settle(Arrival arrival) {
        Request.Submitted request = arrival.request();
        Optional<String> failure = arrival.failure();
        if (failure.isPresent()) {
            turnAway(arrival, arrival.savedKeys().isEmpty() ? State.REFUSED : State.FAILED, List.of(failure.get()), "");
            return;
        }
        Workload workload = arrival.workload().join();
        RunState active = runs.values().stream()
                .filter(run -> run.request().dataset().equals(request.dataset()))
                .findAny()
                .orElse(null);
        if (!workload.sweep().name().equals(request.dataset())) {
            turnAway(
                    arrival,
                    State.REFUSED,
                    List.of("The dataset must have its sweep's name, "
                            + workload.sweep().name() + "."),
                    "");
        } else if (active == null) {
            arrivals.remove(request.run());
            var run = new RunState(request, workload, context);
            admit(run);
            change(run, run::start);
        } else if (active.workload().sameAs(workload)) {
            turnAway(arrival, State.ATTACHED, List.of(), active.request().run());
        } else {
            turnAway(arrival, State.REFUSED, List.of(takenBy(active, workload)), "");
        }
    }

    /** Only a sweep that the folder would take is told to wait, since any other would then be refused again. */
    private static String takenBy(RunState active, Workload other) {
        String making = "Run " + active.request().run() + " is making the dataset "
                + active.request().dataset() + " from a different sweep";
        return other.sweep()
                .conflictWith(active.workload().sweep())
                .map(conflict -> making + ": " + conflict + ". " + Sweep.RENAME + ".")
                .orElse(making + ". Cancel it or wait for its end, and then submit this one again.");
    }

    private void admit(RunState run) {
        runs.put(run.request().run(), run);
        dispatcher.add(run);
    }

    private void turnAway(Arrival arrival, State state, List<String> errors, String attachedTo) {
        arrivals.remove(arrival.request().run());
        context.outbox().forget(SavedKeys.request(arrival.request().run()));
        arrival.savedKeys().forEach(context.outbox()::forget);
        reports.notStarted(notStarted(arrival.request(), state, errors, attachedTo));
    }

    private static RunStatus notStarted(
            Request.Submitted request, State state, List<String> errors, String attachedTo) {
        return RunStatus.notStarted(request.run(), request.dataset(), request.millis(), state, errors, attachedTo);
    }

    private void tick(Progress.Tick tick) {
        quietBeats = runs.isEmpty() ? quietBeats + 1 : 0;
        reports.tick();
        context.queue().tick();
        Roster roster = meetServices();
        List.copyOf(arrivals.values()).stream()
                .filter(arrival -> arrival.workload().isDone())
                .forEach(this::settle);
        boolean room = dispatcher.brokerHasRoom();
        var waits = new WaitReason(roster, context.queue().simulators(), room, limits.retainedBytes());
        Map<Integer, Long> needed = new HashMap<>();
        for (RunState run : List.copyOf(runs.values())) {
            change(run, () -> {
                run.tick();
                if (!room && runs.size() > 1) {
                    run.standAsideIfBlocked();
                }
            });
            if (!run.state().ended()) {
                reports.onBeat(run, waits);
                run.shards().pin(needed);
            }
        }
        Map<Integer, Long> trim = context.retention().advance(tick.endOffsets(), needed);
        if (!trim.isEmpty()) {
            context.outbox().trim(trim);
        }
    }

    private Roster meetServices() {
        Roster roster = surroundings.roster();
        context.queue().meet(roster);
        context.seals().meet(roster);
        return roster;
    }

    private void change(RunState run, Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            LOG.error("Run {} fails, and the others go on.", run.request().run(), e);
            run.fail("The ledger cannot go on with this run: " + e + ". The sink's log has more.");
        }
        reports.afterChange(run);
        if (run.state().ended()) {
            runs.remove(run.request().run());
            dispatcher.remove(run);
            trimInputs();
        }
    }

    /** Where an arrival's graphs lie is not known before its sweep has been read. */
    private void trimInputs() {
        if (arrivals.isEmpty()) {
            context.outbox()
                    .trimInputs(runs.values().stream()
                            .mapToLong(run -> run.request().stored() == null
                                    ? Long.MAX_VALUE
                                    : Math.min(
                                            run.request().stored().first(),
                                            run.workload().firstGraphOffset()))
                            .min()
                            .orElse(Long.MAX_VALUE));
        }
    }

    private boolean isNew(String run) {
        boolean added = !runs.containsKey(run) && seen.add(run);
        if (seen.size() > REMEMBERED_RUNS) {
            seen.remove(seen.iterator().next());
        }
        return added;
    }
}
