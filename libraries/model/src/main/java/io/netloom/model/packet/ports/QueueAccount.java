package io.netloom.model.packet.ports;

import io.netloom.schemas.spec.PortKind;

/** One queue's limits, what it holds, and its running sums. It holds a packet until the last bit is sent. */
final class QueueAccount {
    private final int mostPackets;
    private final long intactBits;
    private long mostBits;

    int held;
    long heldBits;
    int peak;
    long sent;
    long sentBits;

    /** Packets that did not fit, or that it held when its link failed. */
    long unsent;

    /** Packets that were on the wire when its link failed. */
    long lostOnWire;

    /** The sum over packets of the ticks that each is held. */
    double packetTicks;

    QueueAccount(long buffer, boolean inBits) {
        mostPackets = inBits ? Integer.MAX_VALUE : (int) buffer;
        intactBits = inBits ? buffer : Long.MAX_VALUE;
        mostBits = intactBits;
    }

    /** Whether a packet fits and makes no new peak. If so, it would too after any of those held had left. */
    boolean takesQuietly(int bits) {
        return held < peak && heldBits + bits <= mostBits;
    }

    /** Whether a packet fits. One that does not is counted as dropped. */
    boolean makesRoom(int bits) {
        if (held >= mostPackets || heldBits + bits > mostBits) {
            unsent++;
            return false;
        }
        peak = Math.max(peak, held + 1);
        return true;
    }

    boolean holds(PortKind.MarkingThreshold threshold) {
        return (threshold.inBits() ? heldBits : held) >= threshold.ahead();
    }

    void take(int bits) {
        held++;
        heldBits += bits;
    }

    void send(int bits) {
        held--;
        heldBits -= bits;
        sent++;
        sentBits += bits;
    }

    /** Drops what it holds, and takes nothing until {@link #reopen()}. */
    void close() {
        unsent += held;
        held = 0;
        heldBits = 0;
        mostBits = 0;
    }

    void reopen() {
        mostBits = intactBits;
    }
}
