package io.netloom.model.slotted;

import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Replays a stored episode by the phases of docs/model.md, with an object for each packet and no cleverness. */
final class NaiveReplay {
    static final class Packet {
        int flow;
        int offeredAt;
        boolean admitted;
        int node;
        int landsAt;
        int hops;
        int latency;
        int deliveredAt = -1;
        int droppedAt = -1;
    }

    final EpisodeHead head;
    final List<Packet> packets = new ArrayList<>();
    final List<List<Packet>> buffers = new ArrayList<>();
    final List<List<Packet>> links = new ArrayList<>();
    final List<List<Integer>> paths = new ArrayList<>();
    NaiveNetwork network;
    NaiveRouter router;
    int[][] load;

    private final Recording stored;
    private final String name;
    private final int bufferSteps;
    private final double[] smoothed;

    NaiveReplay(Recording stored, String name, int bufferSteps) {
        this.stored = stored;
        this.name = name;
        this.bufferSteps = bufferSteps;
        head = stored.head();
        network = new NaiveNetwork(head, bufferSteps, List.of(), 0);
        smoothed = new double[network.nodes];
        IntStream.range(0, network.nodes).forEach(v -> buffers.add(new ArrayList<>()));
        IntStream.range(0, 2 * head.edgeU().length).forEach(link -> links.add(new ArrayList<>()));
    }

    /** Takes one step. Of the stored one, it reads only the number and what each flow offered. */
    void step(Step arrivals) {
        int step = arrivals.step();
        int[][] before = network.capacity;
        network = new NaiveNetwork(head, bufferSteps, stored.events(), step);
        dropFailed(step);
        land(step);
        inject(step, arrivals.flows().offered());
        if (!name.equals("adaptive") || step % 10 == 0 || !Arrays.deepEquals(before, network.capacity)) {
            int[][] backlog = new int[network.nodes][network.nodes];
            buffers.forEach(buffer -> buffer.forEach(p -> backlog[p.node][head.flowSink()[p.flow]]++));
            router = new NaiveRouter(name, network, smoothed, (v, d) -> backlog[v][d]);
        }
        paths.clear();
        IntStream.range(0, head.flowSource().length).forEach(flow -> paths.add(preferredPath(flow)));
        forward(step);
        Arrays.setAll(smoothed, v -> 0.8 * smoothed[v] + 0.2 * buffers.get(v).size());
    }

    private void dropFailed(int step) {
        for (int v = 0; v < network.nodes; v++) {
            if (network.failed[v]) {
                buffers.get(v).forEach(p -> p.droppedAt = step);
                buffers.get(v).clear();
            }
        }
        for (int link = 0; link < links.size(); link++) {
            if (network.capacity[head.edgeU()[link / 2]][head.edgeV()[link / 2]] == 0) {
                links.get(link).forEach(p -> p.droppedAt = step);
                links.get(link).clear();
            }
        }
    }

    private void land(int step) {
        for (int link : inTurn(links.size(), step)) {
            for (Packet packet : List.copyOf(links.get(link))) {
                if (packet.landsAt == step) {
                    links.get(link).remove(packet);
                    if (packet.node == head.flowSink()[packet.flow]) {
                        packet.deliveredAt = step;
                    } else {
                        join(packet, step);
                    }
                }
            }
        }
    }

    private void inject(int step, int[] offered) {
        for (int flow : inTurn(offered.length, step)) {
            for (int i = 0; i < offered[flow]; i++) {
                Packet packet = new Packet();
                packet.flow = flow;
                packet.offeredAt = step;
                packet.node = head.flowSource()[flow];
                join(packet, step);
                packet.admitted = packet.droppedAt < 0;
                packets.add(packet);
            }
        }
    }

    private void join(Packet packet, int step) {
        List<Packet> buffer = buffers.get(packet.node);
        if (network.failed[packet.node] || buffer.size() == network.buffer[packet.node]) {
            packet.droppedAt = step;
        } else {
            buffer.add(packet);
        }
    }

    private List<Integer> preferredPath(int flow) {
        int sink = head.flowSink()[flow];
        List<Integer> path = new ArrayList<>();
        int at = head.flowSource()[flow];
        while (!path.contains(at)) {
            path.add(at);
            List<Integer> choices = at == sink ? List.of() : router.choices(at, sink, flow);
            at = choices.isEmpty() ? at : choices.get(0);
        }
        return path;
    }

    private void forward(int step) {
        load = new int[network.nodes][network.nodes];
        for (int v = 0; v < network.nodes; v++) {
            for (Packet packet : List.copyOf(buffers.get(v))) {
                for (int u : router.choices(v, head.flowSink()[packet.flow], packet.flow)) {
                    if (load[v][u] < network.capacity[v][u]) {
                        load[v][u]++;
                        buffers.get(v).remove(packet);
                        links.get(link(v, u)).add(packet);
                        packet.node = u;
                        packet.landsAt = step + network.latency[v][u];
                        packet.latency += network.latency[v][u];
                        packet.hops++;
                        break;
                    }
                }
            }
        }
    }

    private int link(int from, int to) {
        int edge = 0;
        while (head.edgeU()[edge] != Math.min(from, to) || head.edgeV()[edge] != Math.max(from, to)) {
            edge++;
        }
        return from < to ? 2 * edge : 2 * edge + 1;
    }

    private static List<Integer> inTurn(int count, int step) {
        List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        if (step % 2 == 1) {
            Collections.reverse(order);
        }
        return order;
    }
}
