package io.netloom.model.routing;

import io.netloom.model.random.SplitMix;
import io.netloom.model.topology.Graph;
import java.util.Arrays;

/** Paths of least cost over the live links, as in OSPF. A degraded link keeps its cost. Ties are hashed by flow. */
final class LeastCost extends SinglePathRouter {
    /** Costs closer than this share are equal, so that 0.1 + 0.2 ties with 0.3. */
    private static final double TIE = 1e-12;

    private static final int HEAVIEST_DRAWN = 20;

    private final double[] intactCost;
    private final double[] cost;
    private final CostTable table;
    private final int[] ports;

    static LeastCost byInverseCapacity(RoutingInputs inputs) {
        return new LeastCost(
                inputs, Arrays.stream(inputs.rate()).map(rate -> 1 / rate).toArray());
    }

    static LeastCost byWeights(RoutingInputs inputs, double[] byLink) {
        return new LeastCost(inputs, inputs.graph().byPort(byLink));
    }

    /** Each edge draws a whole weight for both its directions. */
    static LeastCost byDrawnWeights(RoutingInputs inputs, SplitMix random) {
        double[] byLink = new double[inputs.graph().ports()];
        for (int link = 0; link < byLink.length; link += 2) {
            Arrays.fill(byLink, link, link + 2, 1 + random.nextInt(HEAVIEST_DRAWN));
        }
        return byWeights(inputs, byLink);
    }

    private LeastCost(RoutingInputs inputs, double[] intactCost) {
        super(inputs);
        this.intactCost = intactCost;
        cost = new double[intactCost.length];
        table = new CostTable(inputs.graph(), inputs.demands().sinks(), cost, inputs.latency());
        ports = new int[inputs.graph().nodes()];
    }

    @Override
    public boolean prepare(int step) {
        return inputs.conditions().capacityChanged(step) && followCosts();
    }

    /** Takes other weights, and the links as they are now. */
    void reweigh(double[] byLink) {
        Arrays.setAll(intactCost, port -> byLink[inputs.graph().linkOfPort()[port]]);
        followCosts();
    }

    private boolean followCosts() {
        boolean changed = false;
        for (int port = 0; port < cost.length; port++) {
            double now = inputs.conditions().capacity()[port] > 0 ? intactCost[port] : Double.POSITIVE_INFINITY;
            changed |= now != cost[port];
            cost[port] = now;
        }
        if (changed) {
            table.recompute();
        }
        return changed;
    }

    @Override
    public int choose(int node, int flow, int[] room) {
        double here = table.least(node, sink[flow]);
        if (here == Double.POSITIVE_INFINITY) {
            return NONE;
        }
        Graph graph = inputs.graph();
        int count = 0;
        for (int port = graph.firstPort()[node]; port < graph.firstPort()[node + 1]; port++) {
            double beyond = table.least(graph.neighbour()[port], sink[flow]);
            // Only a hop that comes nearer counts, so that the allowance for ties makes no loop.
            if (beyond < here && cost[port] + beyond <= here * (1 + TIE)) {
                ports[count++] = port;
            }
        }
        int port = count == 0 ? NONE : ports[hash(node, flow) % count];
        return port != NONE && room[port] > 0 ? port : NONE;
    }
}
