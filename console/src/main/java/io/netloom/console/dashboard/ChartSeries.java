package io.netloom.console.dashboard;

import java.util.ArrayList;
import java.util.List;

/** Thins an episode's steps to the points of its charts, of which a router has at most {@link #MOST_POINTS}. */
final class ChartSeries {
    private static final int MOST_POINTS = 200;

    /** The steps from {@code step} on: packets delivered a step, drops over offers, and the mean over deliveries. */
    record Point(String router, int step, float delivered, float lossRatio, float meanDelay) {}

    private final List<Point> points = new ArrayList<>();
    private final int steps;
    private final int width;
    private long offered;
    private long delivered;
    private long dropped;
    private double delay;

    ChartSeries(int steps) {
        this.steps = steps;
        width = stepsPerPoint(steps);
    }

    static int stepsPerPoint(int steps) {
        return (steps + MOST_POINTS - 1) / MOST_POINTS;
    }

    /** Takes each router's steps in order. */
    void add(String router, int step, int offeredNow, int deliveredNow, int droppedNow, float meanDelay) {
        offered += offeredNow;
        delivered += deliveredNow;
        dropped += droppedNow;
        delay += deliveredNow == 0 ? 0 : (double) meanDelay * deliveredNow;
        int taken = step % width + 1;
        if (taken == width || step == steps - 1) {
            float loss = offered == 0 ? 0 : (float) dropped / (float) offered;
            float throughput = (float) delivered / (float) taken;
            points.add(new Point(router, step + 1 - taken, throughput, loss, (float) (delay / (double) delivered)));
            offered = 0;
            delivered = 0;
            dropped = 0;
            delay = 0;
        }
    }

    /** The points that have become whole since the last call. */
    List<Point> drain() {
        List<Point> whole = List.copyOf(points);
        points.clear();
        return whole;
    }
}
