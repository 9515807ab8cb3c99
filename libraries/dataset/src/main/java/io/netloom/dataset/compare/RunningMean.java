package io.netloom.dataset.compare;

import org.apache.commons.math3.distribution.TDistribution;

/** Welford's running mean and variance, of the values that are not NaN. */
final class RunningMean {
    private long n;
    private double mean;
    private double squares;

    void add(double value) {
        if (!Double.isNaN(value)) {
            double step = value - mean;
            mean += step / (double) ++n;
            squares += step * (value - mean);
        }
    }

    MeanEstimate estimate() {
        if (n < 2) {
            return new MeanEstimate(n, n == 0 ? Double.NaN : mean, Double.NaN, Double.NaN);
        }
        double degrees = n - 1.0;
        double t = new TDistribution(null, degrees).inverseCumulativeProbability(0.975);
        double half = t * Math.sqrt(squares / degrees / (double) n);
        return new MeanEstimate(n, mean, mean - half, mean + half);
    }
}
