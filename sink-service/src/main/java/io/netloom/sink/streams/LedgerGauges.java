package io.netloom.sink.streams;

import io.micrometer.core.instrument.Clock;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** The ledger's metrics. They outlive any one ledger, and the gauges read 0 on a sink that does not hold it. */
public final class LedgerGauges {
    /**
     * A sink that is cut off from the broker is not told that another has the ledger, and a scaler would follow its last
     * count for ever. A ledger with work sets the gauges on every tick, so one that is silent this long counts nothing.
     */
    static final Duration PENDING_LASTS = Duration.ofSeconds(10);

    private final Clock clock;
    private final AtomicLong setAtNanos = new AtomicLong();
    private final AtomicLong pending = new AtomicLong();
    private final AtomicLong lag = new AtomicLong();
    private final AtomicLong retained = new AtomicLong();
    private final Counter reissues;

    public LedgerGauges(MeterRegistry meters) {
        clock = meters.config().clock();
        Gauge.builder("netloom.pending.episodes", this::pendingIfFresh)
                .description("Episodes of active runs that have no finished attempt")
                .register(meters);
        Gauge.builder("netloom.lag.episodes", lag::get)
                .description("Finished episodes whose shard is not committed")
                .register(meters);
        Gauge.builder("netloom.retained.bytes", retained::get)
                .description("Bytes of finished attempts that the broker still holds")
                .register(meters);
        reissues = Counter.builder("netloom.reissues")
                .description("Jobs and seals that were issued again")
                .register(meters);
    }

    private long pendingIfFresh() {
        return clock.monotonicTime() - setAtNanos.get() < PENDING_LASTS.toNanos() ? pending.get() : 0;
    }

    void set(long pendingEpisodes, int lagEpisodes, long retainedBytes) {
        pending.set(pendingEpisodes);
        setAtNanos.set(clock.monotonicTime());
        lag.set(lagEpisodes);
        retained.set(retainedBytes);
    }

    void reissued() {
        reissues.increment();
    }
}
