package io.netloom.sweep.leakage;

import io.netloom.sweep.leakage.Isomorphism.Answer;
import io.netloom.sweep.topology.Shape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The graphs of other splits that training has seen: one pair for each split and pair of topology and size. */
public record Leakage(List<Twins> twins) {
    private static final String TRAIN = "train";
    private static final Set<String> BY_REPLICATE = Set.of("validation", "test");
    private static final int FILTER_BITS = 1 << 26;
    private static final int MOST_SUSPECTS_PER_GROUP = 64;

    /** The episodes of one split, topology and size. */
    public record GraphGroup(String split, String topology, int size) {
        @Override
        public String toString() {
            return topology + " (size " + size + ")";
        }
    }

    /** One episode's graph. */
    public record GraphSample(int episode, GraphGroup group, Shape shape) {}

    /** Calls its argument with every sample, the same ones each time. */
    public interface GraphSamples {
        void forEach(Consumer<GraphSample> action);
    }

    /** {@code confirmed} is false when the hashes agree but the isomorphism test gave up. */
    public record Twins(GraphGroup held, int episode, GraphGroup trained, int trainedEpisode, boolean confirmed) {
        /** False where sharing follows from the design: a split by replicate, or a holdout by another factor. */
        boolean isSurprise() {
            return !BY_REPLICATE.contains(held.split())
                    && !(held.topology().equals(trained.topology()) && held.size() == trained.size());
        }
    }

    /**
     * Makes up to three passes, so that memory does not grow with the episodes: a Bloom filter of the training shapes, then
     * the other graphs that pass it, then the training graphs that those are tested against.
     */
    public static Leakage find(GraphSamples samples) {
        BitSet trained = new BitSet(FILTER_BITS);
        samples.forEach(sample -> {
            if (sample.group().split().equals(TRAIN)) {
                probes(Colours.hash(sample.shape())).forEach(trained::set);
            }
        });
        Map<Long, List<GraphSample>> suspects = new HashMap<>();
        Map<GraphGroup, Set<Shape>> kept = new HashMap<>();
        samples.forEach(sample -> {
            Set<Shape> shapes = kept.computeIfAbsent(sample.group(), group -> new HashSet<>());
            if (!sample.group().split().equals(TRAIN)
                    && shapes.size() < MOST_SUSPECTS_PER_GROUP
                    && !shapes.contains(sample.shape())) {
                long hash = Colours.hash(sample.shape());
                if (probes(hash).allMatch(trained::get)) {
                    shapes.add(sample.shape());
                    suspects.computeIfAbsent(hash, unused -> new ArrayList<>()).add(sample);
                }
            }
        });
        Map<List<GraphGroup>, Twins> found = new LinkedHashMap<>();
        if (!suspects.isEmpty()) {
            samples.forEach(sample -> {
                if (sample.group().split().equals(TRAIN)) {
                    suspects.getOrDefault(Colours.hash(sample.shape()), List.of())
                            .forEach(held -> confirm(held, sample, found));
                }
            });
        }
        return new Leakage(found.values().stream()
                .sorted(Comparator.comparingInt(Twins::episode))
                .toList());
    }

    /** One for each held-out topology that a training topology of another name or size gives away. */
    public List<String> warnings() {
        return twins.stream()
                .filter(Twins::isSurprise)
                .map(pair -> String.format(
                        Locale.ROOT,
                        "leakage: %s in %s %s the same shape as %s in train (episodes %d and %d)",
                        pair.held(),
                        pair.held().split(),
                        pair.confirmed() ? "has" : "probably has",
                        pair.trained(),
                        pair.episode(),
                        pair.trainedEpisode()))
                .toList();
    }

    /** The topologies of {@code split} that have a graph whose shape is also in train. */
    public List<String> sharedWithTrain(String split) {
        return twins.stream()
                .map(Twins::held)
                .filter(group -> group.split().equals(split))
                .map(GraphGroup::topology)
                .distinct()
                .toList();
    }

    private static void confirm(GraphSample held, GraphSample trained, Map<List<GraphGroup>, Twins> found) {
        List<GraphGroup> pair = List.of(held.group(), trained.group());
        Answer answer = found.containsKey(pair) ? Answer.DIFFERENT : Isomorphism.test(held.shape(), trained.shape());
        if (answer != Answer.DIFFERENT) {
            found.put(
                    pair,
                    new Twins(held.group(), held.episode(), trained.group(), trained.episode(), answer == Answer.SAME));
        }
    }

    private static IntStream probes(long hash) {
        return IntStream.range(0, 4).map(i -> (int) Colours.mix(hash + i) & (FILTER_BITS - 1));
    }
}
