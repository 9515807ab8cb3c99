package io.netloom.model.traffic;

import io.netloom.model.random.SplitMix;
import java.util.Arrays;

/** A two-state Markov-modulated Poisson process for each flow. One draw decides both its move and its packets. */
public final class MarkovArrivals implements Arrivals {
    private final SplitMix random;
    private final int tracked;
    private final int[] state;
    private final long[] leaves;
    private final SplitMix largeRates;
    private PoissonTable packets;

    public MarkovArrivals(Rates rates, int tracked, SplitMix random) {
        this.random = random;
        this.tracked = tracked;
        state = new int[rates.mean().length];
        Arrays.setAll(state, flow -> random.nextDouble() < Rates.burstShare(rates.profile()) ? 1 : 0);
        largeRates = random.stream("large rates");
        packets = table(rates, largeRates);
        leaves = new long[] {
            Math.round(rates.profile().pIdleToBurst() * 0x1p32),
            Math.round(rates.profile().pBurstToIdle() * 0x1p32)
        };
    }

    /** Goes on at other rates. Each flow stays in its state. */
    public void change(Rates rates) {
        packets = table(rates, largeRates);
    }

    private static PoissonTable table(Rates rates, SplitMix random) {
        double[] byFlowAndState = new double[2 * rates.mean().length];
        Arrays.setAll(byFlowAndState, at -> (at % 2 == 0 ? rates.idle() : rates.burst())[at / 2]);
        return new PoissonTable(byFlowAndState, random);
    }

    @Override
    public int next(long[] offers) {
        int count = 0;
        for (int flow = 0; flow < state.length; flow++) {
            long draw = random.nextLong();
            int now = state[flow] ^ (int) (((draw >>> 32) - leaves[state[flow]]) >>> 63);
            state[flow] = now;
            int offered = packets.draw(2 * flow + now, (int) draw & Integer.MAX_VALUE);
            offers[count] = Arrivals.offer(flow, now, offered);
            count += (-offered | (flow - tracked)) >>> 31;
        }
        return count;
    }
}
