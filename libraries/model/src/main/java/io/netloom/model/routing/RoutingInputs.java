package io.netloom.model.routing;

import io.netloom.model.dynamics.Conditions;
import io.netloom.model.topology.Distances;
import io.netloom.model.topology.Graph;
import io.netloom.model.topology.Wiring;
import io.netloom.model.traffic.Demands;
import io.netloom.schemas.spec.EpisodeSpec;
import java.util.Collections;
import java.util.function.IntToLongFunction;

/**
 * What a router may look at, in packets and steps. An episode's routers take over the distances from each other, so one
 * that uses them first makes them follow the capacities.
 *
 * @param rate by port: what the intact link carries, in the unit of the flows' rates
 * @param buffer each node's buffer size when it has not failed
 * @param conditions the capacities as far as routers know them
 * @param transit by port: the steps that a packet takes on the idle link, which are more than 0
 * @param packetsPerUnit by port: the packets a step that one unit of the conditions' capacity stands for
 * @param everOffered by flow: its packets since step 0
 */
public record RoutingInputs(
        EpisodeSpec spec,
        Graph graph,
        double[] rate,
        Demands demands,
        int[] buffer,
        Distances latency,
        Distances hops,
        Conditions conditions,
        SmoothedQueues queues,
        double[] transit,
        double[] packetsPerUnit,
        IntToLongFunction everOffered) {
    /** Of a network that is intact and empty, which is all that a {@link FixedRouter} needs. */
    public static RoutingInputs atRest(EpisodeSpec spec, Wiring wiring, Demands demands) {
        Graph graph = wiring.graph();
        int[] buffer = new int[graph.nodes()];
        int[] sinks = demands.sinks();
        return new RoutingInputs(
                spec,
                graph,
                wiring.rate(),
                demands,
                buffer,
                Distances.byLatency(graph, sinks),
                Distances.byHops(graph, sinks),
                new Conditions(graph, buffer, Collections.emptyIterator()),
                new SmoothedQueues(graph.nodes()),
                new double[0],
                new double[0],
                flow -> 0);
    }

    /** The same, for some of its flows: the first ones. */
    public RoutingInputs of(Demands some) {
        return new RoutingInputs(
                spec,
                graph,
                rate,
                some,
                buffer,
                latency,
                hops,
                conditions,
                queues,
                transit,
                packetsPerUnit,
                everOffered);
    }

    /** The packets a step that a port carries now. */
    double throughput(int port) {
        return conditions.capacity()[port] * packetsPerUnit[port];
    }
}
