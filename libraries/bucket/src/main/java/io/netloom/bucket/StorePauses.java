package io.netloom.bucket;

import java.util.concurrent.ThreadLocalRandom;

/** Waiting before a store is asked again. */
public final class StorePauses {
    private StorePauses() {}

    /** For a random time of at least half of this, so that rivals fall out of step. */
    public static void upTo(long millis, String address) {
        try {
            Thread.sleep(ThreadLocalRandom.current().nextLong(millis / 2, millis + 1));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw interrupted(address);
        }
    }

    static StoreFailure interrupted(String address) {
        return new StoreFailure(address + ": interrupted while waiting for the store");
    }
}
