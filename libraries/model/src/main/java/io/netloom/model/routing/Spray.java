package io.netloom.model.routing;

import io.netloom.model.topology.Distances;
import java.util.PriorityQueue;

/** Each node deals the packets for a sink in turn over its next hops of least latency. */
final class Spray implements Dealer {
    private final RoutingInputs inputs;
    private final Router preferred;
    private final Distances latency;
    private final int[] sink;
    private final int[] ports;

    /** The node and sink whose next hops are in {@link #ports}, and their number. Packets often come in runs. */
    private int listedFor = NONE;

    private int listed;

    /** By sink and node: which of the next hops was dealt last. */
    private final short[][] turn;

    /** By node: the traffic of the flow that is being split, until it has been passed on. */
    private final double[] passing;

    private final PriorityQueue<Long> farthestFirst = new PriorityQueue<>();

    Spray(RoutingInputs inputs) {
        this.inputs = inputs;
        preferred = EqualCost.shortestPath(inputs);
        latency = inputs.latency();
        sink = inputs.demands().sink();
        ports = new int[inputs.graph().nodes()];
        turn = new short[ports.length][0];
        passing = new double[ports.length];
    }

    @Override
    public boolean prepare(int step) {
        listedFor = NONE;
        return preferred.prepare(step);
    }

    @Override
    public int choose(int node, int flow, int[] room) {
        return preferred.choose(node, flow, room);
    }

    @Override
    public int deal(int node, int flow, int hops, int route) {
        int to = sink[flow];
        int count = nextHops(node, to);
        if (count < 2) {
            return Dealer.lane(count == 0 ? NONE : ports[0], 0);
        }
        if (turn[to].length == 0) {
            turn[to] = new short[turn.length];
        }
        int next = turn[to][node] + 1 < count ? turn[to][node] + 1 : 0;
        turn[to][node] = (short) next;
        return Dealer.lane(ports[next], 0);
    }

    @Override
    public void ask(int flow, double rate, double[] asked) {
        int[] distance = latency.to(sink[flow]);
        int source = inputs.demands().source()[flow];
        passing[source] = rate;
        farthestFirst.add((long) source);
        while (!farthestFirst.isEmpty()) {
            int node = farthestFirst.remove().intValue();
            int count = passing[node] > 0 ? nextHops(node, sink[flow]) : 0;
            for (int i = 0; i < count; i++) {
                int next = inputs.graph().neighbour()[ports[i]];
                if (passing[next] == 0) {
                    farthestFirst.add(((long) -distance[next] << 32) | next);
                }
                asked[ports[i]] += passing[node] / count;
                passing[next] += passing[node] / count;
            }
            passing[node] = 0;
        }
    }

    private int nextHops(int node, int to) {
        int pair = node * ports.length + to;
        if (pair != listedFor) {
            listedFor = pair;
            listed = latency.nextHops(node, to, ports);
        }
        return listed;
    }
}
