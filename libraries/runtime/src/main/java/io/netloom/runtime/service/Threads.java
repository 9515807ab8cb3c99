package io.netloom.runtime.service;

import java.time.Duration;

/** Waiting for a thread on the way out, when an interrupt should only cut the wait short. */
public final class Threads {
    private Threads() {}

    public static void join(Thread thread, Duration patience) {
        try {
            thread.join(patience.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
