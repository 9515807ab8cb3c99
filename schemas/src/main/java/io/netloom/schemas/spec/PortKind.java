package io.netloom.schemas.spec;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How an output port holds its packets, and which it sends next.
 *
 * @param buffers by queue, in bits if {@code inBits} and else in packets
 * @param queuePerClass whether there is a queue for each class that the traffic has. One buffer then serves for each
 * @param weights by queue; empty for a scheduler that has none
 * @param quantumBits 0 but for {@link Discipline#DRR}
 */
public record PortKind(
        Discipline scheduler,
        long[] buffers,
        boolean inBits,
        boolean queuePerClass,
        double[] weights,
        long quantumBits,
        @Nullable MarkingThreshold ecn) {
    /** A packet that finds this many packets, or bits, in its queue is marked if its transport uses ECN. */
    public record MarkingThreshold(long ahead, boolean inBits) {}

    public PortKind(
            Discipline scheduler,
            long[] buffers,
            boolean inBits,
            boolean queuePerClass,
            double[] weights,
            long quantumBits) {
        this(scheduler, buffers, inBits, queuePerClass, weights, quantumBits, null);
    }

    public PortKind marking(MarkingThreshold threshold) {
        return new PortKind(scheduler, buffers, inBits, queuePerClass, weights, quantumBits, threshold);
    }
    /** The {@code link_scheduler} column has their ordinals, so a new one goes last. */
    public enum Discipline {
        FIFO,
        PRIORITY,
        VIRTUAL_CLOCK,
        WFQ,
        DRR;

        public boolean isWeighted() {
            return this != FIFO && this != PRIORITY;
        }
    }

    /** The port that traffic of this many classes meets. */
    public PortKind forClasses(int classes) {
        if (!queuePerClass) {
            return this;
        }
        long[] each = new long[classes];
        Arrays.fill(each, buffers[0]);
        return new PortKind(scheduler, each, inBits, false, weights, quantumBits, ecn);
    }

    public int queues() {
        return buffers.length;
    }

    /** Each queue's part of the weights, or NaN if there are none. */
    public double[] shares() {
        double total = Arrays.stream(weights).reduce(0, Double::sum);
        return IntStream.range(0, queues())
                .mapToDouble(queue -> weights.length == 0 ? Double.NaN : weights[queue] / total)
                .toArray();
    }
}
