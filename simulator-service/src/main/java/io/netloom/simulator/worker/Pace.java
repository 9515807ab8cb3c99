package io.netloom.simulator.worker;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.common.errors.InterruptException;

/** Holds a simulator to a number of steps a second, or lets it run free at 0. It never races to catch up. */
final class Pace {
    private static final long MOST_CATCH_UP = Duration.ofMillis(100).toNanos();

    private final long interval;
    private long next = System.nanoTime();
    private long waited;
    private volatile boolean waiting;

    Pace(double stepsPerSecond) {
        interval = stepsPerSecond > 0 ? (long) (1e9 / stepsPerSecond) : 0;
    }

    void awaitTurn() {
        if (interval == 0) {
            return;
        }
        long now = System.nanoTime();
        waiting = true;
        try {
            TimeUnit.NANOSECONDS.sleep(next - now);
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        } finally {
            waiting = false;
        }
        waited += System.nanoTime() - now;
        next = Math.max(next, now - MOST_CATCH_UP) + interval;
    }

    boolean waiting() {
        return waiting;
    }

    long waited() {
        return waited;
    }
}
