package io.netloom.sink.streams;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MockClock;
import io.micrometer.core.instrument.simple.SimpleConfig;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class LedgerGaugesTest {
    @Test
    void aSinkThatHearsNoTicksStopsCountingPendingEpisodesUntilItHearsOne() {
        var clock = new MockClock();
        var meters = new SimpleMeterRegistry(SimpleConfig.DEFAULT, clock);
        var gauges = new LedgerGauges(meters);
        Gauge pending = meters.get("netloom.pending.episodes").gauge();

        gauges.set(40, 3, 100);
        clock.add(LedgerGauges.PENDING_LASTS.minusMillis(1));
        assertThat(pending.value()).isEqualTo(40);

        clock.add(Duration.ofMillis(1));
        assertThat(pending.value()).isZero();

        gauges.set(39, 4, 100);
        assertThat(pending.value()).isEqualTo(39);
    }
}
