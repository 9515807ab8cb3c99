package io.netloom.model.packet.transfers;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.sources.Ziggurat;
import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.TransferTraffic;
import io.netloom.schemas.telemetry.EndedTransfers;

/** A flow's transfers in time. They come at Poisson times, or if endless, once within the first step. */
public final class TransferSource {
    private final TransferTraffic traffic;
    private final SizeDistribution distribution;
    private final double meanBits;
    private final SplitMix times;
    private final SplitMix sizes;
    private double gap;
    private long due;

    /** One for each of the flows' mean rates, in bits a second. The flows of an incast draw the same times. */
    public static TransferSource[] all(TransferTraffic traffic, double[] rates, long stepTicks, SplitMix random) {
        double meanBits =
                traffic.isEndless() ? Double.NaN : new SizeDistribution(traffic.sizes()).meanBits(traffic.tcp());
        var sources = new TransferSource[rates.length];
        for (int flow = 0; flow < rates.length; flow++) {
            var source = new TransferSource(
                    traffic,
                    meanBits,
                    random.stream("times " + flow / traffic.incast()),
                    random.stream("sizes " + flow));
            source.due = traffic.isEndless() ? (long) (source.times.nextDouble() * (double) stepTicks) : 0;
            source.changeRate(0, rates[flow]);
            sources[flow] = source;
        }
        return sources;
    }

    private TransferSource(TransferTraffic traffic, double meanBits, SplitMix times, SplitMix sizes) {
        this.traffic = traffic;
        this.meanBits = meanBits;
        this.times = times;
        this.sizes = sizes;
        distribution = new SizeDistribution(traffic.sizes());
    }

    /** The tick at which the next transfer starts. */
    public long due() {
        return due;
    }

    /** Takes the next transfer. Returns its bytes, or {@link EndedTransfers#ENDLESS}. */
    public long take() {
        if (traffic.isEndless()) {
            due = Ticks.NEVER;
            return EndedTransfers.ENDLESS;
        }
        drawFrom(due);
        return distribution.quantile(sizes.nextDouble());
    }

    /** Goes on at another mean rate, from a tick that is not after {@link #due()}. An endless transfer has no rate. */
    public void changeRate(long now, double mean) {
        if (!traffic.isEndless()) {
            gap = meanBits * Ticks.PER_SECOND / mean;
            drawFrom(now);
        }
    }

    private void drawFrom(long now) {
        double wait = Ziggurat.exponential(times) * gap + 0.5;
        due = wait < (double) (Ticks.NEVER - now) ? now + (long) wait : Ticks.NEVER;
    }
}
