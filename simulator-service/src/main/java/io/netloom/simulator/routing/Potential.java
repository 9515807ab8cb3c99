package io.netloom.simulator.routing;

import io.netloom.simulator.field.Field;
import java.util.Arrays;

/** Sends packets down the steepest slope of their sink's potential. */
final class Potential implements Router {
    /** Slopes closer than this share of a node's potential are equal, so that rounding does not settle a tie. */
    private static final double TIE = 1e-9;

    private final View view;
    private final Field field;
    private final int[] firstPort;
    private final int[] neighbour;
    private final int[] sink;
    private final double[] perLatency;

    Potential(View view) {
        this.view = view;
        field = new Field(view.graph(), view.demands().sinks(), view.buffer());
        firstPort = view.graph().firstPort();
        neighbour = view.graph().neighbour();
        sink = view.demands().sink();
        perLatency =
                Arrays.stream(view.graph().latency()).mapToDouble(l -> 1.0 / l).toArray();
    }

    @Override
    public boolean prepare(int step) {
        if (view.conditions().capacityChanged(step)) {
            field.follow(view.conditions().capacity());
        }
        field.solve(view.buffers().smoothed());
        return true;
    }

    @Override
    public int choose(int node, int flow, int[] room) {
        int to = sink[flow];
        if (!field.connects(node, to)) {
            return NONE;
        }
        double[] common = field.common();
        double[] response = field.response(to);
        double here = common[node] - response[node];
        double tie = TIE * Math.abs(here - (common[to] - response[to]));
        double toBeat = tie;
        int best = NONE;
        for (int port = firstPort[node]; port < firstPort[node + 1]; port++) {
            double slope = (here - (common[neighbour[port]] - response[neighbour[port]])) * perLatency[port];
            if (slope > toBeat && room[port] > 0) {
                toBeat = slope + tie;
                best = port;
            }
        }
        return best;
    }

    @Override
    public boolean hasAlternatives() {
        return true;
    }

    @Override
    public float[] potential(int flows) {
        int nodes = view.graph().nodes();
        float[] values = new float[flows * nodes];
        for (int flow = 0; flow < flows; flow++) {
            field.write(sink[flow], values, flow * nodes);
        }
        return values;
    }
}
