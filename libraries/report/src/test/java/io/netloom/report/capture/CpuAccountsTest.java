package io.netloom.report.capture;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.report.capture.Profile.StageShare;
import java.util.List;
import org.junit.jupiter.api.Test;

class CpuAccountsTest {
    private static final long SECOND = 1_000_000_000;
    private static final String MODEL = "io.netloom.model.slotted.Episode.simulate";
    private static final String DECODE = "io.netloom.runtime.serde.Wire.decode";
    private static final String PARQUET = "io.netloom.dataset.parquet.Pages.write";

    private final CpuAccounts accounts = new CpuAccounts();

    @Test
    void aThreadWeighsAsMuchAsItsClockHoweverOftenItWasSampled() {
        repeat(90, () -> accounts.javaSample(1, List.of(DECODE)));
        repeat(3, () -> accounts.javaSample(2, List.of(MODEL)));
        accounts.javaSample(2, List.of("io.netloom.runtime.serde.Wire.encode", MODEL));
        accounts.threadClock(1, "writer", SECOND / 2);
        accounts.threadClock(2, "simulator", 8 * SECOND);
        accounts.processClock(5 * SECOND, 10 * SECOND, 2);
        accounts.endProcess();

        assertThat(accounts.stages())
                .containsExactly(
                        new StageShare(Activity.SIMULATE, 60, 6.0),
                        new StageShare(Activity.SERIALISE, 20, 2.0),
                        new StageShare(Activity.JVM, 15, 1.5),
                        new StageShare(Activity.DECODE, 5, 0.5));
    }

    @Test
    void nativeWorkCountsInFullAndNativeWaitingNotAtAll() {
        for (long idle = 10; idle < 13; idle++) {
            long thread = idle;
            repeat(8, () -> accounts.nativeSample(thread, List.of("sun.nio.ch.EPoll.wait", "kafka.network.X.run")));
        }
        repeat(8, () -> accounts.nativeSample(1, List.of("com.github.luben.zstd.Zstd.compress", PARQUET)));
        repeat(32, () -> accounts.javaSample(1, List.of(DECODE)));
        accounts.threadClock(1, "writer", 2 * SECOND);
        accounts.processClock(2 * SECOND, 2 * SECOND, 2);
        accounts.endProcess();

        assertThat(accounts.stages())
                .containsExactly(new StageShare(Activity.DECODE, 50, 1.0), new StageShare(Activity.ENCODE, 50, 1.0));
    }

    @Test
    void withoutClocksTheSamplesDecideAndNoSecondsAreClaimed() {
        repeat(3, () -> accounts.javaSample(1, List.of(PARQUET, "io.netloom.mlready.Caches.update")));
        accounts.javaSample(2, List.of(PARQUET));
        accounts.endProcess();

        assertThat(accounts.stages())
                .containsExactly(new StageShare(Activity.CACHE, 75, null), new StageShare(Activity.ENCODE, 25, null));
        assertThat(accounts.usage()).isNull();
    }

    private static void repeat(int times, Runnable action) {
        for (int i = 0; i < times; i++) {
            action.run();
        }
    }
}
