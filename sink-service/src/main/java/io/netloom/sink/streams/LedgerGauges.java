package io.netloom.sink.streams;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.concurrent.atomic.AtomicLong;

/** The ledger's metrics. They outlive any one ledger, and the gauges read 0 on a sink that does not hold it. */
public final class LedgerGauges {
    private final AtomicLong lag = new AtomicLong();
    private final AtomicLong retained = new AtomicLong();
    private final Counter reissues;

    public LedgerGauges(MeterRegistry meters) {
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

    void set(int lagEpisodes, long retainedBytes) {
        lag.set(lagEpisodes);
        retained.set(retainedBytes);
    }

    void reissued() {
        reissues.increment();
    }
}
