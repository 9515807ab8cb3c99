package io.netloom.model.packet;

import io.netloom.model.packet.ports.PacketLabel;
import io.netloom.model.packet.sources.PacketSource;

/** Sources that send whatever becomes of their packets, and sinks that only count. Each flow owns its next packet. */
final class OpenLoopEnds implements FlowEnds {
    private final Forwarder network;
    private final PacketSource[] sources;
    private final int[] trafficClass;

    OpenLoopEnds(PacketScenario scenario, Forwarder network) {
        this.network = network;
        sources = scenario.sources();
        trafficClass = scenario.classes();
        for (int flow = 0; flow < sources.length; flow++) {
            network.schedule(flow, sources[flow].due());
        }
    }

    @Override
    public void act(long now, int flow) {
        int bits = sources[flow].take();
        network.schedule(flow, sources[flow].due());
        if (bits > 0) {
            network.offer(now, PacketLabel.of(flow, trafficClass[flow], bits));
        }
    }

    @Override
    public void receive(long now, int packet, long label) {
        network.deliver(now, packet, label, PacketLabel.bits(label));
    }

    @Override
    public void changeRates(long now, double[] rates) {
        for (int flow = 0; flow < sources.length; flow++) {
            sources[flow].changeRate(now, rates[flow]);
            network.schedule(flow, sources[flow].due());
        }
    }

    @Override
    public int state(int flow) {
        return sources[flow].state();
    }
}
