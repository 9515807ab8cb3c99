package io.netloom.model.load;

import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.Experiment;
import io.netloom.schemas.telemetry.DemandRates;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The stretch of a series of matrices that an episode plays, as rates in the engine's unit. */
public final class Playlist {
    private final EpisodeSpec spec;
    private final Experiment.MatrixStretch stretch;
    private final double scale;

    Playlist(EpisodeSpec spec, Experiment.MatrixStretch stretch, double scale) {
        this.spec = spec;
        this.stretch = stretch;
        this.scale = scale;
    }

    /** The steps at which a matrix comes into force. */
    private IntStream turns() {
        return IntStream.iterate(0, step -> step < spec.steps(), step -> step + stretch.stepsPerMatrix());
    }

    public boolean turnsAt(int step) {
        return step % stretch.stepsPerMatrix() == 0;
    }

    /** By flow. They are single precision, so the rates that are stored are the ones simulated. */
    public double[] ratesAt(int step) {
        float[] series = spec.topology().own().series();
        int flows = stretch.trainMean().length;
        int first = stretch.matrixAt(step) * flows;
        return IntStream.range(first, first + flows)
                .mapToDouble(at -> (float) (series[at] * scale))
                .toArray();
    }

    /** Sends the rows of the table {@code demands}. */
    public void report(String run, Consumer<Telemetry> listener) {
        turns().forEachOrdered(step -> {
            double[] rates = ratesAt(step);
            float[] stored = new float[rates.length];
            for (int flow = 0; flow < rates.length; flow++) {
                stored[flow] = (float) rates[flow];
            }
            listener.accept(new DemandRates(run, spec.episodeId(), step, stretch.matrixAt(step), stored));
        });
    }

    /** By flow, over the steps that summaries count, so that a summary's packets go with its rate. */
    double[] meanRates() {
        double[] mean = new double[stretch.trainMean().length];
        turns().forEachOrdered(step -> {
            int counted = Math.min(step + stretch.stepsPerMatrix(), spec.steps()) - Math.max(step, spec.firstCounted());
            double part = (double) Math.max(0, counted) / (spec.steps() - spec.firstCounted());
            double[] rates = ratesAt(step);
            Arrays.setAll(mean, flow -> mean[flow] + part * rates[flow]);
        });
        return mean;
    }
}
