package io.netloom.schemas.spec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file's links in real units, for the packet engine. Edge {@code e} is the links {@code 2e}, from u to v, and {@code
 * 2e + 1}, back.
 *
 * @param rate by link, in bits a second. NaN for both links of an edge that is to draw its own
 * @param delay by link, in seconds, or NaN likewise
 * @param scenario null unless the file gives the ports and the traffic too
 */
public record RealLinks(
        double[] rate, double[] delay, @Nullable ExactScenario scenario) {
    /** {@code ports} is by link, and {@code flows} is in the order of the graph's demands. */
    public record ExactScenario(List<PortKind> ports, List<ExactFlow> flows) {}

    /** {@code path} lists nodes from source to sink, and is empty if the file gives none. The rate is the long-run mean. */
    public record ExactFlow(
            int trafficClass,
            short[] path,
            PacketTraffic.Timing arrivals,
            double packetsPerSecond,
            PacketTraffic.PacketSizes sizes) {}
}
