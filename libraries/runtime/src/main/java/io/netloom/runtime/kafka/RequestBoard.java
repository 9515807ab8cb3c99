package io.netloom.runtime.kafka;

import io.netloom.schemas.control.Request;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Follows the {@code runs} topic in the background, and knows what users last asked for, whether or not a sink has heard it. */
public final class RequestBoard implements AutoCloseable {
    private static final int MOST_REQUESTS = 1000;

    /** A {@link Request.Submitted} without its sweep, which may be large. */
    public record Submission(String run, String dataset, double pace, long millis) {}

    private final Map<String, Submission> submissions = new LinkedHashMap<>();
    private final Map<String, Request.Cancelled> cancellations = new LinkedHashMap<>();
    private final TopicFollower<Request> follower;

    public RequestBoard(Cluster cluster) {
        follower = new TopicFollower<>(
                cluster, Topic.RUNS, Request.class, MOST_REQUESTS, (request, offset, age) -> put(request));
    }

    /** Whether the board has read all that the topic held, within this time. */
    public boolean awaitCaughtUp(Duration patience) throws InterruptedException {
        return follower.awaitCaughtUp(patience);
    }

    /** In the order in which the ledger takes them. */
    public synchronized List<Submission> submissions() {
        return List.copyOf(submissions.values());
    }

    public synchronized Optional<Submission> submission(String run) {
        return Optional.ofNullable(submissions.get(run));
    }

    public synchronized boolean isCancelled(String run) {
        return cancellations.containsKey(run);
    }

    private synchronized void put(Request request) {
        if (request instanceof Request.Submitted it) {
            keep(submissions, it.run(), new Submission(it.run(), it.dataset(), it.pace(), it.millis()));
        } else if (request instanceof Request.Cancelled it) {
            keep(cancellations, it.run(), it);
        }
    }

    private static <V> void keep(Map<String, V> latest, String run, V value) {
        latest.put(run, value);
        if (latest.size() > MOST_REQUESTS) {
            latest.remove(latest.keySet().iterator().next());
        }
    }

    @Override
    public void close() {
        follower.close();
    }
}
