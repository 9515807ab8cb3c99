package io.netloom.console.dashboard;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import io.netloom.schemas.spec.PacketNetwork;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Thins an episode's steps to the points of its charts, of which a router has at most {@link #MOST_POINTS}. */
final class ChartSeries {
    private static final int MOST_POINTS = 200;

    /** The steps from {@code step} on: packets delivered a step, drops over offers, and the mean over deliveries. The packet engine also has the bits delivered a second. */
    record Point(
            String router,
            int step,
            float delivered,
            float lossRatio,
            float meanDelay,
            @JsonInclude(Include.NON_NULL) @Nullable Double throughput) {}

    private final List<Point> points = new ArrayList<>();
    private final int steps;
    private final int width;
    private final @Nullable PacketNetwork packets;
    private long bits;
    private long offered;
    private long delivered;
    private long dropped;
    private double delay;

    /** {@code packets} is null under the slotted engine. */
    ChartSeries(int steps, @Nullable PacketNetwork packets) {
        this.steps = steps;
        this.packets = packets;
        width = stepsPerPoint(steps);
    }

    static int stepsPerPoint(int steps) {
        return (steps + MOST_POINTS - 1) / MOST_POINTS;
    }

    /** Takes each router's steps in order. */
    void add(
            String router,
            int step,
            int offeredNow,
            int deliveredNow,
            int droppedNow,
            float meanDelay,
            long deliveredBits) {
        bits += deliveredBits;
        offered += offeredNow;
        delivered += deliveredNow;
        dropped += droppedNow;
        delay += deliveredNow == 0 ? 0 : (double) meanDelay * deliveredNow;
        int taken = step % width + 1;
        if (taken == width || step == steps - 1) {
            float loss = offered == 0 ? 0 : (float) dropped / (float) offered;
            Double throughput = packets == null ? null : (double) bits / taken / packets.step();
            points.add(new Point(
                    router,
                    step + 1 - taken,
                    (float) delivered / (float) taken,
                    loss,
                    (float) (delay / (double) delivered),
                    throughput));
            bits = 0;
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
