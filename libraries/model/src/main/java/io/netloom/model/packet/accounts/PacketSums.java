package io.netloom.model.packet.accounts;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.standard.ColumnRange;

/** Running sums for one flow or for the network. {@code delay} is in ticks, over the delivered packets. */
public class PacketSums {
    public long offered;

    /** Offered packets that their source had no room or no way for. */
    public long refused;

    public long delivered;
    public long deliveredBits;
    public long dropped;
    public long routeChanges;
    public double delay;

    /** Adds another's sums to these. */
    public final void add(PacketSums other) {
        offered += other.offered;
        refused += other.refused;
        delivered += other.delivered;
        deliveredBits += other.deliveredBits;
        dropped += other.dropped;
        routeChanges += other.routeChanges;
        delay += other.delay;
    }

    public final void clear() {
        offered = 0;
        refused = 0;
        delivered = 0;
        deliveredBits = 0;
        dropped = 0;
        routeChanges = 0;
        delay = 0;
    }

    /** By how many the packets in flight have grown. */
    public final long growth() {
        return offered - delivered - dropped;
    }

    /** In seconds. */
    public final float meanDelay() {
        return ColumnRange.mean(Ticks.seconds(delay), (double) delivered);
    }
}
