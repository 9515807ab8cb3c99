package io.netloom.model.packet.clock;

import java.util.Arrays;

/** The engine's event queue as Brown's calendar: a sorted list for each day, whose length follows the events' pace. */
public final class EventQueue {
    private static final int RESIZE_EVERY = 1 << 16;

    /** The owners, then one that ends every list, and then each day's head. */
    private final int[] next;

    private final long[] due;
    private final int none;
    private final int days;
    private int dayBits = 20;
    private long today;
    private int first;
    private int taken;
    private long resizedAt;

    public EventQueue(int owners) {
        none = owners;
        days = 8 * Integer.highestOneBit(owners);
        next = new int[owners + 1 + days];
        due = new long[owners + 1];
        Arrays.fill(next, none);
        Arrays.fill(due, Ticks.NEVER);
    }

    public void set(int owner, long tick) {
        if (due[owner] < Ticks.NEVER) {
            int before = head(due[owner] >> dayBits);
            while (next[before] != owner) {
                before = next[before];
            }
            next[before] = next[owner];
        }
        due[owner] = tick;
        link(owner);
    }

    public boolean hasBefore(long end) {
        if (++taken == RESIZE_EVERY) {
            resize();
        }
        first = next[head(today)];
        while (due[first] >> dayBits != today && today < end >> dayBits) {
            first = next[head(++today)];
        }
        return due[first] < end;
    }

    public long firstTick() {
        return due[first];
    }

    public int firstOwner() {
        return first;
    }

    private int head(long day) {
        return none + 1 + (int) (day & (days - 1));
    }

    private void link(int owner) {
        long tick = due[owner];
        if (tick < Ticks.NEVER) {
            int before = head(tick >> dayBits);
            while (due[next[before]] < tick || (due[next[before]] == tick && next[before] < owner)) {
                before = next[before];
            }
            next[owner] = next[before];
            next[before] = owner;
        }
    }

    /** Makes a day last for one to two events. */
    private void resize() {
        long now = today << dayBits;
        dayBits = Long.SIZE - Long.numberOfLeadingZeros((now - resizedAt) / taken);
        today = now >> dayBits;
        resizedAt = now;
        taken = 0;
        Arrays.fill(next, none);
        for (int owner = 0; owner < none; owner++) {
            link(owner);
        }
    }
}
