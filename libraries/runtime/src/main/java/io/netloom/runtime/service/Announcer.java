package io.netloom.runtime.service;

import io.netloom.schemas.SharedOutput;
import io.netloom.schemas.control.Presence;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.common.KafkaException;

/** Speaks for one service on {@code services}, for one {@link BrokerSession}. */
final class Announcer {
    private static final Duration BROKER_WAIT = Duration.ofSeconds(10);
    private static final int LONGEST_PROBLEM = 2000;
    private static final String HOST = host();

    private final BrokerSession session;
    private final Duty duty;
    private long joined = -1;

    Announcer(BrokerSession session, Duty duty) {
        this.session = session;
        this.duty = duty;
    }

    /** Takes the service's place in the order of age, once, and waits until it has heard of all who came before. */
    void join() throws InterruptedException {
        try {
            if (joined < 0) {
                joined = session.publisher()
                        .start(presence(Presence.Standing.ASIDE, "", List.of()), "")
                        .get(BROKER_WAIT.toMillis(), TimeUnit.MILLISECONDS)
                        .offset();
            }
            if (duty.output() != null && !session.others().awaitOffset(joined, BROKER_WAIT)) {
                throw new org.apache.kafka.common.errors.TimeoutException("the other services' words have not come");
            }
        } catch (ExecutionException | java.util.concurrent.TimeoutException e) {
            throw new KafkaException(e);
        }
    }

    void say(Presence.Standing standing, String problem, List<Worker> workers) {
        session.publisher().offer(presence(standing, problem, workers), "");
    }

    private Presence presence(Presence.Standing standing, String problem, List<Worker> workers) {
        SharedOutput output = duty.output();
        return new Presence(
                session.service(),
                duty.role(),
                standing,
                HOST,
                ProductVersion.text(),
                joined,
                duty.workers(),
                output == null ? "" : output.address(),
                output != null && standing != Presence.Standing.LEFT && output.mark(session.service()),
                duty.retainedBytes(),
                problem.substring(0, Math.min(problem.length(), LONGEST_PROBLEM)),
                workers.stream().anyMatch(Worker::idle),
                workers.stream().flatMap(worker -> worker.working().stream()).toList());
    }

    private static String host() {
        try {
            return InetAddress.getLocalHost().getHostName();
        } catch (UnknownHostException e) {
            return "a host with no name";
        }
    }
}
