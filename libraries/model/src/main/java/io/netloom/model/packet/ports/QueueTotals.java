package io.netloom.model.packet.ports;

/**
 * A queue's running sums at one tick.
 *
 * @param sentBits includes the part of a packet that is on the wire by then
 * @param packetTicks the integral of the packets held
 */
public record QueueTotals(long offered, long sent, long dropped, long sentBits, double packetTicks) {
    public QueueTotals since(QueueTotals before) {
        return new QueueTotals(
                offered - before.offered,
                sent - before.sent,
                dropped - before.dropped,
                sentBits - before.sentBits,
                packetTicks - before.packetTicks);
    }
}
