package io.netloom.model.packet.sources;

import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.PacketTraffic;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.IntStream;

/** Draws packet sizes by Walker's alias method: a slot at random, and then one of its two sizes. */
public final class SizeDraw {
    private static final double WHOLE = 0x1p32;

    /** By slot: its own size, and then its alias. */
    private final int[] bits;

    /** By slot: the draws below this take its own size. */
    private final long[] kept;

    public SizeDraw(PacketTraffic.PacketSizes sizes) {
        int slots = sizes.bits().length;
        double total = Arrays.stream(sizes.shares()).reduce(0, Double::sum);
        double[] fill = Arrays.stream(sizes.shares())
                .map(share -> share / total * slots)
                .toArray();
        bits = IntStream.range(0, 2 * slots).map(at -> sizes.bits()[at / 2]).toArray();
        kept = new long[slots];
        Deque<Integer> under = new ArrayDeque<>();
        Deque<Integer> over = new ArrayDeque<>();
        for (int slot = 0; slot < slots; slot++) {
            (fill[slot] < 1 ? under : over).add(slot);
        }
        while (!under.isEmpty() && !over.isEmpty()) {
            int taker = under.remove();
            int giver = over.remove();
            kept[taker] = Math.round(fill[taker] * WHOLE);
            bits[2 * taker + 1] = sizes.bits()[giver];
            fill[giver] -= 1 - fill[taker];
            (fill[giver] < 1 ? under : over).add(giver);
        }
    }

    int next(SplitMix random) {
        long draw = random.nextLong();
        int slot = (int) (((draw >>> 32) * kept.length) >>> 32);
        return bits[2 * slot + (int) ((kept[slot] - 1 - (draw & 0xffffffffL)) >>> 63)];
    }
}
