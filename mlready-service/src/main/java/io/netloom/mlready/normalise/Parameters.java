package io.netloom.mlready.normalise;

import io.netloom.mlready.column.Series;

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

    /**
     * Normalises in double and rounds once, into one column of a matrix that is {@code width} wide. NaN becomes {@code
     * fill}, which may itself be NaN.
     */
    public void apply(Series raw, float fill, float[] matrix, int column, int width) {
        var portion = new double[Math.min(raw.size(), 1024)];
        for (int done = 0; done < raw.size(); done += portion.length) {
            int count = Math.min(portion.length, raw.size() - done);
            raw.copyNumbers(done, portion, 0, count);
            apply(portion, count, fill, matrix, (done * width) + column, width);
        }
    }

    private void apply(double[] values, int count, float fill, float[] matrix, int first, int width) {
        for (int i = 0; i < count; i++) {
            values[i] = (values[i] - shift) / scale;
        }
        for (int i = 0, at = first; i < count; i++, at += width) {
            matrix[at] = Double.isNaN(values[i]) ? fill : (float) values[i];
        }
    }
}
