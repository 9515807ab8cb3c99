package io.netloom.model.traffic;

import io.netloom.model.random.SplitMix;
import io.netloom.model.topology.Graph;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.Experiment;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.TransferTraffic;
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
            Demands drawn = draw(graph, flows / incast(spec), spec.traffic().hotspotShare(), random);
            return incast(spec) == 1 ? drawn : drawn.fannedIn(incast(spec), graph.endpoints(), random);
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
        if (fixed != null && fixed.demandWeight().length > 0) {
            return fixed.demandWeight().length;
        }
        long wanted = Math.round(spec.network().flowsPerNode() * nodes);
        return (wanted + incast(spec) - 1) / incast(spec) * incast(spec);
    }

    private static int incast(EpisodeSpec spec) {
        return spec.transfers().map(TransferTraffic::incast).orElse(1);
    }

    /** Each flow becomes so many to its sink, with its weight. A source comes twice only when all others have come. */
    private Demands fannedIn(int senders, int[] endpoints, SplitMix random) {
        var all = new Demands(new int[senders * flows()], new int[senders * flows()], new double[senders * flows()]);
        for (int group = 0; group < flows(); group++) {
            int to = sink[group];
            int[] others = Arrays.stream(endpoints).filter(node -> node != to).toArray();
            int[] sources = random.sample(others, Math.min(senders, others.length));
            for (int i = 0; i < senders; i++) {
                all.source[group * senders + i] = sources[i % sources.length];
                all.sink[group * senders + i] = to;
                all.weight[group * senders + i] = weight[group];
            }
        }
        return all;
    }

    /** These flows, and after them each one's way back, which has no weight. */
    public Demands withWaysBack() {
        return new Demands(
                IntStream.concat(Arrays.stream(source), Arrays.stream(sink)).toArray(),
                IntStream.concat(Arrays.stream(sink), Arrays.stream(source)).toArray(),
                Arrays.copyOf(weight, 2 * flows()));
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
