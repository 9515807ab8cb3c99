package io.netloom.model.routing;

import io.netloom.model.dynamics.Conditions;
import io.netloom.model.topology.Distances;
import io.netloom.model.topology.Graph;
import io.netloom.model.traffic.Demands;

/**
 * What a router may look at, in packets and steps. An episode's routers take over the distances from each other, so one
 * that uses them first makes them follow the capacities.
 *
 * @param buffer each node's buffer size when it has not failed
 * @param conditions the capacities as far as routers know them
 * @param transit by port: the steps that a packet takes on the idle link, which are more than 0
 * @param packetsPerUnit by port: the packets a step that one unit of the conditions' capacity stands for
 */
public record RoutingInputs(
        Graph graph,
        Demands demands,
        int[] buffer,
        Distances latency,
        Distances hops,
        Conditions conditions,
        SmoothedQueues queues,
        double[] transit,
        double[] packetsPerUnit) {
    /** The packets a step that a port carries now. */
    double throughput(int port) {
        return conditions.capacity()[port] * packetsPerUnit[port];
    }
}
