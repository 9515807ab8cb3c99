package io.netloom.sweep.topology;

import java.util.stream.IntStream;

/** The JDK has no stream of {@code short}. */
public final class Shorts {
    private Shorts() {}

    public static short[] of(IntStream values) {
        int[] wide = values.toArray();
        short[] narrow = new short[wide.length];
        for (int i = 0; i < wide.length; i++) {
            narrow[i] = (short) wide[i];
        }
        return narrow;
    }
}
