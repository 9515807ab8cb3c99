package io.netloom.model.packet;

import io.netloom.model.packet.accounts.FlowAccount;
import io.netloom.model.packet.clock.EventQueue;
import io.netloom.model.packet.ports.PacketLabel;
import io.netloom.model.packet.ports.PacketPool;
import io.netloom.model.packet.ports.Port;
import io.netloom.model.routing.Dealer;
import io.netloom.model.routing.Router;
import org.jspecify.annotations.Nullable;

/** Takes packets in at their sources, hands them from port to port, and counts them out. */
final class Forwarder {
    private final PacketPool packets;
    private final Port[] ports;
    private final EventQueue events;
    private final Routing routing;
    private final @Nullable Dealer dealer;
    private final FlowAccount[] accounts;
    private final long[] nodeDropped;
    private final int[] source;

    Forwarder(PacketScenario scenario, NetworkState state, Routing routing) {
        this.routing = routing;
        dealer = routing.dealer();
        packets = state.packets();
        ports = state.ports();
        events = state.events();
        accounts = state.accounts();
        nodeDropped = state.nodeDropped();
        source = scenario.ways().source();
    }

    /** Replaces the event of one of the {@link FlowEnds}' owners. */
    void schedule(int owner, long tick) {
        events.set(ports.length + owner, tick);
    }

    /** Makes a packet at its source and returns it, though it may have been dropped at once. */
    int offer(long now, long label) {
        int way = PacketLabel.flow(label);
        int packet = packets.create(label, now);
        accounts[way].offered++;
        if (!forward(now, source[way], packet, label)) {
            accounts[way].refused++;
        }
        return packet;
    }

    /** Returns whether a port took the packet. */
    boolean forward(long now, int node, int packet, long label) {
        int next = dealer == null
                ? routing.port(now, node, PacketLabel.flow(label), PacketLabel.hops(label))
                : deal(dealer, node, packet, label);
        if (next != Router.NONE) {
            Port port = ports[next];
            if ((label & PacketLabel.ECN_CAPABLE) != 0) {
                port.markIfCongested(now, packet);
            }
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

    /** {@code bits} are those that count as throughput. */
    void deliver(long now, int packet, long label, int bits) {
        double delay = (double) (now - packets.offeredAt(packet));
        accounts[PacketLabel.flow(label)].deliver(delay, bits, PacketLabel.hops(label), packets.travelled(packet));
        packets.release(packet);
    }

    void drop(int node, int packet) {
        accounts[PacketLabel.flow(packets.label(packet))].dropped++;
        nodeDropped[node]++;
        packets.release(packet);
    }
}
