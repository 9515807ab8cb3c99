package io.netloom.sweep;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.spec.EpisodeSpec.Level;
import io.netloom.schemas.spec.EpisodeSpec.Topology;
import io.netloom.schemas.spec.EpisodeSpec.Traffic;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import io.netloom.sweep.key.KeyValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The values of the five factors.
 *
 * @param files the topologies that are not generated, by level
 * @param json the key {@code design}, as a dataset's config has it
 * @param ownLevels the user's own levels of traffic, load and dynamics that the design uses, in the same way
 */
record Design(
        List<String> topologies,
        Map<String, FileTopology> files,
        List<Integer> sizes,
        List<Traffic> traffic,
        List<Level> loads,
        List<Level> dynamics,
        ObjectNode json,
        ObjectNode ownLevels) {

    /** A scenario brings its own traffic, so of these two only the names count. */
    private static final Traffic SCENARIO_TRAFFIC = new PacketKeys().traffic("scenario", KeyValues.DEFAULTS);

    private static final Level SCENARIO_LOAD = new Level("scenario", 1);

    /** Saturates, as the product of five long lists may not fit. */
    long cellCount() {
        double scenarios = (double) files.values().stream()
                .filter(file -> file.graph().scenario().isPresent())
                .count();
        double graphs = files.size() - scenarios + (double) (topologies.size() - files.size()) * sizes.size();
        return (long) ((graphs * traffic.size() * loads.size() + scenarios) * dynamics.size());
    }

    /** All cells, the last factor varying fastest. */
    List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (Topology graph : graphs()) {
            boolean exact = graph.scenario().isPresent();
            for (Traffic profile : exact ? List.of(SCENARIO_TRAFFIC) : traffic) {
                for (Level load : exact ? List.of(SCENARIO_LOAD) : loads) {
                    dynamics.forEach(rate -> cells.add(new Cell(graph, profile, load, rate)));
                }
            }
        }
        return List.copyOf(cells);
    }

    private List<Topology> graphs() {
        List<Topology> graphs = new ArrayList<>();
        for (String name : topologies) {
            FileTopology file = files.get(name);
            if (file == null) {
                sizes.forEach(size -> graphs.add(new Topology(name, size, null)));
            } else {
                graphs.add(new Topology(name, file.graph().nodes(), file.graph()));
            }
        }
        return graphs;
    }
}
