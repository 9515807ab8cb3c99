package io.netloom.runtime.submit;

import io.netloom.runtime.inputs.InputWriter;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Ids;
import io.netloom.runtime.kafka.KafkaTrouble;
import io.netloom.runtime.kafka.Publisher;
import io.netloom.runtime.kafka.Rights;
import io.netloom.runtime.kafka.RosterBoard;
import io.netloom.runtime.kafka.ShareGroup;
import io.netloom.runtime.kafka.StatusBoard;
import io.netloom.runtime.kafka.Topics;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.control.Presence;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.Roster;
import io.netloom.schemas.control.RunStatus;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.errors.InterruptException;

/** A user's side of the pipeline: it submits and cancels runs, and reads how they stand. */
public final class Submissions implements AutoCloseable {
    /** How long a command that brings work waits for a broker that is starting or busy. */
    public static final Duration START_WAIT = Duration.ofMinutes(1);

    private static final Duration BROKER_WAIT = Duration.ofSeconds(20);
    private static final Duration RETRY = Duration.ofMillis(500);

    /** A ledger of release 515fbf8 is in no roster, but reports twice a second. */
    private static final Duration STALE_STATUS = Duration.ofSeconds(5);

    private final Cluster cluster;
    private final Topics topics;
    private final List<Uuid> topicIds;
    private final Publisher publisher;
    private final StatusBoard board;
    private final RosterBoard services;

    /** Connects at the first try, and creates the topics if they are missing. */
    public Submissions(Cluster cluster) throws IOException {
        this(cluster, Duration.ZERO, trouble -> {});
    }

    /** Keeps trying for this long while the trouble may pass. {@code waiting} is told of the first. */
    public Submissions(Cluster cluster, Duration patience, Consumer<String> waiting) throws IOException {
        this.cluster = cluster;
        Connected connected = connect(cluster, patience, waiting);
        topics = connected.topics;
        topicIds = connected.ids;
        publisher = new Publisher(cluster);
        board = new StatusBoard(cluster);
        services = new RosterBoard(cluster);
    }

    private record Connected(Topics topics, List<Uuid> ids) {}

    private static Connected connect(Cluster cluster, Duration patience, Consumer<String> waiting) throws IOException {
        long deadline = System.nanoTime() + patience.toNanos();
        for (boolean first = true; ; first = false) {
            try {
                return connect(cluster);
            } catch (InterruptException e) {
                throw e;
            } catch (KafkaException e) {
                KafkaTrouble trouble = KafkaTrouble.of(cluster, e);
                if (!trouble.passing() || deadline - System.nanoTime() <= 0) {
                    throw new BrokerFailure(trouble.message() + ".", e);
                }
                if (first) {
                    waiting.accept(trouble.message() + ". Trying again for up to " + patience.toSeconds() + " s.");
                }
                java.util.concurrent.locks.LockSupport.parkNanos(RETRY.toNanos());
            }
        }
    }

    private static Connected connect(Cluster cluster) {
        var topics = new Topics(cluster);
        try {
            List<Uuid> ids = topics.ensure();
            topics.checkRights(Rights.TO_WATCH);
            return new Connected(topics, ids);
        } catch (KafkaException e) {
            topics.close();
            throw e;
        }
    }

    /** Refuses a pace, in steps a second, that no simulator could keep. */
    public static double checkPace(double pace) {
        if (!(pace >= 0.01 && pace <= 1e9)) {
            throw new BadInput("--pace: " + pace + " is not from 0.01 to 1000000000 steps a second.");
        }
        return pace;
    }

    public StatusBoard board() {
        return board;
    }

    /** Every recent run, oldest first. */
    public List<RunStatus> runs() throws IOException, InterruptedException {
        if (!board.awaitCaughtUp(BROKER_WAIT)) {
            throw new BrokerFailure("Cannot read the runs' status from Kafka at " + cluster.bootstrap() + ".", null);
        }
        Roster roster = roster();
        return board.runs().stream().map(run -> asItStands(run, roster)).toList();
    }

    /** The services that have spoken lately. */
    public Roster roster() throws InterruptedException {
        services.awaitCaughtUp(BROKER_WAIT);
        return services.roster();
    }

    /** Why no sink is at work, as a clause. One of release 515fbf8 is in no roster, but its writers are in their group. */
    public Optional<String> missingSink() throws InterruptedException {
        Roster roster = roster();
        try {
            return roster.lacking(Presence.Role.SINK)
                    .filter(why -> !roster.of(Presence.Role.SINK).isEmpty()
                            || topics.members(ShareGroup.WRITERS).isEmpty());
        } catch (org.apache.kafka.common.errors.ApiException unknown) {
            return Optional.empty();
        }
    }

    /** Only the ledger publishes status, so without it the last word on an active run would go on looking healthy. */
    public static RunStatus asItStands(RunStatus run, Roster roster) {
        if (run.state().ended() || System.currentTimeMillis() - run.updatedMillis() < STALE_STATUS.toMillis()) {
            return run;
        }
        Optional<String> noSink = roster.lacking(Presence.Role.SINK);
        if (noSink.isEmpty() && roster.ledgerAdvances()) {
            return run;
        }
        String awaited = noSink.map(why -> "a sink: " + why).orElse("Kafka to give the ledger to a sink");
        return run.with(run.updatedMillis(), RunStatus.WAITING + awaited + ".");
    }

    /** The run with this id, or else the dataset's latest. */
    public RunStatus find(String runOrDataset) throws IOException, InterruptedException {
        List<RunStatus> runs = runs();
        Roster roster = roster();
        Optional<String> noSink = missingSink();
        return board.run(runOrDataset)
                .map(status -> asItStands(board.run(status.attachedTo()).orElse(status), roster))
                .or(() -> runs.stream()
                        .filter(run -> run.dataset().equals(runOrDataset) && run.state() != RunStatus.State.ATTACHED)
                        .max(Comparator.comparing(
                                        (RunStatus run) -> !run.state().ended())
                                .thenComparingLong(RunStatus::submittedMillis)))
                .orElseThrow(() -> new BadInput(
                        "No run or dataset is called \"" + runOrDataset + "\". 'netloom status' lists those there are."
                                + noSink.map(why -> " A run appears once a sink has seen it, and no sink is at work: "
                                                + why + ".")
                                        .orElse("")));
    }

    /** Returns the new run's id once the broker has the request. */
    public String submit(Sweep sweep, double pace) throws IOException {
        String run = Ids.next();
        try {
            topics.checkShareGroups();
            send(new InputWriter(publisher, BROKER_WAIT).request(run, sweep.name(), sweep.spec(), pace));
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        } catch (KafkaException | ExecutionException | java.util.concurrent.TimeoutException e) {
            throw failed(cluster, e);
        }
        return run;
    }

    public void cancel(RunStatus run) throws IOException {
        send(new Request.Cancelled(run.run(), run.dataset()));
    }

    /** Whether the broker has lost its topics since this connected, and every run with them. */
    boolean dataLost() {
        try {
            return Topics.lost(topicIds, topics.ids());
        } catch (InterruptException e) {
            throw e;
        } catch (KafkaException away) {
            return false;
        }
    }

    /** Whether the cluster has simulators, sinks or mlready at work. */
    public boolean hasServices() throws IOException {
        try {
            topics.checkShareGroups();
            return Arrays.stream(ShareGroup.values())
                    .anyMatch(group -> !topics.members(group).isEmpty());
        } catch (KafkaException e) {
            throw failed(cluster, e);
        }
    }

    private void send(Request request) throws IOException {
        try {
            publisher.start(request, request.dataset()).get(BROKER_WAIT.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        } catch (ExecutionException | java.util.concurrent.TimeoutException e) {
            throw failed(cluster, e);
        }
    }

    private static IOException failed(Cluster cluster, Exception e) {
        if (e instanceof InterruptException interrupt) {
            throw interrupt;
        }
        return new BrokerFailure(KafkaTrouble.of(cluster, e).message() + ".", e);
    }

    @Override
    public void close() {
        board.close();
        services.close();
        publisher.close();
        topics.close();
    }
}
