package io.netloom.model.packet.ports;

/**
 * Weighted fair queueing, after Parekh and Gallager. It follows a fluid port, which serves all its backlogged queues at
 * once by their shares. Virtual time is the bits that a share of 1 would have got there, and a tag is the virtual time at
 * which the fluid port finishes the packet.
 */
final class FairQueueing extends SmallestTag {
    private double virtualTime;
    private long followedTo;

    /** A bit for each queue that is backlogged in the fluid port. */
    private int flowing;

    FairQueueing(double[] shares) {
        super(shares);
    }

    @Override
    public long tag(int queue, int bits, long now) {
        follow(now);
        flowing |= 1 << queue;
        return finish(queue, virtualTime, bits);
    }

    @Override
    public void repace(long now, double newPace) {
        follow(now);
        super.repace(now, newPace);
    }

    @Override
    public void forget() {
        super.forget();
        virtualTime = 0;
        flowing = 0;
    }

    /** Virtual time speeds up each time that a fluid queue runs empty. */
    private void follow(long now) {
        double bits = (double) (now - followedTo) / pace;
        followedTo = now;
        while (flowing != 0) {
            double sharing = 0;
            int soonest = Integer.numberOfTrailingZeros(flowing);
            for (int rest = flowing; rest != 0; rest &= rest - 1) {
                int queue = Integer.numberOfTrailingZeros(rest);
                sharing += shares[queue];
                soonest = last[queue] < last[soonest] ? queue : soonest;
            }
            double needed = (last[soonest] - virtualTime) * sharing;
            if (needed > bits) {
                virtualTime += bits / sharing;
                return;
            }
            bits -= needed;
            virtualTime = last[soonest];
            flowing ^= 1 << soonest;
        }
    }
}
