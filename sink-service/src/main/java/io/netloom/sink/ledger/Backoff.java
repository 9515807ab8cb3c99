package io.netloom.sink.ledger;

/** Counts beats without an answer. Each time the wait runs out, the next is twice as long, up to eight times. */
final class Backoff {
    private static final int MOST_DOUBLINGS = 3;

    private final int patience;
    private int doublings;
    private int waited;

    Backoff(int patience) {
        this.patience = patience;
    }

    /** Counts a beat, and says whether it is time to ask again. */
    boolean due() {
        if (++waited < patience << doublings) {
            return false;
        }
        waited = 0;
        doublings = Math.min(doublings + 1, MOST_DOUBLINGS);
        return true;
    }

    void restart() {
        waited = 0;
    }

    /** There was an answer, but it was "not now": ask again after a quarter of the usual wait. */
    void soon() {
        doublings = 0;
        waited = patience - patience / 4;
    }
}
