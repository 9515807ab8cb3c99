package io.netloom.model.routing;

import io.netloom.model.policy.Decision;
import io.netloom.model.topology.Graph;
import java.util.Arrays;

/**
 * Each node's live link with the highest score for a sink, as the links are when this is made. A node from which those
 * lead in a circle or to a dead end takes a shortest path instead. That brings a packet nearer with each hop, until it meets a
 * node whose best links do reach the sink, so no route has a loop.
 */
final class BestScored implements Router {
    private final RoutingInputs inputs;
    private final Graph graph;
    private final Router shortest;

    /** By sink and node: the best port, or {@link #NONE} where it does not lead there. Empty for a node that is no sink. */
    private final int[][] best;

    private enum Lead {
        UNKNOWN,
        ASTRAY,
        TO_SINK
    }

    BestScored(RoutingInputs inputs, Decision.Scores scores, Router shortest) {
        this.inputs = inputs;
        this.shortest = shortest;
        graph = inputs.graph();
        best = new int[graph.nodes()][0];
        for (int sink : inputs.demands().sinks()) {
            best[sink] = new int[graph.nodes()];
            Arrays.setAll(best[sink], node -> bestPort(scores, node, sink));
            forgetThoseAstray(best[sink], sink);
        }
    }

    /** Of equal scores, that of the lowest neighbour. */
    private int bestPort(Decision.Scores scores, int node, int sink) {
        int[] link = graph.linkOfPort();
        int chosen = NONE;
        for (int port = graph.firstPort()[node]; port < graph.firstPort()[node + 1]; port++) {
            if (inputs.conditions().capacity()[port] > 0
                    && (chosen == NONE || scores.of(link[port], sink) > scores.of(link[chosen], sink))) {
                chosen = port;
            }
        }
        return chosen;
    }

    private void forgetThoseAstray(int[] ports, int sink) {
        Lead[] leads = new Lead[ports.length];
        Arrays.fill(leads, Lead.UNKNOWN);
        leads[sink] = Lead.TO_SINK;
        for (int start = 0; start < ports.length; start++) {
            // A walk counts as astray until it arrives, which also ends one that meets itself.
            int node = start;
            while (leads[node] == Lead.UNKNOWN) {
                leads[node] = Lead.ASTRAY;
                node = ports[node] == NONE ? node : graph.neighbour()[ports[node]];
            }
            if (leads[node] == Lead.TO_SINK) {
                for (node = start; leads[node] != Lead.TO_SINK; node = graph.neighbour()[ports[node]]) {
                    leads[node] = Lead.TO_SINK;
                }
            }
        }
        Arrays.setAll(ports, node -> leads[node] == Lead.TO_SINK ? ports[node] : NONE);
    }

    @Override
    public boolean prepare(int step) {
        return false;
    }

    @Override
    public int choose(int node, int flow, int[] room) {
        int port = best[inputs.demands().sink()[flow]][node];
        if (port == NONE) {
            return shortest.choose(node, flow, room);
        }
        return room[port] > 0 ? port : NONE;
    }
}
