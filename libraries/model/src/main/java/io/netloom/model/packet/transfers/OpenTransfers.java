package io.netloom.model.packet.transfers;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.standard.ColumnRange;
import io.netloom.schemas.spec.TransferTraffic.TcpSettings;
import io.netloom.schemas.telemetry.EndedTransfers;
import io.netloom.schemas.telemetry.PacketStep;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The transfers that have started and not ended, with their timers. Of one that has ended, nothing is kept. */
public final class OpenTransfers {
    /** They take about 50 MB. */
    public static final int MOST = 100_000;

    private final TcpSettings settings;
    private final List<IdlePath> paths;
    private final TcpConnection.Carrier carrier;
    private final Consumer<EndedTransfers.TransferResult> ended;

    /** By flow, oldest first. */
    private final List<Set<TcpConnection>> open;

    private final int[] started;
    private int count;

    /** Nearly every packet moves a deadline on. The alarm stays where it is, and is set again when it rings too early. */
    private final NavigableSet<TcpConnection> alarms =
            new TreeSet<>(Comparator.<TcpConnection>comparingLong(one -> one.alarm)
                    .thenComparingInt(TcpConnection::flow)
                    .thenComparingInt(one -> one.number));

    private long nextAlarm = Ticks.NEVER;

    /** {@code paths} is by flow. */
    public OpenTransfers(
            TcpSettings settings,
            List<IdlePath> paths,
            TcpConnection.Carrier carrier,
            Consumer<EndedTransfers.TransferResult> ended) {
        this.settings = settings;
        this.paths = paths;
        this.carrier = carrier;
        this.ended = ended;
        open = Stream.<Set<TcpConnection>>generate(LinkedHashSet::new)
                .limit(paths.size())
                .toList();
        started = new int[paths.size()];
    }

    public boolean isFull() {
        return count == MOST;
    }

    public void start(long now, int flow, long bytes) {
        var connection = new TcpConnection(flow, started[flow], bytes, now, settings, paths.get(flow), carrier);
        started[flow] = ColumnRange.int32("transfer", started[flow] + 1L);
        open.get(flow).add(connection);
        count++;
        connection.sender.start(now);
        watch(connection);
    }

    /** The connection may have ended. Its sink then answers all the same. */
    public void receiveSegment(long now, TcpConnection connection, long segment, boolean marked) {
        connection.receive(now, segment, marked);
        watch(connection);
    }

    public void receiveAck(long now, TcpConnection connection, long upTo, boolean marked) {
        connection.sender.acknowledge(now, upTo, marked);
        if (!connection.sender.isDone()) {
            watch(connection);
        } else if (open.get(connection.flow()).remove(connection)) {
            count--;
            setAlarm(connection, Ticks.NEVER);
            ended.accept(connection.result());
        }
    }

    /** The tick at which {@link #ring} is to be called. */
    public long nextAlarm() {
        return nextAlarm;
    }

    public void ring(long now) {
        TcpConnection first = alarms.first();
        first.wake(now);
        setAlarm(first, first.deadline());
    }

    /** Reports those that the episode's end finds open. */
    public void abandon() {
        open.forEach(ofFlow -> ofFlow.forEach(connection -> ended.accept(connection.result())));
    }

    /** Fills in the first flows' entries. */
    public void describe(PacketStep.TrackedConnections tracked) {
        for (int flow = 0; flow < tracked.window().length; flow++) {
            double window = 0;
            double rtt = 0;
            for (TcpConnection connection : open.get(flow)) {
                window += connection.sender.window();
                rtt += connection.sender.smoothedRtt();
            }
            tracked.openTransfers()[flow] = open.get(flow).size();
            tracked.window()[flow] = Math.round(window * settings.mss());
            tracked.rtt()[flow] =
                    ColumnRange.mean(Ticks.seconds(rtt), open.get(flow).size());
        }
    }

    private void watch(TcpConnection connection) {
        if (connection.deadline() < connection.alarm) {
            setAlarm(connection, connection.deadline());
        }
    }

    private void setAlarm(TcpConnection connection, long tick) {
        alarms.remove(connection);
        connection.alarm = tick;
        if (tick < Ticks.NEVER) {
            alarms.add(connection);
        }
        nextAlarm = alarms.isEmpty() ? Ticks.NEVER : alarms.first().alarm;
    }
}
