package io.netloom.model.packet.ports;

import static io.netloom.model.packet.ports.PacketPool.NONE;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.schemas.spec.PortKind;
import java.util.Arrays;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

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
        void lose(int packet, boolean wasOnWire);
    }

    final PacketPool pool;
    final PacketLine wire;
    final QueueAccount[] queues;

    /** Ticks for each bit, at the rate in force. */
    double pace;

    private final double rate;
    private final long delay;
    private final PortKind.@Nullable MarkingThreshold ecn;
    private double share = 1;

    /** A packet keeps the pace that it began with. These are that of the one that a change met, and its end. */
    private double formerPace;

    private long formerPaceUntil = -1;

    /** With one queue, every scheduler sends the oldest packet. The rate is in bits a second, and the delay in ticks. */
    public static Port of(PacketPool pool, PortKind kind, double rate, long delay) {
        return kind.queues() == 1 ? new FifoPort(pool, kind, rate, delay) : new ScheduledPort(pool, kind, rate, delay);
    }

    Port(PacketPool pool, PortKind kind, double rate, long delay) {
        this.pool = pool;
        wire = new PacketLine(pool);
        this.rate = rate;
        this.delay = delay;
        ecn = kind.ecn();
        pace = Ticks.PER_SECOND / rate;
        queues = Arrays.stream(kind.buffers())
                .mapToObj(buffer -> new QueueAccount(buffer, kind.inBits()))
                .toArray(QueueAccount[]::new);
    }

    /** Takes a packet, and returns whether it fitted. */
    public abstract boolean admit(long now, int packet);

    /** Ends each sending that ends up to this tick. The methods below need a port that has caught up to the tick before theirs. */
    public abstract void catchUp(long now);

    /** Ends at least the sending of the oldest packet on the wire, which lands now. */
    abstract void beforeLanding(long now);

    /** The packet that is being sent, or {@link PacketPool#NONE}. Those behind it on the wire are still held too. */
    abstract int sending();

    /** The lines of the held packets that are not on the wire. */
    abstract PacketLine[] waiting();

    abstract double packetTicks(int queue, long now);

    /** Called before all packets are cleared away. */
    abstract void abandon(long now);

    /** Called after {@link #pace} has changed. */
    abstract void repace(long now);

    /** Marks a packet that is about to be admitted, if it finds enough ahead of it in its queue. */
    public final void markIfCongested(long now, int packet) {
        QueueAccount queue = queues[queueOf(packet)];
        if (ecn != null && queue.holds(ecn)) {
            catchUp(now);
            if (queue.holds(ecn)) {
                pool.mark(packet);
            }
        }
    }

    /** Takes the oldest packet off the wire, at the tick at which it lands. */
    public final int land(long now) {
        beforeLanding(now);
        int packet = wire.removeFirst();
        pool.countHop(packet, delay);
        return packet;
    }

    public final boolean hasLanding() {
        return !wire.isEmpty();
    }

    /** At least {@link Ticks#NEVER} if the wire is empty. */
    public final long nextLanding() {
        return wire.firstStamp() + delay;
    }

    /** Rounded up, so that no link is ever faster than its rate. */
    final long ticksToSend(int bits) {
        return Ticks.toSend(bits, pace);
    }

    final int queueOf(int packet) {
        return Math.min(PacketLabel.trafficClass(pool.label(packet)), queues.length - 1);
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
        if (sending() != NONE && pool.stamp(sending()) != formerPaceUntil) {
            formerPace = pace;
            formerPaceUntil = pool.stamp(sending());
        }
        pace = Ticks.PER_SECOND / rateInForce();
        Arrays.stream(queues).forEach(QueueAccount::reopen);
        repace(now);
    }

    private void fail(long now, Casualties casualties) {
        int sending = sending();
        if (sending != NONE) {
            queues[queueOf(sending)].sentBits += partSent(now);
        }
        abandon(now);
        while (wire.first() != sending) {
            queues[queueOf(wire.first())].lostOnWire++;
            casualties.lose(wire.removeFirst(), true);
        }
        loseHeld(wire, casualties);
        Arrays.stream(waiting()).forEach(line -> loseHeld(line, casualties));
        formerPaceUntil = -1;
        Arrays.stream(queues).forEach(QueueAccount::close);
    }

    private static void loseHeld(PacketLine line, Casualties casualties) {
        while (!line.isEmpty()) {
            casualties.lose(line.removeFirst(), false);
        }
    }

    /** In bits a second. */
    public final double rateInForce() {
        return rate * share;
    }

    public final void forEachHeld(LongConsumer label) {
        forEachFrom(sending(), label);
        for (PacketLine line : waiting()) {
            forEachFrom(line.first(), label);
        }
    }

    private void forEachFrom(int first, LongConsumer label) {
        for (int packet = first; packet != NONE; packet = pool.next(packet)) {
            label.accept(pool.label(packet));
        }
    }

    public final int queueCount() {
        return queues.length;
    }

    public final long heldBits() {
        long bits = 0;
        for (QueueAccount queue : queues) {
            bits += queue.heldBits;
        }
        return bits;
    }

    /** The sums over its queues. */
    public final PortTotals totals(long now) {
        int held = 0;
        long sent = 0;
        long dropped = 0;
        long bits = sending() == NONE ? 0 : partSent(now);
        for (QueueAccount queue : queues) {
            held += queue.held;
            sent += queue.sent;
            dropped += queue.unsent + queue.lostOnWire;
            bits += queue.sentBits;
        }
        return new PortTotals(held, sent, dropped, bits);
    }

    public final QueueTotals totals(int queue, long now) {
        QueueAccount account = queues[queue];
        boolean isSending = sending() != NONE && queueOf(sending()) == queue;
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

    private long partSent(long now) {
        long end = pool.stamp(sending());
        double left = Math.ceil((double) (end - now) / (end == formerPaceUntil ? formerPace : pace));
        return Math.max(0, pool.bits(sending()) - (long) left);
    }
}
