package io.netloom.runtime.kafka;

import io.netloom.schemas.control.Presence;
import io.netloom.schemas.control.Roster;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Follows the {@code services} topic in the background, and knows which services have spoken lately. */
public final class RosterBoard implements AutoCloseable {
    public static final Duration SPEAK_EVERY = Duration.ofSeconds(2);
    public static final Duration FORGET_AFTER = SPEAK_EVERY.multipliedBy(4);

    /** More than one word from each of a thousand services. */
    private static final int LOOK_BACK = 2000;

    private record Heard(Presence presence, long offset, long nanos) {}

    private final Map<String, Heard> latest = new HashMap<>();
    private final TopicFollower<Presence> follower;
    private long offset = -1;

    public RosterBoard(Cluster cluster) {
        follower = new TopicFollower<>(cluster, Topic.SERVICES, Presence.class, LOOK_BACK, this::put);
    }

    /** Whether the board has read all that the topic held, within this time. */
    public boolean awaitCaughtUp(Duration patience) throws InterruptedException {
        return follower.awaitCaughtUp(patience);
    }

    /** Whether the board has read up to this offset, within this time. */
    public synchronized boolean awaitOffset(long wanted, Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (offset < wanted && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        return offset >= wanted;
    }

    public synchronized Roster roster() {
        latest.values().removeIf(heard -> System.nanoTime() - heard.nanos > FORGET_AFTER.toNanos());
        return new Roster(latest.values().stream()
                .map(Heard::presence)
                .sorted(Comparator.comparingLong(Presence::joined))
                .toList());
    }

    /** The offset of the service's latest word, or -1. */
    public synchronized long lastWord(String service) {
        Heard heard = latest.get(service);
        return heard == null ? -1 : heard.offset;
    }

    private synchronized void put(Presence presence, long at, Duration age) {
        if (presence.standing() == Presence.Standing.LEFT || age.compareTo(FORGET_AFTER) > 0) {
            latest.remove(presence.service());
        } else {
            latest.put(
                    presence.service(),
                    new Heard(
                            presence.joined() < 0 ? presence.joinedAt(at) : presence,
                            at,
                            System.nanoTime() - age.toNanos()));
        }
        offset = at;
        notifyAll();
    }

    @Override
    public void close() {
        follower.close();
    }
}
