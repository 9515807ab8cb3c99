package io.netloom.model.packet;

import io.netloom.model.packet.accounts.FlowAccount;
import io.netloom.model.packet.ports.PacketPool;
import io.netloom.model.packet.ports.Port;
import io.netloom.model.packet.sources.PacketSource;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that changes while packets move. {@code nodeDropped} counts since the step began. */
record NetworkState(
        PacketPool packets, Port[] ports, PacketSource[] sources, FlowAccount[] accounts, long[] nodeDropped) {
    static NetworkState empty(PacketScenario scenario) {
        PacketLinks links = scenario.links();
        var packets = new PacketPool();
        return new NetworkState(
                packets,
                IntStream.range(0, links.graph().ports())
                        .mapToObj(port ->
                                Port.of(packets, links.kinds().get(port), links.rate()[port], links.delay()[port]))
                        .toArray(Port[]::new),
                scenario.sources(),
                Stream.generate(FlowAccount::new)
                        .limit(scenario.demands().flows())
                        .toArray(FlowAccount[]::new),
                new long[links.graph().nodes()]);
    }
}
