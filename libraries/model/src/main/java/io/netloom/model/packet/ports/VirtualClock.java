package io.netloom.model.packet.ports;

/** A tag is the tick at which the packet would have been sent on a link with only its queue's share of the rate. */
final class VirtualClock extends SmallestTag {
    VirtualClock(double[] shares) {
        super(shares);
    }

    @Override
    public long tag(int queue, int bits, long now) {
        return finish(queue, (double) now, bits * pace);
    }
}
