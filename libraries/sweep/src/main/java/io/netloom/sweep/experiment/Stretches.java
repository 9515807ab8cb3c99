package io.netloom.sweep.experiment;

import io.netloom.schemas.spec.Experiment;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.sweep.document.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Cuts a series of matrices into the splits' parts, in the order of time, and each part into stretches of an episode's
 * length. The parts depend on the shares alone, so more replicates move no stretch.
 */
public final class Stretches {
    private final int stepsPerMatrix;
    private final int perEpisode;

    /** By split: its first matrix. The last is the number of matrices. */
    private final int[] bounds;

    private final double[] trainMean;

    /** {@code shares} are by split, train first. */
    public Stretches(FixedGraph graph, int stepsPerMatrix, int steps, List<BigDecimal> shares) {
        this.stepsPerMatrix = stepsPerMatrix;
        perEpisode = (steps - 1) / stepsPerMatrix + 1;
        IntFunction<BigDecimal> before = split -> shares.stream().limit(split).reduce(BigDecimal.ZERO, BigDecimal::add);
        bounds = IntStream.rangeClosed(0, shares.size())
                .map(split -> before.apply(split)
                        .multiply(BigDecimal.valueOf(graph.matrices()))
                        .divide(before.apply(shares.size()), 0, RoundingMode.FLOOR)
                        .intValueExact())
                .toArray();
        // A sweep with no train split calibrates on the earliest that it has.
        int calibrated =
                Arrays.stream(bounds).filter(bound -> bound > 0).findFirst().orElseThrow();
        float[] series = graph.ownOrNone().series();
        trainMean = new double[graph.demandSource().length];
        for (int at = 0; at < calibrated * trainMean.length; at++) {
            trainMean[at % trainMean.length] += series[at];
        }
        Arrays.setAll(trainMean, flow -> trainMean[flow] / calibrated);
    }

    /** For the replicate that is at this place, from 0, among those of its split. */
    public Experiment.MatrixStretch of(int split, int place) {
        return new Experiment.MatrixStretch(bounds[split] + place * perEpisode, stepsPerMatrix, trainMean);
    }

    /** Why a split cannot have this many replicates, as a clause about the series. */
    public Optional<String> shortage(int split, String name, int replicates) {
        long needed = (long) replicates * perEpisode;
        int there = bounds[split + 1] - bounds[split];
        return needed <= there
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "has %,d matrices, of which %,d are %s's part, and %s needs %,d: %s of %,d each. Lower replicates or steps, raise steps_per_matrix, or change splits",
                        bounds[bounds.length - 1],
                        there,
                        name,
                        name,
                        needed,
                        Words.count(replicates, "replicate"),
                        perEpisode));
    }

    public boolean hasTrainTraffic() {
        return Arrays.stream(trainMean).anyMatch(mean -> mean > 0);
    }
}
