package io.netloom.sink.ledger;

import java.time.Duration;

/**
 * The ledger's bounds.
 *
 * @param patience how long work may go without a sign of life
 * @param grace how long step events stay for taps, even if no writer needs them
 * @param retainedBytes the size of {@code steps} at which no more shards are released
 */
public record LedgerLimits(Duration patience, Duration grace, long retainedBytes) {
    public static final Duration BEAT = Duration.ofMillis(500);

    int patienceBeats() {
        return (int) patience.dividedBy(BEAT);
    }

    int graceBeats() {
        return (int) grace.dividedBy(BEAT);
    }
}
