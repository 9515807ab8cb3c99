package io.netloom.model.packet.clock;

import java.util.Arrays;

/**
 * The next event of each of a fixed set of owners, as a tournament tree. Of two at one tick, the lower owner goes first.
 *
 * <p>A key holds tick and owner in one word, so that a level of the tree costs one comparison and no branch. That leaves
 * too few bits for a whole episode. Ticks therefore count from a base, which moves on when no event is left within reach.
 */
public final class EventQueue {
    private final long[] tree;
    private final long[] due;
    private final int leaves;
    private final int ownerBits;
    private final long reach;
    private long base;

    public EventQueue(int owners) {
        ownerBits = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, owners - 1));
        reach = (1L << (Long.SIZE - 1 - ownerBits)) - 1;
        leaves = 1 << ownerBits;
        tree = new long[2 * leaves];
        due = new long[leaves];
        Arrays.fill(due, Ticks.NEVER);
        rebase(0);
    }

    /** Replaces the owner's event. The tick may not be earlier than that of the last event that was taken. */
    public void set(int owner, long tick) {
        due[owner] = tick;
        long key = key(owner, tick);
        long[] keys = tree;
        int at = leaves + owner;
        keys[at] = key;
        while (at > 1) {
            key = least(key, keys[at ^ 1]);
            at >>= 1;
            keys[at] = key;
        }
    }

    /** Whether an event is due before this tick. It stays the first until its owner is {@link #set} again. */
    public boolean hasBefore(long end) {
        while (tree[1] >>> ownerBits == reach && base + reach < end) {
            rebase(base + reach);
        }
        return firstTick() < end;
    }

    public long firstTick() {
        return base + (tree[1] >>> ownerBits);
    }

    public int firstOwner() {
        return (int) tree[1] & ((1 << ownerBits) - 1);
    }

    private long key(int owner, long tick) {
        return Math.min(tick - base, reach) << ownerBits | owner;
    }

    private void rebase(long newBase) {
        base = newBase;
        for (int owner = 0; owner < leaves; owner++) {
            tree[leaves + owner] = key(owner, due[owner]);
        }
        for (int at = leaves - 1; at > 0; at--) {
            tree[at] = least(tree[2 * at], tree[2 * at + 1]);
        }
    }

    /**
     * HotSpot makes this a conditional move, as it sees the choice go either way. {@code Math.min} shares its record with
     * all other callers, and may get a branch.
     */
    private static long least(long a, long b) {
        return b < a ? b : a;
    }
}
