package io.netloom.report.capture;

import java.util.Map;
import java.util.stream.Stream;

/** The largest entries of a tally, in an order that does not depend on hashing. */
final class Ranking {
    private Ranking() {}

    static <K, V extends Comparable<V>> Stream<Map.Entry<K, V>> largest(Map<K, V> tally, int count) {
        return tally.entrySet().stream()
                .sorted(Map.Entry.<K, V>comparingByValue()
                        .reversed()
                        .thenComparing(entry -> entry.getKey().toString()))
                .limit(count);
    }
}
