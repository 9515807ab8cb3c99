package io.netloom.model.traffic;

import io.netloom.model.random.SplitMix;

/** Poisson draws for a fixed set of rates, by inversion. The commonest counts take no branch. */
final class PoissonTable {
    private static final int HEAD = 4;
    private static final double UNIT = 0x1p31;

    /** A larger rate is split into equal parts, because exp(-rate) would underflow. */
    private static final double LARGEST_PART = 256;

    private final SplitMix random;
    private final int[] parts;
    private final double[] partRate;
    private final double[] chanceOfNone;

    /** For each rate and each count below {@link #HEAD}: the highest draw that gives that count or less. */
    private final int[] head;

    PoissonTable(double[] rates, SplitMix random) {
        this.random = random;
        parts = new int[rates.length];
        partRate = new double[rates.length];
        chanceOfNone = new double[rates.length];
        head = new int[HEAD * rates.length];
        for (int i = 0; i < rates.length; i++) {
            parts[i] = (int) Math.max(1, Math.ceil(rates[i] / LARGEST_PART));
            partRate[i] = rates[i] / parts[i];
            chanceOfNone[i] = StrictMath.exp(-partRate[i]);
            double term = chanceOfNone[i];
            double cumulative = term;
            for (int count = 0; count < HEAD; count++) {
                head[HEAD * i + count] = (int) Math.floor(cumulative * UNIT - 0.5);
                term *= partRate[i] / (count + 1);
                cumulative += term;
            }
        }
    }

    /** The count for one of the rates, given a uniform draw of 31 bits. */
    int draw(int rate, int uniform) {
        int at = HEAD * rate;
        if (uniform <= head[at + 3]) {
            return ((head[at] - uniform) >>> 31)
                    + ((head[at + 1] - uniform) >>> 31)
                    + ((head[at + 2] - uniform) >>> 31);
        }
        int count = invert(rate, uniform);
        for (int part = 1; part < parts[rate]; part++) {
            count += invert(rate, (int) (random.nextLong() >>> 33));
        }
        return count;
    }

    private int invert(int rate, int uniform) {
        double target = (uniform + 0.5) / UNIT;
        double term = chanceOfNone[rate];
        double cumulative = term;
        int count = 0;
        while (cumulative < target) {
            term *= partRate[rate] / ++count;
            cumulative += term;
        }
        return count;
    }
}
