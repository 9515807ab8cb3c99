package io.netloom.model.packet;

import io.netloom.model.Engine;
import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.model.catalogue.TrafficForecast;
import io.netloom.model.packet.tables.PacketTables;
import io.netloom.model.policy.Policies;
import io.netloom.model.table.TableSpec;
import io.netloom.model.topology.Blueprint;
import io.netloom.model.topology.Wiring;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The engine with continuous time and real units, whose packets have sizes and classes. */
public final class PacketEngine implements Engine {
    /** The number rises when any spec that ran before would give other rows. A new router or table does not raise it. */
    private static final EngineVersion VERSION = new EngineVersion("packet", 1);

    @Override
    public EngineVersion version() {
        return VERSION;
    }

    @Override
    public List<RouterTraits> routers() {
        return PacketRouter.ALL.stream().map(PacketRouter::traits).toList();
    }

    @Override
    public List<TableSpec> tables() {
        return PacketTables.ALL;
    }

    @Override
    public String limits(List<EpisodeSpec> cells) {
        String sources = cells.stream().anyMatch(cell -> cell.transfers().isPresent()) ? """
                Sources react to loss
                and delay only where a traffic profile has a `transport`. That TCP has no handshake, SACK, pacing or receive window. Its
                acknowledgements count among their flow's packets, but not in the flow's delays or bits. Nodes take no time to process a packet.""" : """
                Sources never react
                to loss or delay: there is no TCP. Packets have no headers beyond their size, and nodes take no time to process them.""";
        String hosts = cells.stream().anyMatch(cell -> cell.hosts().isPresent())
                ? "\nOnly hosts send and receive, and a node that has some has the `node_role` 3."
                : "";
        return """
                This is simulated data, from a discrete-event model of store-and-forward links with output queues. %s
                Routers look at the network once a step, and routing costs no traffic. Percentiles are within 1%%.%s""".formatted(sources, hosts);
    }

    @Override
    public void simulate(String run, EpisodeSpec spec, Policies policies, Consumer<Telemetry> listener) {
        play(run, PacketScenario.draw(spec), policies, listener);
    }

    static void play(String run, PacketScenario scenario, Policies policies, Consumer<Telemetry> listener) {
        LeastPaths least = LeastPaths.of(scenario);
        PacketPreamble.of(scenario).report(run, scenario.events().get(), scenario.playlist(), listener);
        for (String name : scenario.spec().routers()) {
            PacketRouter router = PacketRouter.ALL.stream()
                    .filter(listed -> listed.traits().name().equals(name))
                    .findFirst()
                    .orElseGet(() -> PacketRouter.own(scenario.spec().ownRouter(name), scenario, policies));
            new PacketSimulation(run, scenario, least, router, listener).run();
        }
    }

    @Override
    public double cpuSeconds(EpisodeOutline episode) {
        return PacketCosts.cpuSeconds(episode);
    }

    @Override
    public Optional<TrafficForecast> forecast(EpisodeOutline episode) {
        return Optional.of(PacketCosts.forecast(episode));
    }

    @Override
    public double eventBytes(EpisodeOutline episode) {
        return PacketCosts.eventBytes(episode);
    }

    @Override
    public int[] nodeBuffers(EpisodeSpec.Network network, Function<String, double[]> episode) {
        return Blueprint.whole(episode.apply("node_buffer"));
    }

    @Override
    public Wiring wiring(Function<String, double[]> episode) {
        return PacketLinks.stored(episode);
    }

    @Override
    public double capacityLeft(double intact, float factor) {
        return intact * factor;
    }
}
