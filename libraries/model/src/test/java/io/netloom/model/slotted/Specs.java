package io.netloom.model.slotted;

import io.netloom.model.Engines;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.EpisodeSpec.Level;
import io.netloom.schemas.spec.EpisodeSpec.Logging;
import io.netloom.schemas.spec.EpisodeSpec.Network;
import io.netloom.schemas.spec.EpisodeSpec.Topology;
import io.netloom.schemas.spec.EpisodeSpec.Traffic;
import io.netloom.schemas.spec.FixedGraph;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** An episode's spec, with defaults that a test may change. It logs all that can be logged. */
final class Specs {
    static final List<String> ROUTERS = List.of("shortest_path", "ecmp", "adaptive", "backpressure", "potential");
    static final List<String> GENERATORS =
            List.of("barabasi_albert", "watts_strogatz", "erdos_renyi", "waxman", "grid", "fat_tree");
    static final Traffic POISSON = new Traffic("poisson", 0, 1, 1, 0);
    static final Traffic BURSTY = new Traffic("bursty", 0.02, 0.1, 8, 0);
    static final Traffic MICROBURST = new Traffic("microburst", 0.03, 0.5, 16, 0);
    static final Traffic HOTSPOT = new Traffic("hotspot", 0.02, 0.1, 8, 0.5);

    long seed = 1;
    int replicate;
    int steps = 1;

    @Nullable
    Integer warmupSteps;

    List<String> routers = List.of("shortest_path");
    Topology topology;
    Traffic traffic = BURSTY;
    double load = 1;
    double eventRate;
    int[] capacities = {8, 16, 32};
    int[] latencies = {1, 2, 3, 4};
    int bufferSteps = 4;
    double flowsPerNode = 2;
    Logging logging = new Logging(Integer.MAX_VALUE, 1, true);

    Specs(String generator, int size) {
        topology = new Topology(generator, size, null);
    }

    /** Edges are {u, v, capacity, latency} and flows are {source, sink, weight}. */
    Specs(int[][] edges, int[]... flows) {
        int nodes = 0;
        for (int[] edge : edges) {
            nodes = Math.max(nodes, edge[1] + 1);
        }
        double[] weights = new double[flows.length];
        for (int flow = 0; flow < flows.length; flow++) {
            weights[flow] = flows[flow].length > 2 ? flows[flow][2] : 1;
        }
        FixedGraph graph = new FixedGraph(
                column(edges, 0),
                column(edges, 1),
                column(edges, 2),
                column(edges, 3),
                new float[nodes],
                new float[nodes],
                column(flows, 0),
                column(flows, 1),
                weights,
                null,
                null);
        topology = new Topology("drawn", nodes, graph);
    }

    /** A small episode under every router, with each setting drawn from the seed and more events than is usual. */
    static Specs random(int seed) {
        Random random = new Random(seed * 7919L);
        Specs specs = new Specs(GENERATORS.get(seed % GENERATORS.size()), 2 + random.nextInt(22));
        specs.seed = seed;
        specs.routers = ROUTERS;
        specs.steps = 60 + random.nextInt(120);
        specs.traffic = List.of(POISSON, BURSTY, MICROBURST, HOTSPOT).get(random.nextInt(4));
        specs.load = new double[] {0.5, 1, 2, 5}[random.nextInt(4)];
        specs.eventRate = new double[] {0, 0.2, 1, 4}[random.nextInt(4)];
        specs.capacities = new int[][] {{1, 2}, {3}, {2, 4, 8}}[random.nextInt(3)];
        specs.latencies = new int[][] {{1}, {1, 2, 3, 4}, {2, 9}}[random.nextInt(3)];
        specs.bufferSteps = 1 + random.nextInt(6);
        specs.flowsPerNode = 1 + random.nextInt(2);
        return specs;
    }

    EpisodeSpec spec() {
        return new EpisodeSpec(
                7,
                3,
                replicate,
                "train",
                seed,
                steps,
                routers,
                topology,
                traffic,
                new Level("load", load),
                new Level("dynamics", eventRate),
                new Network(capacities, latencies, bufferSteps, flowsPerNode),
                logging,
                null,
                warmupSteps,
                null);
    }

    Recording run() {
        Recording recording = new Recording();
        Engines.usual().simulate("run", spec(), recording);
        return recording;
    }

    private static short[] column(int[][] rows, int index) {
        short[] values = new short[rows.length];
        for (int i = 0; i < rows.length; i++) {
            values[i] = (short) rows[i][index];
        }
        return values;
    }
}
