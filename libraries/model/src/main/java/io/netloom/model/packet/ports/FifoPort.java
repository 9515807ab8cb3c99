package io.netloom.model.packet.ports;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.schemas.spec.PortKind;
import java.util.function.LongConsumer;

/**
 * A port with one queue. When a packet comes, the end of its sending is known, so it goes straight onto the wire. The
 * account may go on holding packets that have left, until that could make a difference.
 */
final class FifoPort extends Port {
    private final QueueAccount queue;

    /** The tick at which all that it holds will have been sent. */
    private long free;

    FifoPort(PortKind kind, double rate, long delay) {
        super(kind, rate, delay);
        queue = queues[0];
    }

    @Override
    public boolean admit(long now, long label, long offeredAt, long travelled) {
        int bits = PacketLabel.bits(label);
        if (!queue.takesQuietly(bits)) {
            catchUp(now);
            if (!queue.makesRoom(bits)) {
                return false;
            }
        }
        queue.take(bits);
        long backlog = free - now;
        long stay = (backlog & ~(backlog >> 63)) + ticksToSend(bits);
        free = Math.min(Ticks.NEVER, now + stay);
        queue.packetTicks += (double) (free - now);
        wire.add(free, label, offeredAt, travelled);
        return true;
    }

    @Override
    public void land(long now) {
        if (queue.held == wire.size()) {
            queue.send(PacketLabel.bits(wire.label(0)));
        }
        wire.removeFirst();
    }

    @Override
    public void catchUp(long now) {
        for (int place = sending(); place < wire.size() && wire.stamp(place) <= now; place++) {
            queue.send(PacketLabel.bits(wire.label(place)));
        }
    }

    @Override
    int heldOnWire() {
        return queue.held;
    }

    @Override
    void forEachWaiting(LongConsumer label) {}

    /** The account has each packet's whole stay, also what lies ahead. */
    @Override
    double packetTicks(int unused, long now) {
        double ahead = 0;
        for (int place = sending(); place < wire.size(); place++) {
            ahead += (double) (wire.stamp(place) - now);
        }
        return queue.packetTicks - ahead;
    }

    @Override
    void abandon(long now) {
        queue.packetTicks = packetTicks(0, now);
        free = now;
    }

    @Override
    void repace(long now) {
        for (int place = sending() + 1; place < wire.size(); place++) {
            free = Math.min(Ticks.NEVER, wire.stamp(place - 1) + ticksToSend(PacketLabel.bits(wire.label(place))));
            queue.packetTicks += (double) (free - wire.stamp(place));
            wire.restamp(place, free);
        }
    }
}
