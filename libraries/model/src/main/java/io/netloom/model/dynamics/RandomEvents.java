package io.netloom.model.dynamics;

import io.netloom.model.random.SplitMix;
import io.netloom.model.topology.Graph;
import io.netloom.schemas.telemetry.TopologyEvents.Row;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Draws an episode's events in order of start, so that they never have to be held or sorted. */
public final class RandomEvents implements Iterator<Row> {
    public static final String LINK_FAILURE = "link_failure";
    public static final String LINK_DEGRADATION = "link_degradation";
    public static final String NODE_FAILURE = "node_failure";

    private static final int SHORTEST = 50;
    private static final int LONGEST = 200;

    private final Graph graph;
    private final int steps;
    private final SplitMix random;
    private long left;

    /** The share of the episode that lies after the last start. */
    private double ahead = 1;

    /** The rate is in events per edge and 1,000 steps. */
    public RandomEvents(Graph graph, double rate, int steps, SplitMix random) {
        this.graph = graph;
        this.steps = steps;
        this.random = random;
        left = count(rate, graph.edges(), steps);
    }

    /** How many events an episode has. */
    public static long count(double rate, int edges, int steps) {
        // In decimal, as the rate was written: in binary a whole product can come out a hair too high and round up.
        return new BigDecimal(rate, new MathContext(15))
                .multiply(BigDecimal.valueOf((long) edges * steps, 3))
                .setScale(0, RoundingMode.CEILING)
                .longValueExact();
    }

    @Override
    public boolean hasNext() {
        return left > 0;
    }

    @Override
    public Row next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        // The largest of n uniform values is distributed as one of them to the power 1 / n.
        ahead *= StrictMath.pow(random.nextDouble(), 1.0 / (double) left--);
        int start = Math.min(steps - 1, (int) ((1 - ahead) * steps));
        int end = Math.min(steps, start + SHORTEST + random.nextInt(LONGEST - SHORTEST + 1));
        double kind = random.nextDouble();
        if (kind >= 0.9) {
            return new Row(NODE_FAILURE, start, end, random.nextInt(graph.nodes()), -1, -1, 0);
        }
        int edge = random.nextInt(graph.edges());
        int u = graph.blueprint().edgeU()[edge];
        int v = graph.blueprint().edgeV()[edge];
        if (kind < 0.45) {
            return new Row(LINK_FAILURE, start, end, -1, u, v, 0);
        }
        // The float nearest to 0.6 lies above it.
        float factor = Math.min((float) (0.2 + 0.4 * random.nextDouble()), Math.nextDown(0.6f));
        return new Row(LINK_DEGRADATION, start, end, -1, u, v, factor);
    }
}
