package io.netloom.model.slotted;

import io.netloom.model.slotted.NaiveReplay.Packet;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.FlowPaths;
import io.netloom.schemas.telemetry.FlowSummaries;
import io.netloom.schemas.telemetry.RouterSummary;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Works out every column of a router by its definition, from the packets of a {@link NaiveReplay}. */
final class NaiveColumns {
    private final NaiveReplay replay;
    private final NaiveNetwork intact;
    private final EpisodeHead head;
    private final String router;
    private final int flows;
    private final int[] routeChanges;
    private final IntSummaryStatistics depths = new IntSummaryStatistics();
    private final IntSummaryStatistics loads = new IntSummaryStatistics();
    private final IntSummaryStatistics capacities = new IntSummaryStatistics();
    private final IntSummaryStatistics saturation = new IntSummaryStatistics();
    private final List<Telemetry> out = new ArrayList<>();

    private NaiveColumns(NaiveReplay replay, String router) {
        this.replay = replay;
        this.router = router;
        intact = replay.network;
        head = replay.head;
        flows = head.flowSource().length;
        routeChanges = new int[flows];
    }

    static List<Telemetry> replay(Recording stored, String router, int bufferSteps) {
        NaiveColumns columns = new NaiveColumns(new NaiveReplay(stored, router, bufferSteps), router);
        stored.steps(router).forEach(columns::step);
        columns.summarise();
        return columns.out;
    }

    private void step(Step stored) {
        int t = stored.step();
        List<List<Integer>> before = List.copyOf(replay.paths);
        replay.step(stored);
        int[] changed = ints(flows, f -> t > 0 && !before.get(f).equals(replay.paths.get(f)) ? 1 : 0);
        List<FlowPaths.Row> paths = new ArrayList<>();
        for (int flow = 0; flow < flows; flow++) {
            routeChanges[flow] += changed[flow];
            List<Integer> path = replay.paths.get(flow);
            if (t == 0 || changed[flow] == 1) {
                paths.add(new FlowPaths.Row(flow, shorts(path.size(), path::get)));
            }
        }
        if (!paths.isEmpty()) {
            out.add(new FlowPaths(head.run(), head.episodeId(), router, t, paths));
        }
        measure();
        List<Packet> offered = where(replay.packets, p -> p.offeredAt == t);
        List<Packet> admitted = where(offered, p -> p.admitted);
        List<Packet> delivered = where(replay.packets, p -> p.deliveredAt == t);
        List<Packet> dropped = where(replay.packets, p -> p.droppedAt == t);
        List<Packet> queued =
                replay.buffers.stream().flatMap(Collection::stream).toList();
        List<Packet> inTransit =
                replay.links.stream().flatMap(Collection::stream).toList();
        int nodes = intact.nodes;
        out.add(new Step(
                head.run(),
                head.episodeId(),
                router,
                t,
                offered.size(),
                admitted.size(),
                delivered.size(),
                dropped.size(),
                queued.size(),
                inTransit.size(),
                (float) mean(delivered, NaiveColumns::delay),
                IntStream.of(changed).sum(),
                shorts(nodes, v -> replay.buffers.get(v).size()),
                shorts(nodes, v -> where(dropped, p -> p.node == v).size()),
                shorts(head.edgeU().length, e -> replay.load[head.edgeU()[e]][head.edgeV()[e]]),
                shorts(head.edgeU().length, e -> replay.load[head.edgeV()[e]][head.edgeU()[e]]),
                new Step.TrackedFlows(
                        stored.flows().mmppState(),
                        byFlow(offered),
                        byFlow(admitted),
                        byFlow(delivered),
                        byFlow(dropped),
                        byFlow(queued),
                        byFlow(inTransit),
                        floats(flows, f -> mean(where(delivered, p -> p.flow == f), NaiveColumns::delay)),
                        changed),
                floats(
                        router.equals("potential") && t % head.fieldStride() == 0 ? flows * nodes : 0,
                        i -> replay.router.values(head.flowSink()[i / nodes])[i % nodes])));
    }

    private void measure() {
        for (int v = 0; v < intact.nodes; v++) {
            depths.accept(replay.buffers.get(v).size());
            for (int u : replay.network.neighbours(v)) {
                loads.accept(replay.load[v][u]);
                capacities.accept(replay.network.capacity[v][u]);
                saturation.accept(replay.load[v][u] == replay.network.capacity[v][u] ? 1 : 0);
            }
        }
    }

    private void summarise() {
        out.add(new FlowSummaries(
                head.run(),
                head.episodeId(),
                router,
                IntStream.range(0, flows).mapToObj(this::flow).toList()));
        List<Packet> delivered = where(replay.packets, p -> p.deliveredAt >= 0);
        int dropped = where(replay.packets, p -> p.droppedAt >= 0).size();
        out.add(new RouterSummary(
                head.run(),
                head.episodeId(),
                router,
                replay.packets.size(),
                delivered.size(),
                dropped,
                where(replay.packets, p -> p.deliveredAt < 0 && p.droppedAt < 0).size(),
                (float) dropped / Math.max(1, replay.packets.size()),
                (float) mean(delivered, NaiveColumns::delay),
                percentile(delivered, 0.99),
                (float) depths.getAverage(),
                depths.getMax(),
                (float) loads.getSum() / (float) capacities.getSum(),
                (float) saturation.getSum() / (float) saturation.getCount(),
                IntStream.of(routeChanges).sum()));
    }

    private FlowSummaries.Row flow(int flow) {
        int source = head.flowSource()[flow];
        int sink = head.flowSink()[flow];
        List<Packet> offered = where(replay.packets, p -> p.flow == flow);
        List<Packet> delivered = where(offered, p -> p.deliveredAt >= 0);
        int dropped = where(offered, p -> p.droppedAt >= 0).size();
        double meanDelay = mean(delivered, NaiveColumns::delay);
        return new FlowSummaries.Row(
                flow,
                source,
                sink,
                head.flowMeanRate()[flow],
                (int) intact.hops(sink)[source],
                (int) intact.latencies(sink)[source],
                offered.size(),
                delivered.size(),
                dropped,
                where(offered, p -> p.deliveredAt < 0 && p.droppedAt < 0).size(),
                (float) dropped / Math.max(1, offered.size()),
                (float) meanDelay,
                (float) Math.sqrt(mean(delivered, p -> Math.pow(delay(p) - meanDelay, 2))),
                percentile(delivered, 0.5),
                percentile(delivered, 0.95),
                percentile(delivered, 0.99),
                delivered.stream().mapToInt(NaiveColumns::delay).max().orElse(0),
                (float) mean(delivered, p -> delay(p) - p.latency),
                (float) mean(delivered, p -> p.latency),
                (float) mean(delivered, p -> p.hops),
                routeChanges[flow]);
    }

    private static int delay(Packet packet) {
        return packet.deliveredAt - packet.offeredAt;
    }

    private static double mean(List<Packet> packets, ToDoubleFunction<Packet> value) {
        return packets.stream().mapToDouble(value).average().orElse(Double.NaN);
    }

    private static float percentile(List<Packet> packets, double share) {
        int[] delays = packets.stream().mapToInt(NaiveColumns::delay).sorted().toArray();
        if (delays.length == 0) {
            return Float.NaN;
        }
        double rank = share * (delays.length - 1);
        int below = delays[(int) Math.floor(rank)];
        return (float) (below + (rank - Math.floor(rank)) * (delays[(int) Math.ceil(rank)] - below));
    }

    private static List<Packet> where(List<Packet> packets, Predicate<Packet> test) {
        return packets.stream().filter(test).toList();
    }

    private int[] byFlow(List<Packet> packets) {
        int[] counts = new int[flows];
        packets.forEach(p -> counts[p.flow]++);
        return counts;
    }

    private static int[] ints(int length, IntUnaryOperator value) {
        return IntStream.range(0, length).map(value).toArray();
    }

    private static short[] shorts(int length, IntUnaryOperator value) {
        short[] values = new short[length];
        IntStream.range(0, length).forEach(i -> values[i] = (short) value.applyAsInt(i));
        return values;
    }

    private static float[] floats(int length, IntToDoubleFunction value) {
        float[] values = new float[length];
        IntStream.range(0, length).forEach(i -> values[i] = (float) value.applyAsDouble(i));
        return values;
    }
}
