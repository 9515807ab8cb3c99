package io.netloom.model.slotted.routing;

import io.netloom.model.dynamics.Conditions;
import io.netloom.model.slotted.packets.Buffers;
import io.netloom.model.topology.Distances;
import io.netloom.model.topology.Graph;
import io.netloom.model.traffic.Demands;

/**
 * What a router may look at. An episode's routers take over the distances from each other, so one that uses them first
 * makes them follow the capacities.
 *
 * @param buffer each node's buffer size when it has not failed
 */
public record RoutingInputs(
        Graph graph,
        Demands demands,
        int[] buffer,
        Distances latency,
        Distances hops,
        Conditions conditions,
        Buffers buffers) {}
