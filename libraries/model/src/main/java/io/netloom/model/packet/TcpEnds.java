package io.netloom.model.packet;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.ports.PacketLabel;
import io.netloom.model.packet.transfers.OpenTransfers;
import io.netloom.model.packet.transfers.TcpConnection;
import io.netloom.model.packet.transfers.TransferSource;
import io.netloom.schemas.spec.TransferTraffic;
import io.netloom.schemas.telemetry.PacketStep;
import java.util.Arrays;

/**
 * Sources and sinks that speak TCP. Each flow owns the start of its next transfer, and one more owner has all timers.
 * Acknowledgements travel as the flow's way back: see {@link PacketScenario#ways()}.
 */
final class TcpEnds implements FlowEnds, TcpConnection.Carrier {
    private static final int ACK_BITS = TransferTraffic.TcpSettings.packetBits(0);

    private final Forwarder network;
    private final TransferSource[] sources;
    private final int flows;
    private final int[] trafficClass;
    private final TransferReport report;
    private final OpenTransfers open;
    private final PacketStep.TrackedConnections tracked;
    private long scheduledAlarm = Ticks.NEVER;

    /** By packet: its connection, and the segment that it is or that it asks for. */
    private TcpConnection[] connectionOf = {};

    private long[] segmentOf = {};

    TcpEnds(PacketScenario scenario, TransferTraffic traffic, Forwarder network, TransferReport report) {
        this.network = network;
        this.report = report;
        sources = scenario.transferSources();
        flows = sources.length;
        trafficClass = scenario.classes();
        open = new OpenTransfers(traffic.tcp(), scenario.idlePaths(), this, report::add);
        int followed = scenario.trackedFlows();
        tracked = new PacketStep.TrackedConnections(new int[followed], new long[followed], new float[followed]);
        for (int flow = 0; flow < flows; flow++) {
            network.schedule(flow, sources[flow].due());
        }
    }

    @Override
    public void act(long now, int owner) {
        if (owner == flows) {
            open.ring(now);
        } else if (open.isFull()) {
            throw report.overload(now);
        } else {
            open.start(now, owner, sources[owner].take());
            network.schedule(owner, sources[owner].due());
        }
        followAlarm();
    }

    @Override
    public void receive(long now, int packet, long label) {
        TcpConnection connection = connectionOf[packet];
        long segment = segmentOf[packet];
        boolean marked = (label & PacketLabel.MARKED) != 0;
        boolean isData = PacketLabel.flow(label) < flows;
        network.deliver(now, packet, label, isData ? PacketLabel.bits(label) : 0);
        if (isData) {
            open.receiveSegment(now, connection, segment, marked);
        } else {
            open.receiveAck(now, connection, segment, marked);
        }
        followAlarm();
    }

    private void followAlarm() {
        if (open.nextAlarm() != scheduledAlarm) {
            scheduledAlarm = open.nextAlarm();
            network.schedule(flows, scheduledAlarm);
        }
    }

    @Override
    public void carrySegment(long now, TcpConnection connection, long segment, int bits) {
        long label = PacketLabel.of(connection.flow(), trafficClass[connection.flow()], bits);
        carry(now, connection, segment, connection.usesEcn() ? label | PacketLabel.ECN_CAPABLE : label);
    }

    @Override
    public void carryAck(long now, TcpConnection connection, long upTo, boolean marked) {
        long label = PacketLabel.of(flows + connection.flow(), trafficClass[connection.flow()], ACK_BITS);
        carry(now, connection, upTo, marked ? label | PacketLabel.MARKED : label);
    }

    private void carry(long now, TcpConnection connection, long segment, long label) {
        int packet = network.offer(now, label);
        if (packet >= segmentOf.length) {
            connectionOf = Arrays.copyOf(connectionOf, 2 * packet);
            segmentOf = Arrays.copyOf(segmentOf, 2 * packet);
        }
        connectionOf[packet] = connection;
        segmentOf[packet] = segment;
    }

    @Override
    public void changeRates(long now, double[] rates) {
        for (int flow = 0; flow < flows; flow++) {
            sources[flow].changeRate(now, rates[flow]);
            network.schedule(flow, sources[flow].due());
        }
    }

    @Override
    public PacketStep.TrackedConnections connections() {
        open.describe(tracked);
        return tracked;
    }

    @Override
    public void finish() {
        open.abandon();
        report.flush();
    }
}
