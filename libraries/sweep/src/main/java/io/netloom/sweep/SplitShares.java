package io.netloom.sweep;

import io.netloom.sweep.document.Node;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The shares of train, validation and test. They are decimals, so that a tie is exactly a tie. */
record SplitShares(List<BigDecimal> shares) {
    static final List<String> NAMES = List.of("train", "validation", "test");
    static final SplitShares USUAL = new SplitShares(
            Stream.of("0.7", "0.15", "0.15").map(BigDecimal::new).toList());

    static SplitShares read(Node node) {
        if (node.allowKeys(NAMES).entries().isEmpty()) {
            return USUAL;
        }
        List<BigDecimal> shares = NAMES.stream()
                .map(name -> ConfigJson.number(
                        node.get(name).map(share -> share.asDouble(0, 1)).orElse(0.0)))
                .toList();
        BigDecimal sum = shares.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        if (Math.abs(sum.doubleValue() - 1) > 0.001001) {
            throw node.error(
                    "the shares add up to " + sum + ", but must add up to 1. A split that is left out has share 0");
        }
        return new SplitShares(shares);
    }

    /** The split of each replicate. A longer list starts with the shorter, so a sweep can grow. */
    List<String> assign(int replicates) {
        List<Integer> open = IntStream.range(0, NAMES.size())
                .filter(s -> shares.get(s).signum() > 0)
                .boxed()
                .toList();
        int[] counts = new int[NAMES.size()];
        List<String> assigned = new ArrayList<>();
        for (int r = 0; r < replicates; r++) {
            int split = r < open.size() ? open.get(r) : furthestBelow(open, counts, r);
            counts[split]++;
            assigned.add(NAMES.get(split));
        }
        return assigned;
    }

    private int furthestBelow(List<Integer> open, int[] counts, int assigned) {
        Comparator<Integer> bySurplus = Comparator.comparing(split ->
                BigDecimal.valueOf(counts[split]).subtract(shares.get(split).multiply(BigDecimal.valueOf(assigned))));
        return Collections.min(open, bySurplus.thenComparing(Comparator.naturalOrder()));
    }
}
