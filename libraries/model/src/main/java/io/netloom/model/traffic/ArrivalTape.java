package io.netloom.model.traffic;

import java.util.Arrays;
import java.util.function.Supplier;

/**
 * Gives each router the same arrivals. The first pass is recorded and later ones play it back, unless it is too long to
 * keep, in which case they draw it again.
 */
public final class ArrivalTape implements Supplier<Arrivals> {
    private final Supplier<Arrivals> source;
    private final int limit;

    /** For each step, the number of offers and then the offers. */
    private long[] tape = new long[0];

    private int length;
    private boolean started;
    private boolean overflowed;

    /** Keeps up to {@code limit} words of 8 bytes. */
    public ArrivalTape(Supplier<Arrivals> source, int limit) {
        this.source = source;
        this.limit = limit;
    }

    /** Starts a pass, which may be no longer than the first. */
    @Override
    public Arrivals get() {
        if (started) {
            return overflowed ? source.get() : new Playback();
        }
        started = true;
        Arrivals arrivals = source.get();
        return offers -> keep(offers, arrivals.next(offers));
    }

    private int keep(long[] offers, int count) {
        int needed = length + 1 + count;
        overflowed |= needed > limit;
        if (!overflowed) {
            if (needed > tape.length) {
                tape = Arrays.copyOf(tape, Math.min(limit, 2 * needed));
            }
            tape[length] = count;
            System.arraycopy(offers, 0, tape, length + 1, count);
            length = needed;
        }
        return count;
    }

    private final class Playback implements Arrivals {
        private int at;

        @Override
        public int next(long[] offers) {
            int count = (int) tape[at];
            System.arraycopy(tape, at + 1, offers, 0, count);
            at += 1 + count;
            return count;
        }
    }
}
