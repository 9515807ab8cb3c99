package io.netloom.model.packet.ports;

import static io.netloom.model.packet.ports.PacketPool.NONE;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.schemas.spec.PortKind;
import java.util.stream.Stream;

/** A port with several queues. A packet waits in its own, stamped with the scheduler's tag, until its sending begins. */
final class ScheduledPort extends Port {
    private final Scheduler scheduler;
    private final PacketLine[] waiting;

    /** By queue: the tick up to which its account has the integral of the packets held. */
    private final long[] countedTo;

    /** A bit for each queue in which a packet waits. */
    private int backlogged;

    /** The end of the sending that goes on, or {@link Ticks#NEVER} while idle. Reading it from the pool is slower. */
    private long busyUntil = Ticks.NEVER;

    private int sendingQueue;
    private int sending = NONE;

    ScheduledPort(PacketPool pool, PortKind kind, double rate, long delay) {
        super(pool, kind, rate, delay);
        waiting =
                Stream.generate(() -> new PacketLine(pool)).limit(kind.queues()).toArray(PacketLine[]::new);
        countedTo = new long[kind.queues()];
        scheduler = Scheduler.of(kind);
        scheduler.repace(0, pace);
    }

    @Override
    public boolean admit(long now, int packet) {
        catchUp(now);
        int queue = queueOf(packet);
        int bits = pool.bits(packet);
        if (!queues[queue].takesQuietly(bits) && !queues[queue].makesRoom(bits)) {
            return false;
        }
        count(queue, now);
        queues[queue].take(bits);
        long tag = scheduler.tag(queue, bits, now);
        if (busyUntil == Ticks.NEVER) {
            scheduler.sendsAlone(queue);
            begin(now, queue, packet);
        } else {
            waiting[queue].add(packet, tag);
            backlogged |= 1 << queue;
        }
        return true;
    }

    @Override
    void beforeLanding(long now) {
        catchUp(now);
    }

    @Override
    public void catchUp(long now) {
        while (busyUntil <= now) {
            endSending();
        }
    }

    private void endSending() {
        count(sendingQueue, busyUntil);
        queues[sendingQueue].send(pool.bits(sending));
        if (backlogged == 0) {
            busyUntil = Ticks.NEVER;
            sending = NONE;
            return;
        }
        int queue = scheduler.next(waiting, backlogged);
        PacketLine from = waiting[queue];
        begin(busyUntil, queue, from.removeFirst());
        backlogged ^= ((from.first() - 1) >>> 31) << queue;
    }

    private void begin(long now, int queue, int packet) {
        sendingQueue = queue;
        sending = packet;
        busyUntil = now + ticksToSend(pool.bits(packet));
        wire.add(packet, busyUntil);
    }

    private void count(int queue, long now) {
        queues[queue].packetTicks = packetTicks(queue, now);
        countedTo[queue] = now;
    }

    @Override
    int sending() {
        return sending;
    }

    @Override
    PacketLine[] waiting() {
        return waiting;
    }

    @Override
    double packetTicks(int queue, long now) {
        return queues[queue].packetTicks + queues[queue].held * (double) (now - countedTo[queue]);
    }

    @Override
    void abandon(long now) {
        for (int queue = 0; queue < waiting.length; queue++) {
            count(queue, now);
        }
        backlogged = 0;
        sending = NONE;
        busyUntil = Ticks.NEVER;
        scheduler.forget();
    }

    @Override
    void repace(long now) {
        scheduler.repace(now, pace);
    }
}
