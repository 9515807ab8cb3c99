package io.netloom.model.packet.ports;

import java.util.Arrays;

/** A scheduler that tags each packet as it comes, and sends the smallest tag. Of equal ones, the lower queue's goes first. */
abstract sealed class SmallestTag implements Scheduler permits VirtualClock, FairQueueing {
    final double[] shares;

    /** By queue: the tag of its latest packet. */
    final double[] last;

    /** Ticks for each bit. */
    double pace;

    SmallestTag(double[] shares) {
        this.shares = shares;
        last = new double[shares.length];
    }

    /** Tags a packet that starts no sooner than {@code clock}. The bits of positive doubles sort as the numbers do. */
    final long finish(int queue, double clock, double work) {
        last[queue] = Math.max(last[queue], clock) + work / shares[queue];
        return Double.doubleToRawLongBits(last[queue]);
    }

    @Override
    public final int next(PacketLine[] waiting, int backlogged) {
        int best = Integer.numberOfTrailingZeros(backlogged);
        for (int rest = backlogged & (backlogged - 1); rest != 0; rest &= rest - 1) {
            int queue = Integer.numberOfTrailingZeros(rest);
            best = waiting[queue].firstStamp() < waiting[best].firstStamp() ? queue : best;
        }
        return best;
    }

    @Override
    public void repace(long now, double newPace) {
        pace = newPace;
    }

    @Override
    public void forget() {
        Arrays.fill(last, 0);
    }
}
