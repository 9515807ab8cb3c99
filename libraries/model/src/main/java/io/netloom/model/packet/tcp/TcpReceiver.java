package io.netloom.model.packet.tcp;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.schemas.spec.TransferTraffic;
import java.util.BitSet;

/** The receiving end of one transfer. It acknowledges as RFC 5681 says, and echoes marks as RFC 8257 does. Times are in ticks. */
public final class TcpReceiver {
    /** Takes what is sent. It must not answer before it returns. */
    public interface AckOutlet {
        void sendAck(long now, long upTo, boolean marked);
    }

    /** Linux's shortest timeout is 200 ms, and it holds an acknowledgement for a fifth of that. */
    private static final double LONGEST_DELAY_SECONDS = 0.04;

    private static final int TIMEOUT_OVER_DELAY = 5;

    private final AckOutlet outlet;
    private final long segments;
    private final int ackEvery;
    private final long delay;

    private long inOrder;

    /** The segments beyond a gap, counted from {@link #earlyFrom}. */
    private BitSet early = new BitSet(0);

    private long earlyFrom;
    private int unacknowledged;
    private boolean echo;
    private long deadline = Ticks.NEVER;

    public TcpReceiver(TransferTraffic.TcpSettings settings, long segments, AckOutlet outlet) {
        this.outlet = outlet;
        this.segments = segments;
        ackEvery = settings.ackEvery();
        delay = ackDelay(settings);
    }

    /** The longest that an acknowledgement waits for more segments. */
    public static long ackDelay(TransferTraffic.TcpSettings settings) {
        return Ticks.of(Math.min(LONGEST_DELAY_SECONDS, settings.minRto() / TIMEOUT_OVER_DELAY));
    }

    public void receive(long now, long segment, boolean marked) {
        boolean turns = marked != echo;
        if (turns && unacknowledged > 0) {
            acknowledge(now);
        }
        echo = marked;
        boolean routine = segment == inOrder && early.isEmpty();
        if (routine) {
            inOrder++;
        } else if (segment >= inOrder) {
            keep(segment);
        }
        if (!routine || turns || ++unacknowledged == ackEvery || isComplete()) {
            acknowledge(now);
        } else if (deadline == Ticks.NEVER) {
            deadline = now + delay;
        }
    }

    /** To be called at the {@link #deadline()}. */
    public void acknowledge(long now) {
        unacknowledged = 0;
        deadline = Ticks.NEVER;
        outlet.sendAck(now, inOrder, echo);
    }

    private void keep(long segment) {
        if (early.isEmpty()) {
            earlyFrom = inOrder;
        }
        early.set((int) (segment - earlyFrom));
        int gap = early.nextClearBit((int) (inOrder - earlyFrom));
        inOrder = earlyFrom + gap;
        if (gap == early.length()) {
            early.clear();
        } else if (gap > early.length() / 2 + Long.SIZE) {
            early = early.get(gap, early.length());
            earlyFrom = inOrder;
        }
    }

    /** The segments that have come with none missing before them. */
    public long inOrder() {
        return inOrder;
    }

    public boolean isComplete() {
        return inOrder == segments;
    }

    /** {@link Ticks#NEVER} unless an acknowledgement is held back. */
    public long deadline() {
        return deadline;
    }
}
