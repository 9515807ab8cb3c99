package io.netloom.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.key.Decimals;
import io.netloom.sweep.key.KeyForm;
import io.netloom.sweep.key.KeyForms;
import io.netloom.sweep.key.KeyGroup;
import io.netloom.sweep.key.KeyValues;
import io.netloom.sweep.key.SweepKey;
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

    private static final List<SweepKey<Double>> KEYS = NAMES.stream()
            .map(name -> SweepKey.writtenAlways(name, "The share of " + name + ".", KeyForms.number(0, 1), null))
            .toList();
    private static final KeyGroup GROUP = new KeyGroup(List.copyOf(KEYS));
    static final KeyForm<SplitShares> FORM = new KeyForm<>(SplitShares::read, SplitShares::write, GROUP::schema);

    private static SplitShares read(Node node) {
        KeyValues given = GROUP.read(node);
        if (node.entries().isEmpty()) {
            return USUAL;
        }
        List<BigDecimal> shares = KEYS.stream()
                .map(key -> Decimals.of(given.find(key).orElse(0.0)))
                .toList();
        BigDecimal sum = shares.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        if (!Decimals.isOne(sum.doubleValue())) {
            throw node.error(
                    "the shares add up to " + sum + ", but must add up to 1. A split that is left out has share 0");
        }
        return new SplitShares(shares);
    }

    private JsonNode write() {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        for (int split = 0; split < NAMES.size(); split++) {
            json.put(NAMES.get(split), shares.get(split));
        }
        return json;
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
