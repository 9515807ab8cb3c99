package io.netloom.model.topology;

import io.netloom.model.random.EpisodeSeed;
import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.EpisodeSpec.Network;
import io.netloom.schemas.spec.EpisodeSpec.Topology;
import io.netloom.schemas.spec.FixedGraph;
import java.util.List;
import java.util.function.IntFunction;

/** The catalogue of generators. */
public final class Topologies {
    private interface Drawer {
        Blueprint draw(int size, Network network, SplitMix random);
    }

    /** {@code oneShape} says that all graphs of one size have the same edges. */
    private record Generator(String name, Drawer drawer, IntFunction<GraphSize> size, boolean oneShape) {}

    private static final List<Generator> GENERATORS = List.of(
            new Generator("barabasi_albert", BarabasiAlbert::generate, BarabasiAlbert::size, false),
            new Generator("watts_strogatz", WattsStrogatz::generate, GraphSize::sparse, false),
            new Generator("erdos_renyi", ErdosRenyi::generate, GraphSize::sparse, false),
            new Generator("waxman", Waxman::generate, GraphSize::sparse, false),
            new Generator("grid", Grid::generate, Grid::size, true),
            new Generator("fat_tree", FatTree::generate, FatTree::size, true),
            new Generator("leaf_spine", LeafSpine::generate, LeafSpine::size, true));

    private Topologies() {}

    public static List<String> names() {
        return GENERATORS.stream().map(Generator::name).toList();
    }

    public static GraphSize size(Topology topology) {
        FixedGraph fixed = topology.graph();
        return fixed == null
                ? generator(topology).size().apply(topology.size())
                : new GraphSize(fixed.nodes(), fixed.edgeU().length);
    }

    /** With its hosts. */
    public static GraphSize size(EpisodeSpec spec) {
        GraphSize switches = size(spec.topology());
        return spec.hosts()
                .map(hosts -> switches.withHosts(hosts.perEdgeNode()))
                .orElse(switches);
    }

    /** Whether all episodes on this topology have the same edges. */
    public static boolean hasOneShape(Topology topology) {
        return topology.graph() != null || generator(topology).oneShape();
    }

    /** The graph of an episode without its hosts, which is the same under every engine. */
    public static Graph of(EpisodeSpec spec) {
        return build(spec.topology(), spec.network(), EpisodeSeed.of(spec).stream("graph"));
    }

    public static Graph build(Topology topology, Network network, SplitMix random) {
        FixedGraph fixed = topology.graph();
        if (fixed != null) {
            return Graph.of(Blueprint.of(fixed));
        }
        if (topology.size() < 2) {
            throw new IllegalArgumentException("size is " + topology.size() + ", but a graph needs at least 2 nodes");
        }
        return Graph.of(generator(topology).drawer().draw(topology.size(), network, random));
    }

    private static Generator generator(Topology topology) {
        return GENERATORS.stream()
                .filter(generator -> generator.name().equals(topology.name()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("unknown topology \"" + topology.name() + "\""));
    }
}
