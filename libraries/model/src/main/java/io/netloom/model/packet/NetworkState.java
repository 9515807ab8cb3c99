package io.netloom.model.packet;

import io.netloom.model.packet.accounts.FlowAccount;
import io.netloom.model.packet.clock.EventQueue;
import io.netloom.model.packet.ports.PacketPool;
import io.netloom.model.packet.ports.Port;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What changes while packets move.
 *
 * @param accounts by {@linkplain PacketScenario#ways() way}
 * @param nodeDropped counts since the step began
 */
record NetworkState(
        PacketPool packets, Port[] ports, EventQueue events, FlowAccount[] accounts, int flows, long[] nodeDropped) {
    static NetworkState empty(PacketScenario scenario) {
        PacketLinks links = scenario.links();
        var packets = new PacketPool();
        int flows = scenario.demands().flows();
        return new NetworkState(
                packets,
                IntStream.range(0, links.graph().ports())
                        .mapToObj(port ->
                                Port.of(packets, links.kinds().get(port), links.rate()[port], links.delay()[port]))
                        .toArray(Port[]::new),
                new EventQueue(links.graph().ports() + flows + 1),
                Stream.generate(FlowAccount::new).limit(scenario.ways().flows()).toArray(FlowAccount[]::new),
                flows,
                new long[links.graph().nodes()]);
    }

    /** A count of a flow's packets, its acknowledgements among them. */
    long bothWays(int flow, ToLongFunction<FlowAccount> count) {
        long there = count.applyAsLong(accounts[flow]);
        return accounts.length == flows ? there : there + count.applyAsLong(accounts[flows + flow]);
    }
}
