package io.netloom.mlready.normalise;

/**
 * A normalised value is {@code (x - shift) / scale}.
 *
 * @param kind the normaliser's name, or for {@code scale} either {@code centered} or {@code positive}
 * @param count how many finite train values they were fitted on
 */
public record Parameters(String kind, double shift, double scale, long count) {
    public static final Parameters IDENTITY = identity(Moments.NONE);

    /** Parameters that change nothing. */
    public static Parameters identity(Moments train) {
        return new Parameters("none", 0, 1, train.count());
    }

    /** A feature that does not vary keeps its unit, and so does one whose scale would be 0. */
    static Parameters of(String kind, double shift, double scale, Moments train) {
        boolean useless = scale == 0 || train.minimum() == train.maximum();
        return new Parameters(kind, shift, useless ? 1 : scale, train.count());
    }

    /** Normalises in double and rounds once. NaN becomes {@code fill}, which may itself be NaN. */
    public float[] apply(double[] values, float fill) {
        var result = new float[values.length];
        for (int i = 0; i < result.length; i++) {
            double value = values[i];
            result[i] = Double.isNaN(value) ? fill : (float) ((value - shift) / scale);
        }
        return result;
    }
}
