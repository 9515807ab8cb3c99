package io.netloom.dataset.store;

import java.time.Duration;
import java.util.Optional;

/**
 * Tells that a file still has the content that was read, without reading it. A file that is replaced within one tick of a
 * coarse clock may keep its version, so a version counts only once the content has been seen under it over a longer time.
 */
final class SettledVersion {
    /** The coarsest file times in use, FAT's, are two seconds apart. */
    private static final long LONGER_THAN_A_TICK = Duration.ofMillis(2100).toNanos();

    private Optional<String> version = Optional.empty();
    private long firstSeen;
    private boolean settled;

    synchronized boolean is(Optional<String> now) {
        return settled && version.equals(now);
    }

    /** For versions that need no time to settle. */
    synchronized boolean wasLastSeen(Optional<String> now) {
        return now.isPresent() && version.equals(now);
    }

    /** The file had this version, and after that the content, between two readings of {@link System#nanoTime()}. */
    synchronized void saw(Optional<String> now, long from, long to) {
        if (!version.equals(now)) {
            version = now;
            firstSeen = to;
        }
        settled = now.isPresent() && from - firstSeen > LONGER_THAN_A_TICK;
    }
}
