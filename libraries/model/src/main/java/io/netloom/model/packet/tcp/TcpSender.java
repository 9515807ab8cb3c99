package io.netloom.model.packet.tcp;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.schemas.spec.TransferTraffic;

/**
 * The sending end of one transfer: slow start, fast retransmit and limited transmit as in RFC 5681, and NewReno's recovery
 * as in RFC 6582. Segments count from 0, and an acknowledgement names the first that is missing. Times are in ticks.
 */
public final class TcpSender {
    /** Takes what is sent. It must not answer before it returns. */
    public interface SegmentOutlet {
        void sendSegment(long now, long segment);
    }

    private static final int DUPLICATES_OF_A_LOSS = 3;
    private static final double LEAST_THRESHOLD = 2;

    private final Transport transport;
    private final RetransmissionTimer timer;
    private final SegmentOutlet outlet;
    private final long segments;
    private final int ackEvery;

    private double window;
    private double threshold = Double.POSITIVE_INFINITY;
    private long acknowledged;
    private long next;

    /** The first segment that was never sent. A timeout takes {@link #next} back behind it. */
    private long fresh;

    private Phase phase = Phase.OPEN;
    private int duplicates;

    /** In recovery: the segments that are known to have left the network, though they are not acknowledged. */
    private long departed;

    /** What {@link #fresh} was at the last loss, and at the last loss or mark. Earlier segments tell nothing new. */
    private long lossHorizon = -1;

    private long markHorizon = -1;

    private long timedOut = -1;
    private long retransmissions;
    private int timeouts;

    private enum Phase {
        OPEN,
        /** From a fast retransmit until something new is acknowledged. */
        RETRANSMITTED,
        /** From then until all is acknowledged that was sent before the loss. */
        RECOVERING,
        /** From a timeout until the same. */
        TIMED_OUT
    }

    /** {@code firstRtt} is what a handshake would have measured. */
    public TcpSender(TransferTraffic.TcpSettings settings, long segments, long firstRtt, SegmentOutlet outlet) {
        this.segments = segments;
        this.outlet = outlet;
        transport = Transport.of(settings.transport());
        timer = new RetransmissionTimer(Ticks.of(settings.minRto()), firstRtt);
        ackEvery = settings.ackEvery();
        window = settings.initialWindow();
    }

    public void start(long now) {
        sendWhatFits(now);
    }

    /** Takes an acknowledgement, which may echo a mark. */
    public void acknowledge(long now, long upTo, boolean marked) {
        if (upTo < acknowledged || isDone()) {
            return;
        }
        if (upTo > acknowledged) {
            advance(now, upTo, marked);
        } else {
            countDuplicate(now);
        }
        if (marked && acknowledged > markHorizon) {
            threshold = Math.max(LEAST_THRESHOLD, transport.afterMark(window));
            window = Math.min(window, threshold);
            markHorizon = fresh;
        }
        sendWhatFits(now);
    }

    /** To be called at the {@link #deadline()}. */
    public void timeOut(long now) {
        if (timedOut != acknowledged) {
            threshold = Math.max(LEAST_THRESHOLD, transport.afterTimeout(window, flight()));
        }
        timedOut = acknowledged;
        timeouts++;
        noteLoss(Phase.TIMED_OUT, 1);
        next = acknowledged;
        timer.backOff();
        sendWhatFits(now);
    }

    private void advance(long now, long upTo, boolean marked) {
        long newly = upTo - acknowledged;
        acknowledged = upTo;
        next = Math.max(next, upTo);
        duplicates = 0;
        timer.acknowledged(now, upTo);
        transport.count(newly, marked, upTo, next);
        if (isInRecovery() && upTo < lossHorizon) {
            mendNextHole(now, newly);
            return;
        }
        if (isInRecovery()) {
            window = Math.min(threshold, (double) Math.max(1, next - upTo) + 1);
        } else if (!marked) {
            grow(now, newly);
        }
        phase = upTo < lossHorizon ? phase : Phase.OPEN;
        if (upTo == fresh) {
            timer.stop();
        } else {
            timer.restart(now);
        }
    }

    /** Only the first hole restarts the timer, so a window with many ends in a timeout, and not in as many round trips. */
    private void mendNextHole(long now, long newly) {
        if (phase == Phase.RETRANSMITTED) {
            timer.restart(now);
        }
        phase = Phase.RECOVERING;
        departed -= newly - 1;
        send(now, acknowledged);
    }

    /** Slow start counts segments, as in RFC 3465. After a timeout, an acknowledgement may cover some that left long ago. */
    private void grow(long now, long newly) {
        window = window < threshold
                ? Math.min(threshold, window + (double) Math.min(newly, phase == Phase.TIMED_OUT ? 1 : ackEvery))
                : transport.grow(window, newly, Ticks.seconds((double) now), Ticks.seconds(timer.smoothedRtt()));
    }

    private void countDuplicate(long now) {
        if (isInRecovery()) {
            departed++;
        } else if (++duplicates == DUPLICATES_OF_A_LOSS && acknowledged > lossHorizon) {
            threshold = Math.max(LEAST_THRESHOLD, transport.afterLoss(window, flight()));
            noteLoss(Phase.RETRANSMITTED, threshold);
            departed = DUPLICATES_OF_A_LOSS;
            send(now, acknowledged);
        }
    }

    private void noteLoss(Phase newPhase, double newWindow) {
        phase = newPhase;
        window = newWindow;
        duplicates = 0;
        lossHorizon = fresh;
        markHorizon = fresh;
    }

    /** Leaves out what was sent beyond the window, on the strength of duplicates. */
    private double flight() {
        return Math.min(window, (double) (next - acknowledged));
    }

    private boolean isInRecovery() {
        return phase == Phase.RETRANSMITTED || phase == Phase.RECOVERING;
    }

    private void sendWhatFits(long now) {
        long beyond = isInRecovery() ? departed : next == fresh ? Math.min(duplicates, DUPLICATES_OF_A_LOSS - 1) : 0;
        long end = Math.min(segments, acknowledged + (long) window + beyond);
        while (next < end) {
            send(now, next++);
        }
    }

    private void send(long now, long segment) {
        boolean again = segment < fresh;
        if (again) {
            retransmissions++;
        } else {
            fresh++;
        }
        timer.sent(now, segment, again);
        outlet.sendSegment(now, segment);
    }

    public boolean isDone() {
        return acknowledged == segments;
    }

    public boolean usesEcn() {
        return transport.usesEcn();
    }

    /** {@link Ticks#NEVER} while nothing is outstanding. */
    public long deadline() {
        return timer.deadline();
    }

    /** In segments, without what recovery adds for a while. */
    public double window() {
        return window;
    }

    public double smoothedRtt() {
        return timer.smoothedRtt();
    }

    public long retransmissions() {
        return retransmissions;
    }

    public int timeouts() {
        return timeouts;
    }
}
