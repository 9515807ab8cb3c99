package io.netloom.model.packet.tcp;

import io.netloom.schemas.spec.TransferTraffic;

/** What differs between the kinds of TCP: how a window grows after slow start, and how far it falls. Windows are in segments. */
sealed interface Transport permits NewReno, Cubic, Dctcp {
    static Transport of(TransferTraffic.TransportKind kind) {
        return switch (kind) {
            case NEWRENO -> new NewReno();
            case CUBIC -> new Cubic();
            case DCTCP -> new Dctcp();
        };
    }

    /** The window after these segments are acknowledged in congestion avoidance. Both times are in seconds. */
    double grow(double window, long segments, double now, double rtt);

    /** The slow-start threshold after a fast retransmit. {@code flight} is what was sent and not acknowledged. */
    double afterLoss(double window, double flight);

    /** The same, after a timeout. */
    default double afterTimeout(double window, double flight) {
        return afterLoss(window, flight);
    }

    /** Whether ports may mark its segments. */
    default boolean usesEcn() {
        return false;
    }

    /** Hears that the {@code segments} before {@code upTo} are acknowledged, while {@code next} is the next to be sent. */
    default void count(long segments, boolean marked, long upTo, long next) {}

    /** The window after the first echo of a mark in a round trip. */
    default double afterMark(double window) {
        return window;
    }
}
