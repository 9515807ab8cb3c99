package io.netloom.model.packet;

import io.netloom.model.packet.accounts.FlowAccount;
import io.netloom.model.packet.clock.EventQueue;
import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.ports.PacketLabel;
import io.netloom.model.packet.ports.PacketPool;
import io.netloom.model.packet.ports.Port;
import io.netloom.model.packet.sources.FlowTraffic;
import io.netloom.model.packet.sources.PacketSource;
import io.netloom.model.routing.Dealer;
import io.netloom.model.routing.Router;
import io.netloom.model.topology.Graph;
import org.jspecify.annotations.Nullable;

/**
 * Moves the packets. The owners of events are the ports and then the flows, so at one tick packets land before new ones
 * are offered.
 */
final class EventLoop {
    private final PacketPool packets;
    private final Port[] ports;
    private final PacketSource[] sources;
    private final Routing routing;
    private final @Nullable Dealer dealer;
    private final FlowAccount[] accounts;
    private final long[] nodeDropped;
    private final EventQueue events;
    private final Graph graph;
    private final int[] neighbour;
    private final int[] source;
    private final int[] sink;
    private final int[] trafficClass;

    EventLoop(PacketScenario scenario, NetworkState state, Routing routing) {
        this.routing = routing;
        dealer = routing.dealer();
        packets = state.packets();
        ports = state.ports();
        sources = state.sources();
        accounts = state.accounts();
        nodeDropped = state.nodeDropped();
        graph = scenario.graph();
        neighbour = graph.neighbour();
        source = scenario.demands().source();
        sink = scenario.demands().sink();
        trafficClass =
                scenario.flows().stream().mapToInt(FlowTraffic::trafficClass).toArray();
        events = new EventQueue(ports.length + sources.length);
        for (int flow = 0; flow < sources.length; flow++) {
            events.set(ports.length + flow, sources[flow].due());
        }
    }

    /** Takes on the capacities in force, by port, when a step begins. */
    void limit(long now, int[] capacity) {
        for (int port = 0; port < ports.length; port++) {
            int from = neighbour[graph.opposite(port)];
            int to = neighbour[port];
            ports[port].limit(
                    now,
                    (double) capacity[port] / PacketLinks.INTACT,
                    (packet, wasOnWire) -> drop(wasOnWire ? to : from, packet));
            if (capacity[port] == 0) {
                events.set(port, Ticks.NEVER);
            }
        }
    }

    /** Gives the flows other mean rates, when a step begins. */
    void changeRates(long now, double[] rates) {
        for (int flow = 0; flow < sources.length; flow++) {
            sources[flow].changeRate(now, rates[flow]);
            events.set(ports.length + flow, sources[flow].due());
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
            offer(now, owner - ports.length);
        }
    }

    private void offer(long now, int flow) {
        int bits = sources[flow].take();
        events.set(ports.length + flow, sources[flow].due());
        if (bits > 0) {
            accounts[flow].offered++;
            long label = PacketLabel.of(flow, trafficClass[flow], bits);
            if (!forward(now, source[flow], packets.create(label, now), label)) {
                accounts[flow].refused++;
            }
        }
    }

    private void land(long now, int from) {
        Port port = ports[from];
        int packet = port.land(now);
        events.set(from, port.nextLanding());
        long label = packets.label(packet);
        int node = neighbour[from];
        int flow = PacketLabel.flow(label);
        if (node == sink[flow]) {
            double delay = (double) (now - packets.offeredAt(packet));
            accounts[flow].deliver(delay, PacketLabel.bits(label), PacketLabel.hops(label), packets.travelled(packet));
            packets.release(packet);
        } else if (PacketLabel.hops(label) == PacketLabel.MOST_HOPS) {
            drop(node, packet);
        } else {
            forward(now, node, packet, label);
        }
    }

    /** Returns whether a port took the packet. */
    private boolean forward(long now, int node, int packet, long label) {
        int next = dealer == null
                ? routing.port(now, node, PacketLabel.flow(label), PacketLabel.hops(label))
                : deal(dealer, node, packet, label);
        if (next != Router.NONE) {
            Port port = ports[next];
            boolean hadEvent = port.hasLanding();
            if (port.admit(now, packet)) {
                if (!hadEvent) {
                    events.set(next, port.nextLanding());
                }
                return true;
            }
        }
        drop(node, packet);
        return false;
    }

    private int deal(Dealer router, int node, int packet, long label) {
        int lane = router.deal(node, PacketLabel.flow(label), PacketLabel.hops(label), PacketLabel.route(label));
        packets.setRoute(packet, Dealer.route(lane));
        return Dealer.port(lane);
    }

    private void drop(int node, int packet) {
        accounts[PacketLabel.flow(packets.label(packet))].dropped++;
        nodeDropped[node]++;
        packets.release(packet);
    }
}
