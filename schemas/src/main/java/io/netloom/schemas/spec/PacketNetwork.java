package io.netloom.schemas.spec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The links and ports of the packet engine. Times are in seconds, and rates in bits a second.
 *
 * @param rates an edge draws one of these, and one of {@code delays}, unless its file gives them
 * @param ports a node draws one of these for all its ports
 * @param reaction how long routers take to learn of a failure or a repair
 */
public record PacketNetwork(
        double step,
        double[] rates,
        double[] delays,
        List<PortKind> ports,
        double reaction,
        @Nullable HostLinks hosts) {
    /** The hosts that each node gets which would else be a source or sink, and the link of each. */
    public record HostLinks(int perEdgeNode, double rate, double delay) {}
}
