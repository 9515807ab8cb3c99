package io.netloom.dataset.compare;

/**
 * A mean over {@code n} episodes, with its 95% t interval. The mean is NaN if there are none, and the interval's ends are
 * NaN if there are fewer than two.
 */
public record MeanEstimate(long n, double mean, double low, double high) {}
