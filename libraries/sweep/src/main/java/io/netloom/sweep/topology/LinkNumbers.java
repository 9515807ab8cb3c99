package io.netloom.sweep.topology;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A graph's links by their ends. Edge {@code e} is the links {@code 2e}, from u to v, and {@code 2e + 1}, back. */
public final class LinkNumbers {
    private final Map<List<Integer>, Integer> byEnds = new HashMap<>();

    public LinkNumbers(short[] edgeU, short[] edgeV) {
        for (int edge = 0; edge < edgeU.length; edge++) {
            byEnds.put(List.of((int) edgeU[edge], (int) edgeV[edge]), 2 * edge);
            byEnds.put(List.of((int) edgeV[edge], (int) edgeU[edge]), 2 * edge + 1);
        }
    }

    public LinkNumbers(int[] edgeU, int[] edgeV) {
        this(Shorts.of(IntStream.of(edgeU)), Shorts.of(IntStream.of(edgeV)));
    }

    public Optional<Integer> between(int from, int to) {
        return Optional.ofNullable(byEnds.get(List.of(from, to)));
    }
}
