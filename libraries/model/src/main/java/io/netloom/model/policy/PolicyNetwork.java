package io.netloom.model.policy;

import org.jspecify.annotations.Nullable;

/**
 * What a policy is told once in an episode. Links are directed: {@code 2e} runs along edge {@code e} from u to v, and
 * {@code 2e + 1} back. Rates and times are in the engine's units.
 *
 * @param seed for a policy that draws. It is below 2^32, and the same in every attempt at the episode
 * @param capacity by link, when intact
 * @param buffer by node, in packets
 */
public record PolicyNetwork(
        String engine,
        long seed,
        int steps,
        int every,
        int[] linkSource,
        int[] linkTarget,
        double[] capacity,
        double[] latency,
        int[] buffer,
        int[] flowSource,
        int[] flowSink,
        @Nullable PacketFacts packets) {

    /** What only the packet engine has. The arrays are by flow. */
    public record PacketFacts(double stepSeconds, double[] meanPacketBits, int[] trafficClass) {}

    public int nodes() {
        return buffer.length;
    }

    public int links() {
        return linkSource.length;
    }

    public int flows() {
        return flowSource.length;
    }
}
