package io.netloom.runtime.service;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** The stages of an event's way from the model to a cache. */
public enum Stage {
    SIMULATE,
    SERIALISE,
    BROKER,
    DECODE,
    ENCODE,
    COMMIT,
    CACHE;

    private static final Duration[] BUCKETS = IntStream.of(
                    1, 2, 5, 10, 25, 50, 100, 250, 500, 1_000, 2_500, 5_000, 15_000, 60_000, 300_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    /** Records the time that one episode, shard or cache update spent in this stage. */
    public void record(MeterRegistry meters, long nanos) {
        Timer.builder("netloom.stage")
                .description("Time that an episode, a shard or a cache update spent in a stage")
                .tag("stage", name().toLowerCase(Locale.ROOT))
                .serviceLevelObjectives(BUCKETS)
                .register(meters)
                .record(nanos, TimeUnit.NANOSECONDS);
    }
}
