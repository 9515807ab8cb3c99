package io.netloom.model.packet;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.routing.CostTable;
import io.netloom.model.traffic.Demands;
import java.util.Arrays;
import java.util.stream.IntStream;

/** By flow: the fewest hops and the least delay, in seconds, on the intact graph. */
record LeastPaths(int[] hops, double[] latency) {
    /** To be called before any router has made the scenario's distances follow a failure. */
    static LeastPaths of(PacketScenario scenario) {
        Demands demands = scenario.demands();
        double[] ticks =
                Arrays.stream(scenario.links().delay()).asDoubleStream().toArray();
        var delays = new CostTable(scenario.graph(), demands.sinks(), ticks, scenario.latency());
        delays.recompute();
        return new LeastPaths(
                IntStream.range(0, demands.flows())
                        .map(flow -> scenario.hops().to(demands.sink()[flow])[demands.source()[flow]])
                        .toArray(),
                IntStream.range(0, demands.flows())
                        .mapToDouble(flow -> Ticks.seconds(delays.least(demands.source()[flow], demands.sink()[flow])))
                        .toArray());
    }
}
