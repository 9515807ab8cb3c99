package io.netloom.sweep.leakage;

import io.netloom.sweep.topology.Shape;
import java.util.Arrays;

/** Colour refinement: nodes keep one colour only while no difference in their surroundings tells them apart. */
final class Colours {
    private Colours() {}

    /** A hash that ignores node numbers. Different shapes may share it, as all regular graphs of one size do. */
    static long hash(Shape shape) {
        return mix(sum(refine(shape, new long[shape.nodes()])));
    }

    /** Recolours each node by its own and its neighbours' colours until no class splits any more. */
    static long[] refine(Shape shape, long[] start) {
        long[] colours = start;
        int classes = 0;
        for (int now = classes(colours); now > classes; now = classes(colours)) {
            classes = now;
            long[] before = colours;
            colours = new long[before.length];
            for (int v = 0; v < before.length; v++) {
                long around = 0;
                for (int u : shape.neighbours(v)) {
                    around += mix(before[u]);
                }
                colours[v] = mix(3 * before[v] + around);
            }
        }
        return colours;
    }

    static long sum(long[] colours) {
        return Arrays.stream(colours).sum();
    }

    /** SplitMix64's output function. */
    static long mix(long value) {
        long z = value + 0x9e3779b97f4a7c15L;
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }

    private static int classes(long[] colours) {
        long[] sorted = colours.clone();
        Arrays.sort(sorted);
        int classes = 1;
        for (int i = 1; i < sorted.length; i++) {
            classes += sorted[i] == sorted[i - 1] ? 0 : 1;
        }
        return classes;
    }
}
