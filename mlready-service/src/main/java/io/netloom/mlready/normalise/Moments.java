package io.netloom.mlready.normalise;

/** What is known of a feature's finite values. With a count of 0, all else is 0 too. The deviation divides by n. */
public record Moments(long count, double mean, double deviation, double minimum, double maximum) {
    static final Moments NONE = new Moments(0, 0, 0, 0, 0);

    /** Works in units of the largest magnitude and around the mean, so no square overflows, vanishes or cancels. */
    static Moments of(double[] values) {
        int count = 0;
        double minimum = Double.POSITIVE_INFINITY;
        double maximum = Double.NEGATIVE_INFINITY;
        for (double value : values) {
            if (Double.isFinite(value)) {
                count++;
                minimum = value < minimum ? value : minimum;
                maximum = value > maximum ? value : maximum;
            }
        }
        if (count == 0) {
            return NONE;
        }
        if (minimum == maximum) {
            return new Moments(count, minimum, 0, minimum, maximum);
        }
        double perUnit = perUnit(minimum, maximum);
        double origin = minimum * perUnit;
        double sum = 0;
        for (double value : values) {
            if (Double.isFinite(value)) {
                sum += (value * perUnit) - origin;
            }
        }
        double mean = origin + (sum / count);
        double squares = 0;
        for (double value : values) {
            if (Double.isFinite(value)) {
                double distance = (value * perUnit) - mean;
                squares += distance * distance;
            }
        }
        return new Moments(count, mean / perUnit, Math.sqrt(squares / count) / perUnit, minimum, maximum);
    }

    /** The moments of both sets of values. Rounding depends on the order, so callers keep to the source's. */
    public Moments and(Moments other) {
        if (count == 0 || other.count == 0) {
            return count == 0 ? other : this;
        }
        double low = Math.min(minimum, other.minimum);
        double high = Math.max(maximum, other.maximum);
        double perUnit = perUnit(low, high);
        long total = count + other.count;
        double mine = (double) count / total;
        double theirs = (double) other.count / total;
        double gap = (other.mean * perUnit) - (mean * perUnit);
        double variance = (mine * square(deviation * perUnit))
                + (theirs * square(other.deviation * perUnit))
                + (mine * theirs * square(gap));
        return new Moments(
                total, ((mean * perUnit) + (gap * theirs)) / perUnit, Math.sqrt(variance) / perUnit, low, high);
    }

    /** A power of two, so that multiplying by it is exact. */
    private static double perUnit(double minimum, double maximum) {
        return Math.scalb(1.0, -Math.getExponent(Math.max(Math.abs(minimum), Math.abs(maximum))));
    }

    private static double square(double value) {
        return value * value;
    }
}
