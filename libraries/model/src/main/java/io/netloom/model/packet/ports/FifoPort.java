package io.netloom.model.packet.ports;

import static io.netloom.model.packet.ports.PacketPool.NONE;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.schemas.spec.PortKind;

/**
 * A port with one queue. When a packet comes, the end of its sending is known, so it goes straight onto the wire. The
 * account may go on holding packets that have left, until that could make a difference.
 */
final class FifoPort extends Port {
    private static final PacketLine[] NO_LINES = {};

    private final QueueAccount queue;

    /** The tick at which all that it holds will have been sent. */
    private long free;

    /** The oldest packet that the account holds. */
    private int oldest = NONE;

    FifoPort(PacketPool pool, PortKind kind, double rate, long delay) {
        super(pool, kind, rate, delay);
        queue = queues[0];
    }

    @Override
    public boolean admit(long now, int packet) {
        int bits = pool.bits(packet);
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
        wire.add(packet, free);
        if (oldest == NONE) {
            oldest = packet;
        }
        return true;
    }

    @Override
    void beforeLanding(long now) {
        if (oldest == wire.first()) {
            sendOldest();
        }
    }

    @Override
    public void catchUp(long now) {
        while (pool.stamp(oldest) <= now) {
            sendOldest();
        }
    }

    private void sendOldest() {
        queue.send(pool.bits(oldest));
        oldest = pool.next(oldest);
    }

    @Override
    int sending() {
        return oldest;
    }

    @Override
    PacketLine[] waiting() {
        return NO_LINES;
    }

    /** The account has each packet's whole stay, also what lies ahead. */
    @Override
    double packetTicks(int unused, long now) {
        double ahead = 0;
        for (int packet = oldest; packet != NONE; packet = pool.next(packet)) {
            ahead += (double) (pool.stamp(packet) - now);
        }
        return queue.packetTicks - ahead;
    }

    @Override
    void abandon(long now) {
        queue.packetTicks = packetTicks(0, now);
        free = now;
        oldest = NONE;
    }

    @Override
    void repace(long now) {
        for (int ahead = oldest; pool.next(ahead) != NONE; ahead = pool.next(ahead)) {
            int packet = pool.next(ahead);
            free = Math.min(Ticks.NEVER, pool.stamp(ahead) + ticksToSend(pool.bits(packet)));
            queue.packetTicks += (double) (free - pool.stamp(packet));
            pool.restamp(packet, free);
        }
    }
}
