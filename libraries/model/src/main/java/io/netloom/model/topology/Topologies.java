package io.netloom.model.topology;

import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.EpisodeSpec.Network;
import io.netloom.schemas.spec.EpisodeSpec.Topology;
import io.netloom.schemas.spec.FixedGraph;

/** Lists the generators. */
public final class Topologies {
    private Topologies() {}

    public static Graph build(Topology topology, Network network, SplitMix random) {
        FixedGraph fixed = topology.graph();
        return Graph.of(fixed == null ? generate(topology, network, random) : Blueprint.of(fixed));
    }

    private static Blueprint generate(Topology topology, Network network, SplitMix random) {
        int size = topology.size();
        if (size < 2) {
            throw new IllegalArgumentException("size is " + size + ", but a graph needs at least 2 nodes");
        }
        return switch (topology.name()) {
            case "barabasi_albert" -> BarabasiAlbert.generate(size, network, random);
            case "watts_strogatz" -> WattsStrogatz.generate(size, network, random);
            case "erdos_renyi" -> ErdosRenyi.generate(size, network, random);
            case "waxman" -> Waxman.generate(size, network, random);
            case "grid" -> Grid.generate(size, network, random);
            case "fat_tree" -> FatTree.generate(size, network, random);
            default -> throw new IllegalArgumentException("unknown topology \"" + topology.name() + "\"");
        };
    }
}
