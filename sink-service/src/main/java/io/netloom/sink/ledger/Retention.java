package io.netloom.sink.ledger;

import io.netloom.schemas.control.Attempt;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Works out how far each partition of {@code steps} may be trimmed, and how many bytes it holds until then. */
final class Retention {
    private final int graceBeats;
    private final Deque<long[]> recentEnds = new ArrayDeque<>();
    private final Map<Integer, Long> trimmed = new HashMap<>();
    private final Set<Attempt> retained = new HashSet<>();
    private long bytes;

    Retention(int graceBeats) {
        this.graceBeats = graceBeats;
    }

    long bytes() {
        return bytes;
    }

    /** Counts an attempt's bytes until it is trimmed, whether or not a run wants it. */
    void written(Attempt attempt) {
        if (retained.add(attempt)) {
            bytes += attempt.bytes();
        }
    }

    boolean intact(Attempt attempt) {
        return attempt.first() >= trimmed.getOrDefault(attempt.partition(), 0L);
    }

    /** An offset that no record yet to be written to the partition can come before. */
    long end(int partition) {
        long[] ends = recentEnds.peekLast();
        return ends == null || partition < 0 || partition >= ends.length ? 0 : ends[partition];
    }

    /** Takes a beat's end offsets and the first offsets still needed. Returns the partitions that may lose more. */
    Map<Integer, Long> advance(long[] ends, Map<Integer, Long> needed) {
        recentEnds.addLast(ends);
        if (recentEnds.size() <= graceBeats) {
            return Map.of();
        }
        long[] old = recentEnds.removeFirst();
        Map<Integer, Long> moved = new TreeMap<>();
        for (int partition = 0; partition < old.length; partition++) {
            long before = Math.min(old[partition], needed.getOrDefault(partition, Long.MAX_VALUE));
            if (before > trimmed.getOrDefault(partition, 0L)) {
                moved.put(partition, before);
            }
        }
        trimmed.putAll(moved);
        retained.removeIf(attempt -> isGone(attempt, ends));
        bytes = retained.stream().mapToLong(Attempt::bytes).sum();
        return moved;
    }

    private boolean isGone(Attempt attempt, long[] ends) {
        return attempt.partition() >= ends.length || attempt.last() < trimmed.getOrDefault(attempt.partition(), 0L);
    }
}
