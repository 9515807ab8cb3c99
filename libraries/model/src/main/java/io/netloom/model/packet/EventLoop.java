package io.netloom.model.packet;

import io.netloom.model.packet.clock.EventQueue;
import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.ports.PacketLabel;
import io.netloom.model.packet.ports.PacketPool;
import io.netloom.model.packet.ports.Port;
import io.netloom.model.topology.Graph;

/**
 * Takes the events in their order. Their owners are the ports and then the flows' ends, so at one tick packets land before
 * new ones are offered, and before timers run out.
 */
final class EventLoop {
    private final PacketPool packets;
    private final Port[] ports;
    private final EventQueue events;
    private final Forwarder network;
    private final FlowEnds ends;
    private final Graph graph;
    private final int[] neighbour;
    private final int[] sink;

    EventLoop(PacketScenario scenario, NetworkState state, Forwarder network, FlowEnds ends) {
        this.network = network;
        this.ends = ends;
        packets = state.packets();
        ports = state.ports();
        events = state.events();
        graph = scenario.graph();
        neighbour = graph.neighbour();
        sink = scenario.ways().sink();
    }

    /** Takes on the capacities in force, by port, when a step begins. */
    void limit(long now, int[] capacity) {
        for (int port = 0; port < ports.length; port++) {
            int from = neighbour[graph.opposite(port)];
            int to = neighbour[port];
            ports[port].limit(
                    now,
                    (double) capacity[port] / PacketLinks.INTACT,
                    (packet, wasOnWire) -> network.drop(wasOnWire ? to : from, packet));
            if (capacity[port] == 0) {
                events.set(port, Ticks.NEVER);
            }
        }
    }

    /** Takes every event before this tick. */
    void runTo(long end) {
        while (events.hasBefore(end)) {
            takeFirst();
        }
        for (Port port : ports) {
            port.catchUp(end - 1);
        }
    }

    private void takeFirst() {
        long now = events.firstTick();
        int owner = events.firstOwner();
        if (owner < ports.length) {
            land(now, owner);
        } else {
            ends.act(now, owner - ports.length);
        }
    }

    private void land(long now, int from) {
        Port port = ports[from];
        int packet = port.land(now);
        events.set(from, port.nextLanding());
        long label = packets.label(packet);
        int node = neighbour[from];
        if (node == sink[PacketLabel.flow(label)]) {
            ends.receive(now, packet, label);
        } else if (PacketLabel.hops(label) == PacketLabel.MOST_HOPS) {
            network.drop(node, packet);
        } else {
            network.forward(now, node, packet, label);
        }
    }
}
