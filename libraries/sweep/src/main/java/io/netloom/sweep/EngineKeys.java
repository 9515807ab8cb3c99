package io.netloom.sweep;

import io.netloom.model.Engine;
import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.EpisodeSpec.Traffic;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.formats.SizeTable;
import io.netloom.sweep.key.KeyForm;
import io.netloom.sweep.key.KeyGroup;
import io.netloom.sweep.key.KeyValues;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The part of a sweep file that differs by engine. */
sealed interface EngineKeys permits SlottedKeys, PacketKeys {
    List<EngineKeys> ALL = List.of(new SlottedKeys(), new PacketKeys());

    static EngineKeys of(Engine engine) {
        return ALL.stream()
                .filter(keys -> keys.id().equals(engine.version().id()))
                .findFirst()
                .orElseThrow();
    }

    String id();

    /** Its own keys at the top level. */
    KeyGroup top();

    /** Its own keys under {@code network}. */
    KeyGroup links();

    /** All that a traffic profile may have. */
    KeyGroup profileKeys();

    /** What an entry of {@code levels.topology} may have beyond the keys of every engine. */
    List<String> levelKeys();

    EpisodeSpec.Network network(KeyValues sweep, KeyValues network, double flowsPerNode);

    KeyForm<KeyValues> profile();

    /** The same keys, where a profile may name a file of transfer sizes. Those of {@link #ALL} refuse one. */
    EngineKeys readingSizesWith(Function<Node, List<SizeTable.SizePoint>> files);

    Traffic traffic(String name, KeyValues profile);

    /** Whether a graph that a dataset has stored is in this engine's units. */
    boolean fits(FixedGraph graph);

    /** Its own limits on a cell. {@code graph} names the cell's graph in a message. */
    void check(EpisodeOutline cell, String graph, Node root);

    Stream<String> warnings(Sweep sweep);
}
