package io.netloom.model.routing;

import io.netloom.model.field.PotentialField;
import java.util.Arrays;

/**
 * Sends packets down the steepest slope of their sink's potential. A warrant is the lead that a slope has over its
 * rivals. Between changes of capacity only the field's common part moves, which bounds how fast any lead can shrink.
 */
public final class Potential implements Router {
    /** Slopes closer than this share of a node's potential are equal, so that rounding does not settle a tie. */
    private static final double TIE = 1e-9;

    private final RoutingInputs inputs;
    private final PotentialField field;
    private final int[] firstPort;
    private final int[] neighbour;
    private final int[] sink;
    private final double[] perLatency;
    private final double[] common;
    private final double[] moved;

    /** By node: the most that a lead there can have lost in this step. */
    private final double[] drift;

    private double lastLead;

    public Potential(RoutingInputs inputs) {
        this.inputs = inputs;
        field = new PotentialField(
                inputs.graph(),
                inputs.demands().sinks(),
                inputs.buffer(),
                port -> inputs.throughput(port) / inputs.transit()[port]);
        firstPort = inputs.graph().firstPort();
        neighbour = inputs.graph().neighbour();
        sink = inputs.demands().sink();
        perLatency =
                Arrays.stream(inputs.transit()).map(latency -> 1.0 / latency).toArray();
        common = field.common();
        moved = new double[common.length];
        drift = new double[common.length];
    }

    @Override
    public boolean prepare(int step) {
        System.arraycopy(common, 0, moved, 0, moved.length);
        boolean rewired = inputs.conditions().capacityChanged(step);
        if (rewired) {
            field.follow();
        }
        field.solve(inputs.queues().byNode());
        if (rewired) {
            Arrays.fill(drift, Double.POSITIVE_INFINITY);
        } else {
            boundDrift();
        }
        return true;
    }

    private void boundDrift() {
        double anywhere = 0;
        for (int node = 0; node < moved.length; node++) {
            moved[node] = common[node] - moved[node];
            anywhere += Math.abs(moved[node]);
        }
        for (int node = 0; node < moved.length; node++) {
            double most = 0;
            for (int port = firstPort[node], end = firstPort[node + 1]; port < end; port++) {
                most = Math.max(most, Math.abs(moved[node] - moved[neighbour[port]]) * perLatency[port]);
            }
            // One slope may fall while a rival rises, and the width of a tie moves too.
            drift[node] = 2 * (most + TIE * anywhere);
        }
    }

    @Override
    public int choose(int node, int flow, int[] room) {
        int to = sink[flow];
        if (!field.connects(node, to)) {
            return NONE;
        }
        double[] response = field.response(to);
        double here = common[node] - response[node];
        double tie = TIE * Math.abs(here - (common[to] - response[to]));
        double steepest = 0;
        double rival = 0;
        int best = NONE;
        for (int port = firstPort[node], end = firstPort[node + 1]; port < end; port++) {
            double slope = (here - (common[neighbour[port]] - response[neighbour[port]])) * perLatency[port];
            if (slope > rival && room[port] > 0) {
                if (slope > steepest + tie) {
                    rival = Math.max(rival, steepest);
                    steepest = slope;
                    best = port;
                } else {
                    rival = slope;
                }
            }
        }
        lastLead = steepest - rival - 2 * tie;
        return best;
    }

    @Override
    public double warrant(int node, int sink, int port) {
        return lastLead;
    }

    @Override
    public double renew(int node, int sink, int port, double warrant) {
        return warrant - drift[node];
    }

    @Override
    public boolean hasAlternatives() {
        return true;
    }

    @Override
    public float[] potential(int flows) {
        float[] values = new float[flows * common.length];
        for (int flow = 0; flow < flows; flow++) {
            field.write(sink[flow], values, flow * common.length);
        }
        return values;
    }
}
