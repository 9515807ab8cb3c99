package io.netloom.model.traffic;

import io.netloom.model.random.SplitMix;
import io.netloom.model.topology.Graph;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.Experiment;
import io.netloom.schemas.spec.FixedGraph;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The flows' ends and their weights, which are rates up to a common factor. A series weighs as its train part does. */
public record Demands(int[] source, int[] sink, double[] weight) {
    private static final double WEIGHT_SIGMA = 0.75;
    private static final double HOT_NODES = 0.05;

    public static Demands of(EpisodeSpec spec, Graph graph, SplitMix random) {
        FixedGraph fixed = spec.topology().graph();
        if (fixed == null || fixed.demandWeight().length == 0) {
            int flows = Math.toIntExact(count(spec, graph.nodes()));
            return draw(graph, flows, spec.traffic().hotspotShare(), random);
        }
        int flows = fixed.demandWeight().length;
        return new Demands(
                IntStream.range(0, flows).map(f -> fixed.demandSource()[f]).toArray(),
                IntStream.range(0, flows).map(f -> fixed.demandSink()[f]).toArray(),
                spec.stretch().map(Experiment.MatrixStretch::trainMean).orElse(fixed.demandWeight()));
    }

    /** How many flows the episode has on a graph of this many nodes. */
    public static long count(EpisodeSpec spec, int nodes) {
        FixedGraph fixed = spec.topology().graph();
        return fixed == null || fixed.demandWeight().length == 0
                ? Math.round(spec.network().flowsPerNode() * nodes)
                : fixed.demandWeight().length;
    }

    private static Demands draw(Graph graph, int flows, double hotspotShare, SplitMix random) {
        int[] endpoints = graph.endpoints();
        int hotNodes = (int) Math.max(1, Math.round(HOT_NODES * graph.nodes()));
        int[] hot = random.sample(endpoints, hotNodes);
        int hotFlowsLeft = (int) Math.round(hotspotShare * flows);
        Demands demands = new Demands(new int[flows], new int[flows], new double[flows]);
        for (int flow = 0; flow < flows; flow++) {
            boolean isHot = random.nextInt(flows - flow) < hotFlowsLeft;
            hotFlowsLeft -= isHot ? 1 : 0;
            demands.sink[flow] = random.pick(isHot ? hot : endpoints);
            do {
                demands.source[flow] = random.pick(endpoints);
            } while (demands.source[flow] == demands.sink[flow]);
            demands.weight[flow] = StrictMath.exp(WEIGHT_SIGMA * random.nextGaussian());
        }
        return demands;
    }

    public int flows() {
        return source.length;
    }

    /** The nodes at which some flow ends, ascending. */
    public int[] sinks() {
        return Arrays.stream(sink).sorted().distinct().toArray();
    }
}
