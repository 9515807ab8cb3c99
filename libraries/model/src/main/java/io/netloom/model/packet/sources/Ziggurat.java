package io.netloom.model.packet.sources;

import io.netloom.model.random.SplitMix;
import java.util.Arrays;

/**
 * Exponential draws with a mean of 1, by the method of Marsaglia and Tsang: layers of equal area cover the density, and
 * 98 draws in 100 fall where a layer lies wholly under it, and need no logarithm.
 */
public final class Ziggurat {
    private static final int LAYERS = 256;

    /** Where the tail begins. With it, the last of the layers ends at the density's peak. */
    private static final double TAIL = 7.69711747013105;

    /** By layer from the bottom: its width, and the density there. The bottom one is widened by the tail's area. */
    private static final double[] WIDTH = new double[LAYERS + 1];

    private static final double[] DENSITY = new double[LAYERS + 1];

    static {
        double area = (TAIL + 1) * StrictMath.exp(-TAIL);
        WIDTH[0] = TAIL + 1;
        WIDTH[1] = TAIL;
        for (int layer = 1; layer < LAYERS - 1; layer++) {
            WIDTH[layer + 1] = -StrictMath.log(StrictMath.exp(-WIDTH[layer]) + area / WIDTH[layer]);
        }
        Arrays.setAll(DENSITY, layer -> StrictMath.exp(-WIDTH[layer]));
    }

    private Ziggurat() {}

    public static double exponential(SplitMix random) {
        long draw = random.nextLong();
        int layer = (int) draw & (LAYERS - 1);
        double x = (double) (draw >>> 11) * 0x1p-53 * WIDTH[layer];
        return x < WIDTH[layer + 1] ? x : atTheEdge(random, layer, x);
    }

    private static double atTheEdge(SplitMix random, int layer, double x) {
        if (layer == 0) {
            return TAIL + exponential(random);
        }
        double y = DENSITY[layer] + random.nextDouble() * (DENSITY[layer + 1] - DENSITY[layer]);
        return y < StrictMath.exp(-x) ? x : exponential(random);
    }
}
