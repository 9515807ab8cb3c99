package io.netloom.model.slotted;

import io.netloom.model.Engine;
import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.catalogue.EpisodeSize;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.model.dynamics.Conditions;
import io.netloom.model.policy.Policies;
import io.netloom.model.slotted.routing.Routers;
import io.netloom.model.slotted.routing.SlottedRouter;
import io.netloom.model.slotted.tables.SlottedTables;
import io.netloom.model.standard.Preamble;
import io.netloom.model.table.TableSpec;
import io.netloom.model.topology.Blueprint;
import io.netloom.model.topology.Graph;
import io.netloom.model.topology.Wiring;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The engine whose time goes in whole steps, and whose packets all have one size. */
public class SlottedEngine implements Engine {
    /** Rises when any spec that ran before would give other rows. A new router or table does not raise it. */
    private static final int VERSION = 1;

    private static final double SECONDS_PER_STEP = 20e-6;
    private static final double SECONDS_PER_VALUE = 0.2e-6;
    private static final double SECONDS_PER_FIELD_CELL = 2e-9;

    /** A record's key, headers and totals. Nearly every count in its lists then takes one byte. */
    private static final double BYTES_PER_STEP = 150;

    private static final double BYTES_PER_TRACKED_FLOW = 12;

    private final EngineVersion version;
    private final List<SlottedRouter> routers;
    private final List<TableSpec> tables;

    public SlottedEngine() {
        this(VERSION, Routers.ALL, SlottedTables.ALL);
    }

    protected SlottedEngine(int version, List<SlottedRouter> routers, List<TableSpec> tables) {
        this.version = new EngineVersion("slotted", version);
        this.routers = routers;
        this.tables = tables;
    }

    @Override
    public EngineVersion version() {
        return version;
    }

    @Override
    public List<RouterTraits> routers() {
        return routers.stream().map(SlottedRouter::traits).toList();
    }

    @Override
    public List<TableSpec> tables() {
        return tables;
    }

    @Override
    public String limits(List<EpisodeSpec> cells) {
        return """
                This is simulated data. Time is slotted, and all packets have one size. Flows are Markov-modulated Poisson sources
                that never react to loss or delay: there is no TCP. Routers see failures at once, and routing costs no traffic.
                Each node has one buffer, which all of its links share.""";
    }

    @Override
    public void simulate(String run, EpisodeSpec spec, Policies policies, Consumer<Telemetry> listener) {
        play(Scenario.draw(run, spec), policies, listener);
    }

    void play(Scenario scenario, Policies policies, Consumer<Telemetry> listener) {
        Blueprint graph = scenario.graph().blueprint();
        double totalCapacity =
                (double) Arrays.stream(graph.capacity()).asLongStream().sum();
        new Preamble(scenario.spec(), graph, scenario.demands(), scenario.rates(), totalCapacity, null)
                .report(scenario.run(), scenario.events().get(), scenario.playlist(), listener);
        for (String name : scenario.spec().routers()) {
            SlottedRouter router = routers.stream()
                    .filter(listed -> listed.traits().name().equals(name))
                    .findFirst()
                    .orElseGet(() -> SlottedRouter.own(scenario.spec().ownRouter(name), scenario.spec(), policies));
            new Simulation(scenario, router, listener).run();
        }
    }

    @Override
    public double cpuSeconds(EpisodeOutline episode) {
        EpisodeSize size = episode.size();
        double values = 2.0 * size.nodes() + 2.0 * size.edges() + 9.0 * size.trackedFlows();
        double field = episode.hasField() ? (double) size.nodes() * size.nodes() : 0;
        return episode.spec().steps()
                * (episode.routers().size() * (SECONDS_PER_STEP + SECONDS_PER_VALUE * values)
                        + SECONDS_PER_FIELD_CELL * field);
    }

    @Override
    public double eventBytes(EpisodeOutline episode) {
        EpisodeSize size = episode.size();
        double step =
                BYTES_PER_STEP + 2.0 * size.nodes() + 2.0 * size.edges() + BYTES_PER_TRACKED_FLOW * size.trackedFlows();
        double headAndSummaries = 10.0 * (size.nodes() + size.edges())
                + 60.0 * size.flows() * episode.routers().size();
        return episode.spec().steps() * (episode.routers().size() * step)
                + episode.fieldBytes()
                + episode.matrixBytes()
                + headAndSummaries;
    }

    @Override
    public int[] nodeBuffers(EpisodeSpec.Network network, Function<String, double[]> episode) {
        double[] capacity = episode.apply("capacity");
        long[] attached = new long[(int) episode.apply("n_nodes")[0]];
        for (double[] ends : List.of(episode.apply("edge_u"), episode.apply("edge_v"))) {
            for (int edge = 0; edge < ends.length; edge++) {
                attached[(int) ends[edge]] += (long) capacity[edge];
            }
        }
        return Arrays.stream(attached)
                .mapToInt(sum -> Graph.buffer(network.bufferSteps(), sum))
                .toArray();
    }

    @Override
    public Wiring wiring(Function<String, double[]> episode) {
        return Wiring.of(Graph.of(Blueprint.stored(
                episode, Blueprint.whole(episode.apply("capacity")), Blueprint.whole(episode.apply("latency")))));
    }

    @Override
    public double capacityLeft(double intact, float factor) {
        return Conditions.capacityLeft((int) intact, factor);
    }
}
