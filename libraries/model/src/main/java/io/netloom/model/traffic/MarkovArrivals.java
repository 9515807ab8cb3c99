package io.netloom.model.traffic;

import io.netloom.model.random.SplitMix;

/** A two-state Markov-modulated Poisson process for each flow. One draw decides both its move and its packets. */
public final class MarkovArrivals implements Arrivals {
    private final SplitMix random;
    private final int tracked;
    private final int[] state;
    private final long[] leaves;
    private final PoissonTable packets;

    public MarkovArrivals(Rates rates, int tracked, SplitMix random) {
        this.random = random;
        this.tracked = tracked;
        state = new int[rates.mean().length];
        double[] byFlowAndState = new double[2 * state.length];
        for (int flow = 0; flow < state.length; flow++) {
            state[flow] = random.nextDouble() < Rates.burstShare(rates.profile()) ? 1 : 0;
            byFlowAndState[2 * flow] = rates.idle()[flow];
            byFlowAndState[2 * flow + 1] = rates.burst()[flow];
        }
        packets = new PoissonTable(byFlowAndState, random.stream("large rates"));
        leaves = new long[] {
            Math.round(rates.profile().pIdleToBurst() * 0x1p32),
            Math.round(rates.profile().pBurstToIdle() * 0x1p32)
        };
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
