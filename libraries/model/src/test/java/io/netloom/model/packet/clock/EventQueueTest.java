package io.netloom.model.packet.clock;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventQueueTest {
    /** Gaps of up to a day go far beyond the ticks that a key holds beside its owner. */
    @ParameterizedTest
    @CsvSource({"1, 10", "2, 3", "7, 3", "64, 1000", "1000, 50", "5000, 86400000000000000"})
    void eventsComeByTickAndThenByOwner(int owners, long longestGap) {
        var random = new Random(owners);
        var queue = new EventQueue(owners);
        long[] due = new long[owners];
        Arrays.fill(due, Ticks.NEVER);
        long now = 0;
        for (int round = 0; round < 3000; round++) {
            int changed = random.nextInt(owners);
            due[changed] = now + random.nextLong(longestGap) / (1 + random.nextInt(100));
            queue.set(changed, due[changed]);
            int first = IntStream.range(0, owners)
                    .reduce((a, b) -> due[b] < due[a] ? b : a)
                    .orElseThrow();
            assertThat(queue.hasBefore(due[first])).isFalse();
            assertThat(queue.hasBefore(due[first] + 1)).isTrue();
            assertThat(List.of(queue.firstTick(), (long) queue.firstOwner())).containsExactly(due[first], (long) first);
            now = due[first];
            due[first] = random.nextBoolean() ? Ticks.NEVER : now + random.nextLong(longestGap) / 100;
            queue.set(first, due[first]);
        }
    }
}
