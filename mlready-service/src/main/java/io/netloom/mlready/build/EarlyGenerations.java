package io.netloom.mlready.build;

import io.netloom.mlready.estimate.CacheEstimator;

/**
 * When a run publishes a generation of an unfinished dataset. The last such generation outlives the run, for its
 * readers, and may take a fifth of what the finished cache does.
 */
final class EarlyGenerations {
    /** Less than a fifth, since both sizes are estimates. */
    private static final int FINISHED_TO_EARLY = 6;

    /** Files' headers do not shrink with their rows, so they may be most of a cache that compresses well. */
    private static final long SPARE_BYTES = 32_000;

    private EarlyGenerations() {}

    /** {@code covered} is the number of shards in the current generation, or 0. */
    static boolean isDue(CacheJob job, int covered) {
        var definition = job.definition();
        var parts = job.source().parts();
        int planned =
                definition.context().dataset(definition.node()).sweep().plan().shards();
        if (parts.size() < 2 * covered
                || (long) FINISHED_TO_EARLY * parts.size() > planned
                || !definition.selection().followsFromPlan()) {
            return false;
        }
        var estimator = new CacheEstimator(definition);
        int[] shards =
                parts.stream().mapToInt(part -> Integer.parseInt(part.name())).toArray();
        return estimator.of(shards).bytes() + SPARE_BYTES <= estimator.whole().bytes() / FINISHED_TO_EARLY;
    }
}
