package io.netloom.model.packet.clock;

import java.util.Arrays;

/** The engine's event queue as a binary heap of the owners that have an event, in primitive arrays. */
public final class EventQueue {
    private final long[] ticks;
    private final int[] owners;

    /** By owner: its place in the heap, counted from 1, or 0. */
    private final int[] places;

    private int size;

    public EventQueue(int count) {
        ticks = new long[count + 2];
        owners = new int[count + 2];
        places = new int[count];
        Arrays.fill(ticks, Ticks.NEVER);
        ticks[0] = -1;
    }

    public void set(int owner, long tick) {
        int at = places[owner];
        if (tick < Ticks.NEVER) {
            settle(at == 0 ? ++size : at, owner, tick);
        } else if (at != 0) {
            long lastTick = ticks[size];
            ticks[size--] = Ticks.NEVER;
            places[owner] = 0;
            if (at <= size) {
                settle(at, owners[size + 1], lastTick);
            }
        }
    }

    public boolean hasBefore(long end) {
        return ticks[1] < end;
    }

    public long firstTick() {
        return ticks[1];
    }

    public int firstOwner() {
        return owners[1];
    }

    private void settle(int from, int owner, long tick) {
        int at = from;
        while (!precedes(at / 2, owner, tick)) {
            put(at, owners[at / 2], ticks[at / 2]);
            at /= 2;
        }
        while (2 * at <= size) {
            int child = precedes(2 * at + 1, owners[2 * at], ticks[2 * at]) ? 2 * at + 1 : 2 * at;
            if (!precedes(child, owner, tick)) {
                break;
            }
            put(at, owners[child], ticks[child]);
            at = child;
        }
        put(at, owner, tick);
    }

    private boolean precedes(int place, int owner, long tick) {
        return ticks[place] < tick || (ticks[place] == tick && owners[place] < owner);
    }

    private void put(int place, int owner, long tick) {
        ticks[place] = tick;
        owners[place] = owner;
        places[owner] = place;
    }
}
