package io.netloom.model.packet.ports;

import io.netloom.schemas.spec.PortKind;

/** Decides which of a port's queues sends next. */
interface Scheduler {
    static Scheduler of(PortKind kind) {
        return switch (kind.scheduler()) {
            case FIFO -> throw new IllegalArgumentException("a fifo port has one queue, not " + kind.queues());
            case PRIORITY -> (waiting, backlogged) -> Integer.numberOfTrailingZeros(backlogged);
            case VIRTUAL_CLOCK -> new VirtualClock(kind.shares());
            case WFQ -> new FairQueueing(kind.shares());
            case DRR -> new DeficitRoundRobin(kind.shares(), kind.quantumBits());
        };
    }

    /**
     * The queue whose oldest packet is sent next.
     *
     * @param backlogged has a bit for each queue in which a packet waits, and is not 0
     */
    int next(PacketLine[] waiting, int backlogged);

    /** Hears of a packet that was admitted, and gives the stamp that it waits with. */
    default long tag(int queue, int bits, long now) {
        return 0;
    }

    /** Hears that a packet which found the port idle is sent at once. */
    default void sendsAlone(int queue) {}

    /** Hears of the ticks that a bit takes from now on. */
    default void repace(long now, double pace) {}

    /** Hears that the link has failed, and starts afresh. */
    default void forget() {}
}
