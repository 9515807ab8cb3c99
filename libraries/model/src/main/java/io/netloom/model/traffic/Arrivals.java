package io.netloom.model.traffic;

/** The packets that flows offer, step after step. */
public interface Arrivals {
    /**
     * Moves on one step. Writes its {@link #offer}s by ascending flow, and returns their number. A flow that is not
     * tracked and offers nothing may be left out.
     *
     * @param offers has room for every flow
     */
    int next(long[] offers);

    static long offer(int flow, int state, int packets) {
        return ((long) flow << 33) | ((long) state << 32) | packets;
    }

    static int flow(long offer) {
        return (int) (offer >>> 33);
    }

    /** Gives 0 for an idle flow, and 1 for one in a burst. */
    static int state(long offer) {
        return (int) (offer >>> 32) & 1;
    }

    static int packets(long offer) {
        return (int) offer;
    }
}
