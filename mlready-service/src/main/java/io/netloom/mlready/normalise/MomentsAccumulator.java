package io.netloom.mlready.normalise;

import io.netloom.mlready.column.Series;
import java.util.Arrays;

/** Gathers moments in portions of a fixed size, so that rounding does not depend on how the values were batched. */
public final class MomentsAccumulator {
    private final double[] portion = new double[2048];
    private int size;
    private Moments moments = Moments.NONE;

    public void add(Series values) {
        for (int done = 0; done < values.size(); ) {
            int some = Math.min(values.size() - done, portion.length - size);
            values.copyNumbers(done, portion, size, some);
            done += some;
            size += some;
            if (size == portion.length) {
                moments = moments.and(Moments.of(portion));
                size = 0;
            }
        }
    }

    public Moments moments() {
        return moments.and(Moments.of(Arrays.copyOf(portion, size)));
    }
}
