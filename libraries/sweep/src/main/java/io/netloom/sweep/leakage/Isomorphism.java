package io.netloom.sweep.leakage;

import io.netloom.sweep.topology.Shape;
import java.util.Arrays;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Searches for a renumbering that turns one graph into another, by pairing two nodes and refining colours in turn. The
 * search is bounded, since no known test is fast on all graphs. JGraphT would not do: its colour refinement leaves grids
 * and fat trees undecided, and its VF2 stalls on a renumbered fat tree of 2,000 nodes.
 */
final class Isomorphism {
    /** Nodes refined, summed over the search. It bounds memory too, as each level holds a colour for each node. */
    private static final int BUDGET = 2_000_000;

    enum Answer {
        SAME,
        DIFFERENT,
        UNDECIDED
    }

    private final Shape a;
    private final Shape b;
    private int spent;

    private Isomorphism(Shape a, Shape b) {
        this.a = a;
        this.b = b;
    }

    static Answer test(Shape a, Shape b) {
        if (a.nodes() != b.nodes()) {
            return Answer.DIFFERENT;
        }
        return a.equals(b) ? Answer.SAME : new Isomorphism(a, b).search(new long[a.nodes()], new long[b.nodes()]);
    }

    private Answer search(long[] startA, long[] startB) {
        spent += a.nodes();
        if (spent > BUDGET) {
            return Answer.UNDECIDED;
        }
        long[] inA = Colours.refine(a, startA);
        long[] inB = Colours.refine(b, startB);
        if (Colours.sum(inA) != Colours.sum(inB)) {
            return Answer.DIFFERENT;
        }
        int[] orderA = byColour(inA);
        if (pairsUp(orderA, byColour(inB))) {
            return Answer.SAME;
        }
        OptionalInt open = IntStream.range(1, orderA.length)
                .filter(i -> inA[orderA[i]] == inA[orderA[i - 1]])
                .map(i -> orderA[i])
                .findFirst();
        for (int w = 0; open.isPresent() && w < inB.length; w++) {
            if (inB[w] == inA[open.getAsInt()]) {
                Answer answer = search(marked(inA, open.getAsInt()), marked(inB, w));
                if (answer != Answer.DIFFERENT) {
                    return answer;
                }
            }
        }
        return Answer.DIFFERENT;
    }

    /** Checks the pairing edge by edge, so that "same" never rests on a hash. */
    private boolean pairsUp(int[] orderA, int[] orderB) {
        int[] image = new int[orderA.length];
        for (int i = 0; i < image.length; i++) {
            image[orderA[i]] = orderB[i];
        }
        return IntStream.range(0, image.length)
                .allMatch(v -> Arrays.equals(
                        Arrays.stream(a.neighbours(v))
                                .map(u -> image[u])
                                .sorted()
                                .toArray(),
                        b.neighbours(image[v])));
    }

    private static int[] byColour(long[] colours) {
        return IntStream.range(0, colours.length)
                .boxed()
                .sorted(Comparator.comparingLong(v -> colours[v]))
                .mapToInt(v -> v)
                .toArray();
    }

    private static long[] marked(long[] colours, int node) {
        long[] marked = colours.clone();
        marked[node] = Colours.mix(~marked[node]);
        return marked;
    }
}
