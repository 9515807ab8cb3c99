package io.netloom.model.packet.tcp;

/** RFC 9438: the window follows a cubic in the time since a loss, whose plateau is where that loss came. */
final class Cubic implements Transport {
    private static final double C = 0.4;
    private static final double BETA = 0.7;

    /** With this, a window that falls to {@link #BETA} has Reno's mean. */
    private static final double RENO_PACE = 3 * (1 - BETA) / (1 + BETA);

    /** The RFC's W_max, or 0 if the next epoch begins on its plateau. */
    private double plateau;

    private double beforeLoss;

    /** The time at which the curve reaches its plateau, or NaN until congestion avoidance begins. */
    private double plateauAt = Double.NaN;

    /** The window that Reno would have, below which this one never stays. */
    private double reno;

    @Override
    public double grow(double window, long segments, double now, double rtt) {
        if (Double.isNaN(plateauAt)) {
            plateau = Math.max(plateau, window);
            plateauAt = now + StrictMath.cbrt((plateau - window) / C);
            reno = window;
        }
        double share = (double) segments / window;
        reno += (reno < beforeLoss ? RENO_PACE : 1) * share;
        if (curve(now) < reno) {
            return Math.max(window, reno);
        }
        double target = Math.max(window, Math.min(curve(now + rtt), 1.5 * window));
        return window + (target - window) * Math.min(1, share);
    }

    private double curve(double time) {
        double beyond = time - plateauAt;
        return C * beyond * beyond * beyond + plateau;
    }

    @Override
    public double afterLoss(double window, double flight) {
        // Fast convergence: a loss below the last plateau means that another flow has come, so leave it room.
        plateau = window < plateau ? window * (1 + BETA) / 2 : window;
        beforeLoss = window;
        plateauAt = Double.NaN;
        return BETA * flight;
    }

    @Override
    public double afterTimeout(double window, double flight) {
        double threshold = afterLoss(window, flight);
        plateau = 0;
        return threshold;
    }
}
