package io.netloom.model.packet;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.sources.PacketSource;
import io.netloom.model.topology.Blueprint;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * An episode under {@code shortest_path}, with an event for each offer, sending and landing. It takes the drawn network
 * and the sources from the engine, and nothing else.
 */
final class NaivePacketNetwork {
    /** What happened to a packet. {@code node} is where it was dropped. */
    record Fate(Verdict verdict, int step, NaivePort.Parcel packet, int node, long tick) {}

    enum Verdict {
        OFFERED,
        REFUSED,
        DROPPED,
        DELIVERED
    }

    /** At one tick, the lower phase goes first, and then the lower rank. */
    private record Due(long tick, int phase, int rank, Runnable action) {}

    private static final int SENT = 0;
    private static final int LANDED = 1;
    private static final int NEW = 2;

    final List<Fate> fates = new ArrayList<>();

    /** By link. */
    final List<NaivePort> ports = new ArrayList<>();

    final PacketSource[] sources;

    private final PacketScenario scenario;
    private final int nodes;
    private final PriorityQueue<Due> agenda = new PriorityQueue<>(
            Comparator.comparingLong(Due::tick).thenComparingInt(Due::phase).thenComparingInt(Due::rank));
    private long[][] length;
    private long[][] distance;
    private int step = -1;
    private long now;

    NaivePacketNetwork(PacketScenario scenario) {
        this.scenario = scenario;
        nodes = scenario.graph().nodes();
        for (int port : scenario.graph().portOfLink()) {
            ports.add(new NaivePort(
                    scenario.links().kinds().get(port), scenario.links().rate()[port]));
        }
        sources = scenario.sources();
        IntStream.range(0, sources.length).forEach(this::awaitOffer);
    }

    int from(int link) {
        Blueprint graph = scenario.graph().blueprint();
        return (link % 2 == 0 ? graph.edgeU() : graph.edgeV())[link / 2];
    }

    int to(int link) {
        return from(link ^ 1);
    }

    void step() {
        step++;
        for (int link = 0; link < ports.size(); link++) {
            NaivePort port = ports.get(link);
            int held = from(link);
            int carried = to(link);
            port.rate = port.intactRate * share(link, step);
            if (port.rate == 0) {
                port.fail(
                        packet -> note(Verdict.DROPPED, packet, held),
                        packet -> note(Verdict.DROPPED, packet, carried));
            }
        }
        findRoutes(step
                - (int) Math.ceil(
                        scenario.network().reaction() / scenario.network().step() - 1e-9));
        long end = (step + 1) * scenario.stepTicks();
        while (agenda.element().tick < end) {
            Due due = agenda.remove();
            advance(due.tick);
            due.action.run();
        }
        advance(end);
    }

    private void advance(long tick) {
        now = tick;
        ports.forEach(port -> port.advance(tick));
    }

    private double share(int link, int at) {
        double share = 1;
        for (var events = scenario.events().get(); events.hasNext(); ) {
            TopologyEvents.Row event = events.next();
            Set<Integer> ends = Set.of(from(link), to(link));
            boolean hits = ends.contains(event.node()) || ends.containsAll(List.of(event.edgeU(), event.edgeV()));
            if (hits && event.start() <= at && at < event.end()) {
                share = Math.min(share, event.factor());
            }
        }
        return share;
    }

    /** Floyd and Warshall's algorithm, over the links that were live at a step. */
    private void findRoutes(int known) {
        length = new long[nodes][nodes];
        for (long[] row : length) {
            Arrays.fill(row, Ticks.NEVER / 4);
        }
        for (int link = 0; link < ports.size(); link++) {
            if (share(link, known) > 0) {
                length[from(link)][to(link)] = Math.max(1, delay(link));
            }
        }
        distance = Arrays.stream(length).map(long[]::clone).toArray(long[][]::new);
        for (int via = 0; via < nodes; via++) {
            distance[via][via] = 0;
            for (long[] row : distance) {
                for (int sink = 0; sink < nodes; sink++) {
                    row[sink] = Math.min(row[sink], row[via] + distance[via][sink]);
                }
            }
        }
    }

    private long delay(int link) {
        return scenario.links().delay()[scenario.graph().portOfLink()[link]];
    }

    private void awaitOffer(int flow) {
        agenda.add(new Due(sources[flow].due(), NEW, flow, () -> {
            var packet = new NaivePort.Parcel();
            packet.flow = flow;
            packet.trafficClass = scenario.flows().get(flow).trafficClass();
            packet.bits = sources[flow].take();
            packet.offeredAt = now;
            awaitOffer(flow);
            int node = scenario.demands().source()[flow];
            if (packet.bits > 0) {
                note(Verdict.OFFERED, packet, node);
                if (!forward(packet, node)) {
                    note(Verdict.REFUSED, packet, node);
                }
            }
        }));
    }

    private boolean forward(NaivePort.Parcel packet, int node) {
        int sink = scenario.demands().sink()[packet.flow];
        List<Integer> choices = IntStream.range(0, ports.size())
                .filter(link -> from(link) == node && distance[node][sink] < Ticks.NEVER / 4)
                .filter(link -> length[node][to(link)] + distance[to(link)][sink] == distance[node][sink])
                .boxed()
                .sorted(Comparator.comparingInt(this::to))
                .toList();
        int link = choices.isEmpty() ? -1 : choices.get((node + sink) % choices.size());
        if (link < 0 || !ports.get(link).admit(packet)) {
            note(Verdict.DROPPED, packet, node);
            return false;
        }
        send(link);
        return true;
    }

    private void send(int link) {
        NaivePort port = ports.get(link);
        if (port.begin()) {
            NaivePort.Parcel packet = port.sending;
            agenda.add(new Due(packet.sentAt, SENT, link, () -> {
                if (port.sending == packet) {
                    port.finish();
                    agenda.add(new Due(
                            now + delay(link), LANDED, from(link) * nodes + to(link), () -> land(link, packet)));
                    send(link);
                }
            }));
        }
    }

    private void land(int link, NaivePort.Parcel packet) {
        if (ports.get(link).onWire.remove(packet)) {
            packet.hops++;
            packet.travelled += delay(link);
            if (to(link) == scenario.demands().sink()[packet.flow]) {
                note(Verdict.DELIVERED, packet, to(link));
            } else {
                forward(packet, to(link));
            }
        }
    }

    private void note(Verdict verdict, NaivePort.Parcel packet, int node) {
        fates.add(new Fate(verdict, step, packet, node, now));
    }
}
