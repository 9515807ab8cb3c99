package io.netloom.model.packet.ports;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.schemas.spec.PortKind;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * The sending end of a link, with its wire. The wire has each packet whose sending has a known end, which is its stamp.
 *
 * <p>The end of a sending is no event. A port catches up when a packet comes or lands, and at the end of a step. That is
 * soon enough, since the next packet cannot land before the one ahead of it does. So a port has one event: the landing of
 * its oldest packet.
 */
public abstract sealed class Port permits FifoPort, ScheduledPort {
    /** Hears of a packet that a failure destroys. */
    public interface Casualties {
        void lose(long label, boolean wasOnWire);
    }

    final PacketRing wire = new PacketRing();
    final QueueAccount[] queues;

    /** Ticks for each bit, at the rate in force. */
    double pace;

    private final double rate;
    private final long delay;
    private double share = 1;

    /** A packet keeps the pace that it began with. These are that of the one that a change met, and its end. */
    private double formerPace;

    private long formerPaceUntil = -1;

    /** With one queue, every scheduler sends the oldest packet. The rate is in bits a second, and the delay in ticks. */
    public static Port of(PortKind kind, double rate, long delay) {
        return kind.queues() == 1 ? new FifoPort(kind, rate, delay) : new ScheduledPort(kind, rate, delay);
    }

    Port(PortKind kind, double rate, long delay) {
        this.rate = rate;
        this.delay = delay;
        pace = Ticks.PER_SECOND / rate;
        queues = Arrays.stream(kind.buffers())
                .mapToObj(buffer -> new QueueAccount(buffer, kind.inBits()))
                .toArray(QueueAccount[]::new);
    }

    /** Takes a packet, and returns whether it fitted. */
    public abstract boolean admit(long now, long label, long offeredAt, long travelled);

    /** Takes the oldest packet off the wire, at the tick at which it lands. */
    public abstract void land(long now);

    /** Ends each sending that ends up to this tick. The methods below need a port that has caught up to the tick before theirs. */
    public abstract void catchUp(long now);

    /** How many packets at the back of the wire are still held. The first of them is being sent. */
    abstract int heldOnWire();

    /** Gives the label of each held packet that is not on the wire. */
    abstract void forEachWaiting(LongConsumer label);

    abstract double packetTicks(int queue, long now);

    /** Called before all packets are cleared away. */
    abstract void abandon(long now);

    /** Called after {@link #pace} has changed. */
    abstract void repace(long now);

    public final PacketRing wire() {
        return wire;
    }

    public final long delay() {
        return delay;
    }

    public final long nextLanding() {
        return wire.size() == 0 ? Ticks.NEVER : wire.stamp(0) + delay;
    }

    /** Rounded up, so that no link is ever faster than its rate. */
    final long ticksToSend(int bits) {
        return (long) Math.ceil(bits * pace);
    }

    final int queueOf(long label) {
        return Math.min(PacketLabel.trafficClass(label), queues.length - 1);
    }

    /** Leaves the link this share of its rate. At 0 it has failed. */
    public final void limit(long now, double newShare, Casualties casualties) {
        if (newShare == share) {
            return;
        }
        share = newShare;
        if (share == 0) {
            fail(now, casualties);
            return;
        }
        if (heldOnWire() > 0 && wire.stamp(sending()) != formerPaceUntil) {
            formerPace = pace;
            formerPaceUntil = wire.stamp(sending());
        }
        pace = Ticks.PER_SECOND / rateInForce();
        Arrays.stream(queues).forEach(QueueAccount::reopen);
        repace(now);
    }

    private void fail(long now, Casualties casualties) {
        for (int place = 0; place < sending(); place++) {
            queues[queueOf(wire.label(place))].lostOnWire++;
            casualties.lose(wire.label(place), true);
        }
        forEachHeld(label -> casualties.lose(label, false));
        if (heldOnWire() > 0) {
            queues[queueOf(wire.label(sending()))].sentBits += partSent(now);
        }
        abandon(now);
        wire.clear();
        formerPaceUntil = -1;
        Arrays.stream(queues).forEach(QueueAccount::close);
    }

    /** In bits a second. */
    public final double rateInForce() {
        return rate * share;
    }

    public final void forEachHeld(LongConsumer label) {
        for (int place = sending(); place < wire.size(); place++) {
            label.accept(wire.label(place));
        }
        forEachWaiting(label);
    }

    public final int queueCount() {
        return queues.length;
    }

    public final int held() {
        int packets = 0;
        for (QueueAccount queue : queues) {
            packets += queue.held;
        }
        return packets;
    }

    public final long heldBits() {
        long bits = 0;
        for (QueueAccount queue : queues) {
            bits += queue.heldBits;
        }
        return bits;
    }

    public final long sent() {
        long packets = 0;
        for (QueueAccount queue : queues) {
            packets += queue.sent;
        }
        return packets;
    }

    public final long dropped() {
        long packets = 0;
        for (QueueAccount queue : queues) {
            packets += queue.unsent + queue.lostOnWire;
        }
        return packets;
    }

    public final long sentBits(long now) {
        long bits = heldOnWire() == 0 ? 0 : partSent(now);
        for (QueueAccount queue : queues) {
            bits += queue.sentBits;
        }
        return bits;
    }

    public final QueueTotals totals(int queue, long now) {
        QueueAccount account = queues[queue];
        boolean isSending = heldOnWire() > 0 && queueOf(wire.label(sending())) == queue;
        return new QueueTotals(
                account.sent + account.unsent + account.held,
                account.sent,
                account.unsent + account.lostOnWire,
                account.sentBits + (isSending ? partSent(now) : 0),
                packetTicks(queue, now));
    }

    public final int peak(int queue) {
        return queues[queue].peak;
    }

    public final void forgetPeaks() {
        for (QueueAccount queue : queues) {
            queue.peak = queue.held;
        }
    }

    /** The place on the wire of the packet that is being sent. */
    final int sending() {
        return wire.size() - heldOnWire();
    }

    private long partSent(long now) {
        long end = wire.stamp(sending());
        double left = Math.ceil((double) (end - now) / (end == formerPaceUntil ? formerPace : pace));
        return Math.max(0, PacketLabel.bits(wire.label(sending())) - (long) left);
    }
}
