package io.netloom.sweep.leakage;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.sweep.leakage.Isomorphism.Answer;
import io.netloom.sweep.leakage.Leakage.GraphGroup;
import io.netloom.sweep.leakage.Leakage.GraphSample;
import io.netloom.sweep.topology.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LeakageTest {
    private static final Shape PRISM = shape(6, 0, 1, 1, 2, 2, 0, 3, 4, 4, 5, 5, 3, 0, 3, 1, 4, 2, 5);
    private static final Shape BIPARTITE = shape(6, 0, 3, 0, 4, 0, 5, 1, 3, 1, 4, 1, 5, 2, 3, 2, 4, 2, 5);

    @Test
    void aRenumberedTwinInAHoldoutIsAWarningThatNamesBoth() {
        Leakage leakage =
                find(sample(0, "unseen", "copy", shuffled(PRISM, new Random(1))), sample(1, "train", "prism", PRISM));
        assertThat(leakage.warnings())
                .containsExactly(
                        "leakage: copy (size 6) in unseen has the same shape as prism (size 6) in train (episodes 0 and 1)");
    }

    @Test
    void anEqualHashAloneIsNoTwin() {
        assertThat(Colours.hash(PRISM)).isEqualTo(Colours.hash(BIPARTITE));
        assertThat(find(sample(0, "train", "prism", PRISM), sample(1, "unseen", "other", BIPARTITE))
                        .twins())
                .isEmpty();
    }

    @Test
    void sharingThatFollowsFromTheDesignIsStatedButNoWarning() {
        Leakage leakage = find(
                sample(0, "train", "prism", PRISM),
                sample(1, "test", "prism", PRISM),
                sample(2, "heavy", "prism", PRISM),
                sample(3, "validation", "other", BIPARTITE));
        assertThat(leakage.warnings()).isEmpty();
        assertThat(leakage.sharedWithTrain("test")).containsExactly("prism");
        assertThat(leakage.sharedWithTrain("validation")).isEmpty();
    }

    /** There are 34 graphs on five unlabelled nodes (OEIS A000088). */
    @Test
    void allGraphsOnFiveNodesFallIntoThirtyFourShapes() {
        List<int[]> pairs = IntStream.range(0, 25)
                .filter(p -> p / 5 < p % 5)
                .mapToObj(p -> new int[] {p / 5, p % 5})
                .toList();
        List<Shape> shapes = new ArrayList<>();
        IntStream.range(0, 1 << 10).forEach(bits -> {
            Shape graph = shape(
                    5,
                    IntStream.range(0, 10)
                            .filter(e -> ((bits >> e) & 1) == 1)
                            .flatMap(e -> Arrays.stream(pairs.get(e)))
                            .toArray());
            if (shapes.stream().noneMatch(known -> Isomorphism.test(known, graph) == Answer.SAME)) {
                shapes.add(graph);
            }
        });
        assertThat(shapes).hasSize(34);
    }

    @Test
    void verySymmetricGraphsAreRecognisedUnderAnyNumbering() {
        Random random = new Random(2);
        Shape cube = shape(
                256,
                IntStream.range(0, 256 * 8)
                        .filter(p -> ((p / 8) & (1 << (p % 8))) == 0)
                        .flatMap(p -> IntStream.of(p / 8, (p / 8) | (1 << (p % 8))))
                        .toArray());
        Shape ring = shape(
                500,
                IntStream.range(0, 500)
                        .flatMap(v -> IntStream.of(v, (v + 1) % 500))
                        .toArray());
        for (Shape graph : List.of(cube, ring, BIPARTITE)) {
            Shape twin = shuffled(graph, random);
            assertThat(Colours.hash(twin)).isEqualTo(Colours.hash(graph));
            assertThat(Isomorphism.test(graph, twin)).isEqualTo(Answer.SAME);
        }
    }

    private static Leakage find(GraphSample... samples) {
        return Leakage.find(List.of(samples)::forEach);
    }

    private static GraphSample sample(int episode, String split, String topology, Shape shape) {
        return new GraphSample(episode, new GraphGroup(split, topology, shape.nodes()), shape);
    }

    private static Shape shuffled(Shape shape, Random random) {
        List<Integer> number =
                new ArrayList<>(IntStream.range(0, shape.nodes()).boxed().toList());
        Collections.shuffle(number, random);
        return shape(
                shape.nodes(),
                IntStream.range(0, shape.nodes())
                        .flatMap(v -> Arrays.stream(shape.neighbours(v))
                                .filter(u -> u > v)
                                .flatMap(u -> IntStream.of(number.get(u), number.get(v))))
                        .toArray());
    }

    private static Shape shape(int nodes, int... ends) {
        short[] u = new short[ends.length / 2];
        short[] v = new short[u.length];
        for (int e = 0; e < u.length; e++) {
            u[e] = (short) ends[2 * e];
            v[e] = (short) ends[2 * e + 1];
        }
        return new Shape(nodes, u, v);
    }
}
