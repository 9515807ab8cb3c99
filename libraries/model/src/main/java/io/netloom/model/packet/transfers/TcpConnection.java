package io.netloom.model.packet.transfers;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.tcp.TcpReceiver;
import io.netloom.model.packet.tcp.TcpSender;
import io.netloom.schemas.spec.TransferTraffic.TcpSettings;
import io.netloom.schemas.telemetry.EndedTransfers;

/** One transfer with both its ends. It is open until its sender has heard that all has come. */
public final class TcpConnection implements TcpSender.SegmentOutlet, TcpReceiver.AckOutlet {
    /** Takes a connection's packets to the other end. */
    public interface Carrier {
        void carrySegment(long now, TcpConnection connection, long segment, int bits);

        void carryAck(long now, TcpConnection connection, long upTo, boolean marked);
    }

    final int number;
    final TcpSender sender;

    /** The tick under which {@link OpenTransfers} has it, which is never after its {@link #deadline()}. */
    long alarm = Ticks.NEVER;

    private final int flow;
    private final TcpSettings settings;
    private final TcpReceiver receiver;
    private final Carrier carrier;
    private final IdlePath path;
    private final long bytes;
    private final long segments;
    private final long start;
    private long completed = Ticks.NEVER;

    TcpConnection(int flow, int number, long bytes, long start, TcpSettings settings, IdlePath path, Carrier carrier) {
        this.flow = flow;
        this.number = number;
        this.bytes = bytes;
        this.start = start;
        this.settings = settings;
        this.path = path;
        this.carrier = carrier;
        segments = bytes == EndedTransfers.ENDLESS ? Long.MAX_VALUE : settings.segments(bytes);
        sender = new TcpSender(settings, segments, path.emptyRoundTrip(), this);
        receiver = new TcpReceiver(settings, segments, this);
    }

    public int flow() {
        return flow;
    }

    public boolean usesEcn() {
        return sender.usesEcn();
    }

    @Override
    public void sendSegment(long now, long segment) {
        int data = segment == segments - 1 ? settings.lastSegmentBytes(bytes) : settings.mss();
        carrier.carrySegment(now, this, segment, TcpSettings.packetBits(data));
    }

    @Override
    public void sendAck(long now, long upTo, boolean marked) {
        carrier.carryAck(now, this, upTo, marked);
    }

    void receive(long now, long segment, boolean marked) {
        receiver.receive(now, segment, marked);
        if (receiver.isComplete()) {
            completed = Math.min(completed, now);
        }
    }

    long deadline() {
        return Math.min(sender.deadline(), receiver.deadline());
    }

    /** Does what is due by now, which may be nothing. */
    void wake(long now) {
        if (receiver.deadline() <= now) {
            receiver.acknowledge(now);
        }
        if (sender.deadline() <= now) {
            sender.timeOut(now);
        }
    }

    EndedTransfers.TransferResult result() {
        boolean finished = receiver.isComplete();
        double ticks = (double) (completed - start);
        return new EndedTransfers.TransferResult(
                flow,
                number,
                bytes,
                Ticks.seconds((double) start),
                finished ? Ticks.seconds(ticks) : Double.NaN,
                finished ? (float) (ticks / (double) path.timeAlone(settings, bytes)) : Float.NaN,
                sender.retransmissions(),
                sender.timeouts(),
                finished ? bytes : receiver.inOrder() * settings.mss());
    }
}
