package io.netloom.console.dashboard;

import io.netloom.runtime.kafka.Cluster;
import io.netloom.schemas.control.Presence;
import io.netloom.schemas.control.Roster;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** How a cluster's broker, services and runs stand. It outlasts a loss of the broker's data, and knows which runs that cost. */
final class ClusterWatch implements AutoCloseable {
    /** Just after a start, an empty board would tell a page that its run had vanished. */
    private static final Duration FIRST_READ = Duration.ofSeconds(3);

    private static final Duration BROKER_WAIT = Duration.ofSeconds(20);
    private static final Duration LOOK_AGAIN = Duration.ofMillis(50);
    private static final int ENDED_RUNS_SHOWN = 20;

    /** A kind of service of which none takes work, and why, as a clause. */
    record MissingService(Presence.Role role, String reason) {}

    /** The runs are the active ones and then the last few that ended, each newest first. */
    record Sight(
            BrokerProbe.Broker broker, long eventsPerSecond, List<MissingService> missingServices, List<RunView> runs) {
        static final Sight NO_CLUSTER = new Sight(BrokerProbe.Broker.NONE, 0, List.of(), List.of());
    }

    private final long readBy = System.nanoTime() + FIRST_READ.toNanos();
    private final Cluster cluster;
    private final BrokerProbe probe;
    private Boards boards;

    /** What was shown when the broker last lost its data. */
    private List<RunView> beforeLoss = List.of();

    private boolean closed;

    ClusterWatch(Cluster cluster) {
        this.cluster = cluster;
        boards = new Boards(cluster);
        probe = new BrokerProbe(cluster, this::startAfresh);
    }

    Sight look() throws InterruptedException {
        BrokerProbe.Reading reading = probe.read(Duration.ofNanos(readBy - System.nanoTime()));
        Boards now = boards();
        boolean caughtUp = now.awaitCaughtUp(Duration.ofNanos(readBy - System.nanoTime()));
        Optional<Roster> roster = reading.steady() && caughtUp ? Optional.of(now.roster()) : Optional.empty();
        List<MissingService> missing = Arrays.stream(Presence.Role.values())
                .flatMap(role ->
                        roster.flatMap(all -> all.lacking(role)).map(why -> new MissingService(role, why)).stream())
                .toList();
        return new Sight(reading.broker(), reading.eventsPerSecond(), missing, shown(runs(roster)));
    }

    /** The run with this id, or the one that it was attached to. A run just submitted may take a moment to appear. */
    RunView find(String run) throws InterruptedException {
        if (known(run).isEmpty() && !boards().awaitCaughtUp(BROKER_WAIT)) {
            throw new Refusal(503, "Cannot read the runs' status from Kafka at " + cluster.bootstrap() + ".");
        }
        long deadline = System.nanoTime() + FIRST_READ.toNanos();
        while (known(run).isEmpty() && deadline - System.nanoTime() > 0) {
            Thread.sleep(LOOK_AGAIN.toMillis());
        }
        RunView found = known(run).orElseThrow(() -> Refusal.notFound("There is no run \"" + run + "\"."));
        return known(found.status().attachedTo()).orElse(found);
    }

    synchronized boolean hasEnded(String run) {
        return boards.status(run)
                .map(status -> status.state().ended())
                .orElseGet(() ->
                        beforeLoss.stream().anyMatch(view -> view.status().run().equals(run)));
    }

    private Optional<RunView> known(String run) {
        return runs(Optional.empty()).stream()
                .filter(view -> view.status().run().equals(run))
                .findAny();
    }

    private synchronized Boards boards() {
        return boards;
    }

    /** Oldest first. A run that the broker turns out to know after all is shown as it says. */
    private synchronized List<RunView> runs(Optional<Roster> roster) {
        Map<String, RunView> byId = new LinkedHashMap<>();
        Stream.concat(beforeLoss.stream(), boards.runs(roster).stream())
                .forEach(view -> byId.put(view.status().run(), view));
        return byId.values().stream()
                .sorted(Comparator.comparingLong(view -> view.status().submittedMillis()))
                .toList();
    }

    private static List<RunView> shown(List<RunView> oldestFirst) {
        List<RunView> runs = new ArrayList<>(oldestFirst);
        Collections.reverse(runs);
        return Stream.concat(
                        runs.stream().filter(run -> !run.ended()),
                        runs.stream().filter(RunView::ended).limit(ENDED_RUNS_SHOWN))
                .toList();
    }

    /** A board's offsets mean nothing in a topic that has been made anew. */
    private synchronized void startAfresh() {
        if (!closed) {
            beforeLoss = shown(runs(Optional.empty())).stream()
                    .map(RunView::afterLoss)
                    .toList();
            boards.close();
            boards = new Boards(cluster);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        probe.close();
        boards.close();
    }
}
