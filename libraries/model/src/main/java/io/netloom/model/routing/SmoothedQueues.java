package io.netloom.model.routing;

/** The moving average of the packets that each node holds, up to the step before. */
public final class SmoothedQueues {
    private static final double KEPT = 0.8;
    private static final double NEW = 0.2;

    /** Too small to change any sum that it enters. Left to decay, it would turn subnormal, which is slow. */
    private static final double NEGLIGIBLE = 1e-100;

    private final double[] smoothed;

    public SmoothedQueues(int nodes) {
        smoothed = new double[nodes];
    }

    double[] byNode() {
        return smoothed;
    }

    /** Takes in the queues at the end of a step. */
    public void add(int step, int[] depth) {
        for (int node = 0; node < depth.length; node++) {
            smoothed[node] = KEPT * smoothed[node] + NEW * depth[node];
        }
        for (int node = 0; step % 1000 == 0 && node < depth.length; node++) {
            smoothed[node] = smoothed[node] < NEGLIGIBLE ? 0 : smoothed[node];
        }
    }
}
