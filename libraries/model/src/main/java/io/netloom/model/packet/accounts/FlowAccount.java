package io.netloom.model.packet.accounts;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.standard.ColumnRange;

/** One flow's sums in the current step, and what its summary needs of the steps that count. */
public final class FlowAccount extends PacketSums {
    private final PacketSums counted = new PacketSums();
    private long inFlight;
    private long offeredEarlier;

    private DelaySketch delays = new DelaySketch();
    private long hops;
    private double travelled;
    private double longest;
    private double jitter;

    /** The first delay, or NaN before it. Squares are taken from there, so that a small spread keeps its digits. */
    private double first = Double.NaN;

    private double squares;
    private double latest;

    public void deliver(double delayTicks, int bits, int hopCount, long travelledTicks) {
        if (Double.isNaN(first)) {
            first = delayTicks;
            latest = delayTicks;
        }
        delivered++;
        deliveredBits += bits;
        delay += delayTicks;
        hops += hopCount;
        travelled += (double) travelledTicks;
        squares += (delayTicks - first) * (delayTicks - first);
        jitter += Math.abs(delayTicks - latest);
        latest = delayTicks;
        if (delayTicks > longest) {
            longest = delayTicks;
        }
        delays.add(delayTicks);
    }

    /** Moves the step's sums into {@link #counted()} and {@code network}. */
    public void endStep(PacketSums network) {
        inFlight += growth();
        counted.add(this);
        network.add(this);
        clear();
    }

    /** Ends the warm-up: forgets all but the packets in flight. */
    public void restart() {
        offeredEarlier += counted.offered;
        counted.clear();
        delays = new DelaySketch();
        hops = 0;
        travelled = 0;
        longest = 0;
        jitter = 0;
        first = Double.NaN;
        squares = 0;
    }

    public long inFlight() {
        return inFlight + growth();
    }

    /** In all steps that have ended, those of the warm-up too. */
    public long everOffered() {
        return offeredEarlier + counted.offered;
    }

    /** The sums of the steps that have ended. */
    public PacketSums counted() {
        return counted;
    }

    public DelaySketch delays() {
        return delays;
    }

    /** In seconds, as are all times below. */
    public float deviation() {
        if (counted.delivered == 0) {
            return Float.NaN;
        }
        double shift = counted.delay / (double) counted.delivered - first;
        return (float) Ticks.seconds(Math.sqrt(Math.max(0, squares / (double) counted.delivered - shift * shift)));
    }

    public float percentile(int percent) {
        return counted.delivered == 0
                ? Float.NaN
                : (float) Ticks.seconds(Math.min(longest, delays.percentile(percent)));
    }

    public float longest() {
        return (float) Ticks.seconds(longest);
    }

    public float meanQueueing() {
        return ColumnRange.mean(Ticks.seconds(counted.delay - travelled), (double) counted.delivered);
    }

    public float meanTravelled() {
        return ColumnRange.mean(Ticks.seconds(travelled), (double) counted.delivered);
    }

    public float jitter() {
        return ColumnRange.mean(Ticks.seconds(jitter), (double) Math.max(0, counted.delivered - 1));
    }

    public float meanHops() {
        return ColumnRange.mean(hops, counted.delivered);
    }
}
