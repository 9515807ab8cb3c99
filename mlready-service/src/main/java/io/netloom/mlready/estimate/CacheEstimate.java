package io.netloom.mlready.estimate;

/**
 * One generation of a cache.
 *
 * @param seconds to build it from committed shards, on one core
 * @param atMost whether {@code where} may leave out rows that the figures count
 */
public record CacheEstimate(String name, long samples, long bytes, double seconds, boolean atMost) {}
