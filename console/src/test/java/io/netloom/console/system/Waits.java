package io.netloom.console.system;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Predicate;

/** Bounded waits. The bound is generous, since it only turns a hang into a failure. */
final class Waits {
    private Waits() {}

    static void until(Callable<Boolean> condition) {
        until(condition, met -> met);
    }

    static <T> T until(Callable<T> look, Predicate<? super T> wanted) {
        return await().atMost(Child.LONG)
                .pollInterval(Duration.ofMillis(50))
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .until(look, wanted);
    }
}
