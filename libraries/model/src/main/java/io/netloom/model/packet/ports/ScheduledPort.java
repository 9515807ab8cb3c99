package io.netloom.model.packet.ports;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.schemas.spec.PortKind;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/** A port with several queues. A packet waits in its own, stamped with the scheduler's tag, until its sending begins. */
final class ScheduledPort extends Port {
    private final Scheduler scheduler;
    private final PacketRing[] waiting;

    /** By queue: the tick up to which its account has the integral of the packets held. */
    private final long[] countedTo;

    /** A bit for each queue in which a packet waits. */
    private int backlogged;

    /** The end of the sending that goes on, or {@link Ticks#NEVER} while idle. */
    private long busyUntil = Ticks.NEVER;

    private int sendingQueue;
    private int sendingBits;

    ScheduledPort(PortKind kind, double rate, long delay) {
        super(kind, rate, delay);
        waiting = Stream.generate(PacketRing::new).limit(kind.queues()).toArray(PacketRing[]::new);
        countedTo = new long[kind.queues()];
        scheduler = Scheduler.of(kind);
        scheduler.repace(0, pace);
    }

    @Override
    public boolean admit(long now, long label, long offeredAt, long travelled) {
        catchUp(now);
        int queue = queueOf(label);
        int bits = PacketLabel.bits(label);
        if (!queues[queue].takesQuietly(bits) && !queues[queue].makesRoom(bits)) {
            return false;
        }
        count(queue, now);
        queues[queue].take(bits);
        long tag = scheduler.tag(queue, bits, now);
        if (busyUntil == Ticks.NEVER) {
            scheduler.sendsAlone(queue);
            begin(now, queue, label, offeredAt, travelled);
        } else {
            waiting[queue].add(tag, label, offeredAt, travelled);
            backlogged |= 1 << queue;
        }
        return true;
    }

    @Override
    public void land(long now) {
        catchUp(now);
        wire.removeFirst();
    }

    @Override
    public void catchUp(long now) {
        while (busyUntil <= now) {
            endSending();
        }
    }

    private void endSending() {
        count(sendingQueue, busyUntil);
        queues[sendingQueue].send(sendingBits);
        if (backlogged == 0) {
            busyUntil = Ticks.NEVER;
            return;
        }
        int queue = scheduler.next(waiting, backlogged);
        PacketRing from = waiting[queue];
        begin(busyUntil, queue, from.label(0), from.offeredAt(0), from.travelled(0));
        from.removeFirst();
        backlogged ^= ((from.size() - 1) >>> 31) << queue;
    }

    private void begin(long now, int queue, long label, long offeredAt, long travelled) {
        sendingQueue = queue;
        sendingBits = PacketLabel.bits(label);
        busyUntil = now + ticksToSend(sendingBits);
        wire.add(busyUntil, label, offeredAt, travelled);
    }

    private void count(int queue, long now) {
        queues[queue].packetTicks = packetTicks(queue, now);
        countedTo[queue] = now;
    }

    @Override
    int heldOnWire() {
        return busyUntil == Ticks.NEVER ? 0 : 1;
    }

    @Override
    void forEachWaiting(LongConsumer label) {
        for (PacketRing packets : waiting) {
            for (int place = 0; place < packets.size(); place++) {
                label.accept(packets.label(place));
            }
        }
    }

    @Override
    double packetTicks(int queue, long now) {
        return queues[queue].packetTicks + queues[queue].held * (double) (now - countedTo[queue]);
    }

    @Override
    void abandon(long now) {
        for (int queue = 0; queue < waiting.length; queue++) {
            count(queue, now);
            waiting[queue].clear();
        }
        backlogged = 0;
        busyUntil = Ticks.NEVER;
        scheduler.forget();
    }

    @Override
    void repace(long now) {
        scheduler.repace(now, pace);
    }
}
