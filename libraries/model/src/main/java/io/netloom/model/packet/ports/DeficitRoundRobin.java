package io.netloom.model.packet.ports;

import java.util.Arrays;

/**
 * Queues with a packet take turns in the order of their numbers. A turn adds credit, and lasts while the credit covers the
 * oldest packet. A queue whose last packet begins to be sent loses its credit and its turn.
 */
final class DeficitRoundRobin implements Scheduler {
    /** Credit is a whole number of these parts of a bit. */
    private static final int FRACTION_BITS = 16;

    private final long[] grant;
    private final long[] credit;

    /** The queue that has the turn, or had it last. */
    private int turn;

    DeficitRoundRobin(double[] shares, long quantumBits) {
        grant = Arrays.stream(shares)
                .mapToLong(share -> Math.max(1, Math.round(share * (double) (quantumBits << FRACTION_BITS))))
                .toArray();
        credit = new long[shares.length];
        forget();
    }

    @Override
    public int next(PacketLine[] waiting, int backlogged) {
        int turnsLeft = Integer.bitCount(backlogged);
        // A queue in which nothing waits has no credit.
        while (credit[turn] == 0 || credit[turn] < price(waiting[turn])) {
            if (turnsLeft-- == 0) {
                skipEmptyRounds(waiting, backlogged);
            }
            int later = backlogged & (-2 << turn);
            turn = Integer.numberOfTrailingZeros(later == 0 ? backlogged : later);
            credit[turn] += grant[turn];
        }
        credit[turn] = waiting[turn].hasOnlyOne() ? 0 : credit[turn] - price(waiting[turn]);
        return turn;
    }

    @Override
    public void sendsAlone(int queue) {
        turn = queue;
    }

    @Override
    public void forget() {
        Arrays.fill(credit, 0);
        turn = credit.length - 1;
    }

    /** Gives the credit of all those rounds at once in which no queue could send. */
    private void skipEmptyRounds(PacketLine[] waiting, int backlogged) {
        long rounds = Long.MAX_VALUE;
        for (int rest = backlogged; rest != 0; rest &= rest - 1) {
            int queue = Integer.numberOfTrailingZeros(rest);
            rounds = Math.min(rounds, (price(waiting[queue]) - credit[queue] - 1) / grant[queue]);
        }
        for (int rest = backlogged; rest != 0; rest &= rest - 1) {
            int queue = Integer.numberOfTrailingZeros(rest);
            credit[queue] += rounds * grant[queue];
        }
    }

    private static long price(PacketLine packets) {
        return (long) packets.firstBits() << FRACTION_BITS;
    }
}
