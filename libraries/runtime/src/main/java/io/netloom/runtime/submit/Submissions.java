package io.netloom.runtime.submit;

import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Ids;
import io.netloom.runtime.kafka.Publisher;
import io.netloom.runtime.kafka.ShareGroup;
import io.netloom.runtime.kafka.StatusBoard;
import io.netloom.runtime.kafka.Topics;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.control.Request;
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
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.errors.InterruptException;

/** A user's side of the pipeline: it submits and cancels runs, and reads how they stand. */
public final class Submissions implements AutoCloseable {
    private static final Duration BROKER_WAIT = Duration.ofSeconds(20);

    private final Cluster cluster;
    private final Topics topics;
    private final List<Uuid> topicIds;
    private final Publisher publisher;
    private final StatusBoard board;

    /** Connects, and creates the topics if they are missing. */
    public Submissions(Cluster cluster) throws IOException {
        this.cluster = cluster;
        Topics opened = null;
        try {
            opened = new Topics(cluster);
            topicIds = opened.ensure();
        } catch (KafkaException e) {
            if (opened != null) {
                opened.close();
            }
            throw unreachable(cluster, e);
        }
        topics = opened;
        publisher = new Publisher(cluster);
        board = new StatusBoard(cluster);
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
            throw new IOException("Cannot read the runs' status from Kafka at " + cluster.bootstrap() + ".");
        }
        return board.runs();
    }

    /** The run with this id, or else the dataset's latest. */
    public RunStatus find(String runOrDataset) throws IOException, InterruptedException {
        List<RunStatus> runs = runs();
        return board.run(runOrDataset)
                .map(status -> board.run(status.attachedTo()).orElse(status))
                .or(() -> runs.stream()
                        .filter(run -> run.dataset().equals(runOrDataset) && run.state() != RunStatus.State.ATTACHED)
                        .max(Comparator.comparing(
                                        (RunStatus run) -> !run.state().ended())
                                .thenComparingLong(RunStatus::submittedMillis)))
                .orElseThrow(() -> new BadInput("No run or dataset is called \"" + runOrDataset
                        + "\". 'netloom status' lists those there are."));
    }

    /** Returns the new run's id once the broker has the request. */
    public String submit(Sweep sweep, double pace) throws IOException {

        String run = Ids.next();
        send(new Request.Submitted(run, sweep.name(), sweep.spec(), pace, System.currentTimeMillis()));
        return run;
    }

    public void cancel(RunStatus run) throws IOException {
        send(new Request.Cancelled(run.run(), run.dataset()));
    }

    /** Whether the broker has lost its topics since this connected, and every run with them. */
    boolean dataLost() {
        try {
            return !topics.ids().equals(Optional.of(topicIds));
        } catch (InterruptException e) {
            throw e;
        } catch (KafkaException away) {
            return false;
        }
    }

    /** Whether the cluster has simulators, sinks or mlready at work. */
    public boolean hasServices() throws IOException {
        try {
            return Arrays.stream(ShareGroup.values())
                    .anyMatch(group -> !topics.members(group).isEmpty());
        } catch (KafkaException e) {
            throw unreachable(cluster, e);
        }
    }

    private void send(Request request) throws IOException {
        try {
            publisher.start(request, request.dataset()).get(BROKER_WAIT.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        } catch (ExecutionException | java.util.concurrent.TimeoutException e) {
            throw unreachable(cluster, e);
        }
    }

    private static IOException unreachable(Cluster cluster, Exception e) {
        if (e instanceof InterruptException interrupt) {
            throw interrupt;
        }
        return new IOException("Cannot reach Kafka at " + cluster.bootstrap() + ": " + Cluster.reason(e) + ".", e);
    }

    @Override
    public void close() {
        board.close();
        publisher.close();
        topics.close();
    }
}
