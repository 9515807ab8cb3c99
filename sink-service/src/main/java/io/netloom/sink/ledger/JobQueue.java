package io.netloom.sink.ledger;

import java.util.HashMap;
import java.util.Map;

/** What the ledger can tell of the job queue and its simulators, from their events alone. */
final class JobQueue {
    /** Simulators speak about once a second. */
    private static final int HEARTBEAT_BEATS = 2;

    private static final int FRESH_BEATS = 3 * HEARTBEAT_BEATS;

    private static final int LEAST_LANES = 4;

    private final Map<String, Long> lastHeard = new HashMap<>();
    private long beat;
    private long idleAt = Long.MIN_VALUE;
    private long issued;
    private long taken = -1;

    void tick() {
        beat++;
        lastHeard.values().removeIf(heard -> heard < beat - FRESH_BEATS);
    }

    void heard(String simulator) {
        lastHeard.put(simulator, beat);
    }

    void idle(String simulator) {
        heard(simulator);
        idleAt = beat;
    }

    int simulators() {
        return lastHeard.size();
    }

    /** The place in the queue of a job that goes in now. */
    long nextPlace() {
        return issued++;
    }

    /** Jobs are taken in order, so those that run together are near each other and get different lanes. */
    int lane(long place) {
        return (int) (place % Math.max(LEAST_LANES, 2 * simulators()));
    }

    void taken(long place) {
        taken = Math.max(taken, place);
    }

    /** Whether a job at this place should have been taken by now: the queue is empty, or a later job has gone. */
    boolean passed(long place) {
        return idleAt >= beat - HEARTBEAT_BEATS || taken > place;
    }
}
