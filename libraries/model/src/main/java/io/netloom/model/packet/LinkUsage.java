package io.netloom.model.packet;

import io.netloom.model.packet.ports.Port;
import io.netloom.model.packet.ports.PortTotals;
import io.netloom.model.packet.ports.QueueTotals;
import io.netloom.model.standard.ColumnRange;
import io.netloom.model.topology.Graph;
import io.netloom.schemas.telemetry.LinkSummaries;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the links have done: in the latest step, and over the steps that count. */
final class LinkUsage {
    /** A link that sent this share of what it could was busy throughout, but for rounding. */
    private static final double SATURATED = 0.99;

    /** By direction and edge. */
    final int[][] load;

    final long[][] bits;
    final int[][] queued;
    final int[][] dropped;

    /** By node. */
    final int[] queueDepth;

    private final Graph graph;
    private final Port[] ports;
    private final double stepSeconds;

    /** By port: the running sums when the step began. */
    private final long[] sentBefore;

    private final long[] bitsBefore;
    private final long[] droppedBefore;

    /** By port: the bits that it could have sent in the steps that count. */
    private final double[] capacity;

    private QueueTotals[][] totalsAtStart = {};
    private long start;
    private long queuedNow;
    private long steps;
    private double sentBits;
    private long live;
    private long saturated;
    private long queuedSum;
    private int maxQueue;

    LinkUsage(Graph graph, Port[] ports, double stepSeconds) {
        this.graph = graph;
        this.ports = ports;
        this.stepSeconds = stepSeconds;
        load = new int[2][graph.edges()];
        bits = new long[2][graph.edges()];
        queued = new int[2][graph.edges()];
        dropped = new int[2][graph.edges()];
        queueDepth = new int[graph.nodes()];
        sentBefore = new long[ports.length];
        bitsBefore = new long[ports.length];
        droppedBefore = new long[ports.length];
        capacity = new double[ports.length];
    }

    /** Counts from this tick on. */
    void restart(long now) {
        start = now;
        totalsAtStart = Arrays.stream(ports)
                .map(port -> IntStream.range(0, port.queueCount())
                        .mapToObj(queue -> port.totals(queue, now))
                        .toArray(QueueTotals[]::new))
                .toArray(QueueTotals[][]::new);
        Arrays.stream(ports).forEach(Port::forgetPeaks);
        Arrays.fill(capacity, 0);
        steps = 0;
        sentBits = 0;
        live = 0;
        saturated = 0;
        queuedSum = 0;
        maxQueue = 0;
    }

    /** Takes in the step that ends at this tick. */
    void measure(long now) {
        queuedNow = 0;
        for (int node = 0; node < queueDepth.length; node++) {
            long depth = 0;
            for (int port = graph.firstPort()[node]; port < graph.firstPort()[node + 1]; port++) {
                depth += measure(port, now);
            }
            queueDepth[node] = ColumnRange.int32("queue_depth", depth);
            queuedNow += depth;
            maxQueue = Math.max(maxQueue, queueDepth[node]);
        }
        queuedSum += queuedNow;
        steps++;
    }

    /** Returns the packets that the port holds. */
    private int measure(int at, long now) {
        Port port = ports[at];
        int direction = graph.linkOfPort()[at] % 2;
        int edge = graph.linkOfPort()[at] / 2;
        PortTotals totals = port.totals(now);
        long sent = totals.sentBits() - bitsBefore[at];
        bits[direction][edge] = sent;
        load[direction][edge] = ColumnRange.int32("a link's load", totals.sent() - sentBefore[at]);
        dropped[direction][edge] = ColumnRange.int32("a link's drops", totals.dropped() - droppedBefore[at]);
        queued[direction][edge] = totals.held();
        bitsBefore[at] = totals.sentBits();
        sentBefore[at] = totals.sent();
        droppedBefore[at] = totals.dropped();

        double possible = port.rateInForce() * stepSeconds;
        capacity[at] += possible;
        sentBits += (double) sent;
        if (possible > 0) {
            live++;
            saturated += (double) sent >= SATURATED * possible ? 1 : 0;
        }
        return totals.held();
    }

    long queued() {
        return queuedNow;
    }

    float meanQueue() {
        return ColumnRange.mean(queuedSum, steps * queueDepth.length);
    }

    int maxQueue() {
        return maxQueue;
    }

    float utilisation() {
        return ColumnRange.mean(sentBits, Arrays.stream(capacity).reduce(0, Double::sum));
    }

    float saturation() {
        return ColumnRange.mean(saturated, live);
    }

    /** A link's rows of {@code link_summary}, if the episode ends at this tick. */
    Stream<LinkSummaries.QueueResult> rows(int link, long end) {
        int at = graph.portOfLink()[link];
        return IntStream.range(0, ports[at].queueCount()).mapToObj(queue -> {
            QueueTotals totals = ports[at].totals(queue, end).since(totalsAtStart[at][queue]);
            return new LinkSummaries.QueueResult(
                    link,
                    queue,
                    graph.neighbour()[graph.opposite(at)],
                    graph.neighbour()[at],
                    totals.offered(),
                    totals.sent(),
                    totals.dropped(),
                    totals.sentBits(),
                    ColumnRange.mean((double) totals.sentBits(), capacity[at]),
                    ColumnRange.mean(totals.packetTicks(), (double) (end - start)),
                    ports[at].peak(queue),
                    ColumnRange.share(totals.dropped(), totals.offered()));
        });
    }
}
