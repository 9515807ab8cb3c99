package io.netloom.model.dynamics;

import io.netloom.model.random.SplitMix;
import io.netloom.model.topology.Graph;
import io.netloom.schemas.spec.ScriptedEvent;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Turns the events that a sweep places into one episode's.
 *
 * @param asked by port: the traffic that calibration gives it
 * @param rate by port: what it carries
 */
public record EventScript(Graph graph, double[] asked, double[] rate, int steps) {
    /** In order of start. Each event has a random stream of its own, so adding one at the end moves no other. */
    public List<TopologyEvents.Row> draw(List<ScriptedEvent> script, SplitMix random) {
        double[] byNode = nodeTraffic();
        double[] byEdge = edgeShares();
        Set<Integer> nodesTaken = new HashSet<>();
        Set<Integer> edgesTaken = new HashSet<>();
        List<TopologyEvents.Row> rows = new ArrayList<>();
        for (ScriptedEvent event : script) {
            SplitMix own = random.stream(Integer.toString(rows.size()));
            boolean ofNode = event.kind().equals(RandomEvents.NODE_FAILURE);
            int place = place(event, ofNode ? byNode : byEdge, ofNode ? nodesTaken : edgesTaken, own);
            int start = whole(event.start(), own);
            int end = Math.min(steps, whole(event.end(), own) + (event.endIsLength() ? start : 0));
            ScriptedEvent.Span factor = event.factor();
            rows.add(new TopologyEvents.Row(
                    event.kind(),
                    start,
                    end,
                    ofNode ? place : -1,
                    ofNode ? -1 : graph.blueprint().edgeU()[place],
                    ofNode ? -1 : graph.blueprint().edgeV()[place],
                    (float) (factor.least() + own.nextDouble() * (factor.most() - factor.least()))));
        }
        rows.sort(Comparator.comparingInt(TopologyEvents.Row::start));
        return rows;
    }

    /** A draw passes over what earlier events have taken, while anything else is left. */
    private static int place(ScriptedEvent event, double[] traffic, Set<Integer> taken, SplitMix random) {
        double most = Arrays.stream(traffic).max().orElseThrow();
        int[] candidates =
                switch (event.pick()) {
                    case LISTED -> event.candidates();
                    case BUSIEST ->
                        IntStream.range(0, traffic.length)
                                .filter(at -> traffic[at] == most)
                                .limit(1)
                                .toArray();
                    case USED ->
                        IntStream.range(0, traffic.length)
                                .filter(at -> traffic[at] > 0)
                                .toArray();
                };
        int[] fresh =
                Arrays.stream(candidates).filter(at -> !taken.contains(at)).toArray();
        int place = random.pick(fresh.length > 0 ? fresh : candidates);
        taken.add(place);
        return place;
    }

    private static int whole(ScriptedEvent.Span span, SplitMix random) {
        return (int) span.least() + random.nextInt((int) (span.most() - span.least()) + 1);
    }

    /** By edge: the share of its capacity that its busier direction is asked for. */
    private double[] edgeShares() {
        double[] shares = new double[graph.edges()];
        for (int port = 0; port < asked.length; port++) {
            int edge = graph.linkOfPort()[port] / 2;
            shares[edge] = Math.max(shares[edge], asked[port] / rate[port]);
        }
        return shares;
    }

    /** By node: the traffic on its links, in both directions. */
    private double[] nodeTraffic() {
        double[] traffic = new double[graph.nodes()];
        for (int port = 0; port < asked.length; port++) {
            traffic[graph.neighbour()[port]] += asked[port] + asked[graph.opposite(port)];
        }
        return traffic;
    }
}
