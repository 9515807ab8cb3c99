package io.netloom.model.packet.sources;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.PacketTraffic;
import io.netloom.schemas.spec.PacketTraffic.TimingKind;

/**
 * A flow's packets in time, from a random stream of its own. Its next event is a packet or the end of a period. Poisson
 * arrivals have no memory, so the wait for a packet is simply drawn again when the rate changes.
 */
public final class PacketSource {
    private final FlowTraffic traffic;
    private final SizeDraw sizes;
    private final SplitMix random;
    private final long stepTicks;
    private final boolean constant;

    /** By state: the mean ticks between packets, and the mean length of a period. */
    private double[] gaps;

    private final double[] periods;

    private int state;
    private double gap;
    private long periodEnd;
    private long due;

    /** The tick at which the flow got its rate. */
    private long since;

    /** Of a constant flow: the gaps from {@link #since} to its next packet. The fraction is its phase. */
    private double gapsToNext;

    public PacketSource(FlowTraffic traffic, SizeDraw sizes, long stepTicks, SplitMix random) {
        this.traffic = traffic;
        this.sizes = sizes;
        this.stepTicks = stepTicks;
        this.random = random;
        PacketTraffic.Timing timing = traffic.arrivals();
        constant = timing.kind() == TimingKind.CONSTANT;
        gaps = gapsOf(traffic);
        periods = timing.kind() == TimingKind.MMPP
                ? new double[] {
                    stepsFor(traffic.profile().pIdleToBurst()),
                    stepsFor(traffic.profile().pBurstToIdle())
                }
                : new double[] {timing.meanOff() * Ticks.PER_SECOND, timing.meanOn() * Ticks.PER_SECOND};
        gapsToNext = random.nextDouble() - 1;
        beginPeriod(random.nextDouble() < traffic.burstShare() ? 1 : 0);
        drawNext();
    }

    private static double[] gapsOf(FlowTraffic traffic) {
        double bitTicks = traffic.sizes().meanBits() * Ticks.PER_SECOND;
        return new double[] {bitTicks / traffic.idle(), bitTicks / traffic.burst()};
    }

    /** An exponential draw with this mean, rounded down, is the steps that pass before one with this chance. */
    private static double stepsFor(double chance) {
        return chance == 0 ? Double.POSITIVE_INFINITY : -1 / StrictMath.log1p(-chance);
    }

    /** The tick of the next event. */
    public long due() {
        return due;
    }

    /** Gives 0 while idle or off, and 1 in a burst or while on. */
    public int state() {
        return state;
    }

    /** Takes the next event. Returns the bits of its packet, or 0 if it is the end of a period. */
    public int take() {
        int bits = 0;
        if (due == periodEnd) {
            beginPeriod(1 - state);
        } else {
            bits = sizes.next(random);
        }
        drawNext();
        return bits;
    }

    /** Goes on at another mean rate, from a tick that is not after {@link #due()}. It keeps its period and its phase. */
    public void changeRate(long now, double mean) {
        gapsToNext = Math.max(0, gapsToNext - (double) (now - since) / gap) - 1;
        since = now;
        due = now;
        gaps = gapsOf(
                new FlowTraffic(traffic.trafficClass(), traffic.arrivals(), traffic.sizes(), traffic.profile(), mean));
        gap = gaps[state];
        drawNext();
    }

    private void drawNext() {
        double wait = constant
                ? Math.floor(++gapsToNext * gap) - (double) (due - since)
                : Ziggurat.exponential(random) * gap + 0.5;
        due = wait < (double) (periodEnd - due) ? due + (long) wait : periodEnd;
    }

    private void beginPeriod(int newState) {
        state = newState;
        gap = gaps[state];
        double length =
                switch (traffic.arrivals().kind()) {
                    case POISSON, CONSTANT -> Double.POSITIVE_INFINITY;
                    case ON_OFF -> Math.ceil(Ziggurat.exponential(random) * periods[state]);
                    case MMPP -> Math.floor(Ziggurat.exponential(random) * periods[state]) + 1;
                };
        long unit = traffic.arrivals().kind() == TimingKind.MMPP ? stepTicks : 1;
        periodEnd = length * (double) unit < (double) (Ticks.NEVER - due) ? due + ((long) length) * unit : Ticks.NEVER;
    }
}
