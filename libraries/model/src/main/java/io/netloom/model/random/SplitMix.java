package io.netloom.model.random;

/** The SplitMix64 generator. It is spelt out here because no JDK promises to keep its derived distributions. */
public final class SplitMix {
    private static final long GAMMA = 0x9e3779b97f4a7c15L;

    private final long seed;
    private long state;

    public SplitMix(long seed) {
        this.seed = seed;
        this.state = seed;
    }

    /** Scrambles a value, so that each bit of it flips about half of the result's. */
    public static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }

    /** A new stream that depends only on this one's seed and the label, not on what has been drawn. */
    public SplitMix stream(String label) {
        long hash = mix(seed + GAMMA);
        for (int i = 0; i < label.length(); i++) {
            hash = mix(hash + GAMMA + label.charAt(i));
        }
        return new SplitMix(hash);
    }

    public long nextLong() {
        state += GAMMA;
        return mix(state);
    }

    /** Uniform in [0, 1). */
    public double nextDouble() {
        return (double) (nextLong() >>> 11) * 0x1p-53;
    }

    /** Uniform in [0, bound), with a bias below 2^-32. */
    public int nextInt(int bound) {
        return (int) ((nextLong() >>> 1) % bound);
    }

    /** Standard normal, by the Box-Muller transform. */
    public double nextGaussian() {
        double radius = StrictMath.sqrt(-2 * StrictMath.log(1 - nextDouble()));
        return radius * StrictMath.cos(2 * Math.PI * nextDouble());
    }

    public int pick(int[] values) {
        return values[nextInt(values.length)];
    }

    /** Draws {@code count} of the values without replacement. */
    public int[] sample(int[] values, int count) {
        int[] rest = values.clone();
        int[] drawn = new int[count];
        for (int i = 0; i < count; i++) {
            int at = i + nextInt(rest.length - i);
            drawn[i] = rest[at];
            rest[at] = rest[i];
        }
        return drawn;
    }
}
