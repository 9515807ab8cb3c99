package io.netloom.simulator.routing;

import io.netloom.simulator.dynamics.Conditions;
import io.netloom.simulator.packets.Buffers;
import io.netloom.simulator.topology.Distances;
import io.netloom.simulator.topology.Graph;
import io.netloom.simulator.traffic.Demands;

/**
 * What a router may look at. An episode's routers take over the distances from each other, so one that uses them first
 * makes them follow the capacities.
 *
 * @param buffer each node's buffer size when it has not failed
 */
public record View(
        Graph graph,
        Demands demands,
        int[] buffer,
        Distances latency,
        Distances hops,
        Conditions conditions,
        Buffers buffers) {}
