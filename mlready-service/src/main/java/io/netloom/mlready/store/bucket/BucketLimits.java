package io.netloom.mlready.store.bucket;

import java.time.Duration;

/**
 * What a builder in a bucket waits for, and keeps to.
 *
 * @param patience how long a lease may go without renewal before another builder takes it
 * @param localBytes how much of the staged samples a process keeps on its own disk
 */
public record BucketLimits(Duration patience, long localBytes) {
    public static final BucketLimits USUAL = new BucketLimits(Duration.ofSeconds(10), 1L << 30);
}
