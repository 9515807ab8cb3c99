package io.netloom.sweep;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.spec.EpisodeSpec.Level;
import io.netloom.schemas.spec.EpisodeSpec.Topology;
import io.netloom.schemas.spec.EpisodeSpec.Traffic;
import io.netloom.schemas.spec.ScriptedEvent;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import io.netloom.sweep.experiment.Dynamics;
import io.netloom.sweep.experiment.EventPlaces;
import io.netloom.sweep.key.KeyValues;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The values of the five factors.
 *
 * @param files the topologies that are not generated, by level
 * @param stepsPerMatrix by level, for the files whose demands are a series
 * @param json the key {@code design}, as a dataset's config has it
 * @param ownLevels the user's own levels of traffic, load and dynamics that the design uses, in the same way
 */
record Design(
        List<String> topologies,
        Map<String, FileTopology> files,
        List<Integer> sizes,
        List<Traffic> traffic,
        List<Level> loads,
        List<Map.Entry<String, Dynamics>> dynamics,
        Map<String, Integer> stepsPerMatrix,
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

    /** All cells, the last factor varying fastest, with the scripted events placed in an episode of this many steps. */
    List<Cell> cells(int steps, Consumer<String> warn) {
        List<Cell> cells = new ArrayList<>();
        for (Topology graph : graphs()) {
            boolean exact = graph.scenario().isPresent();
            FileTopology file = files.get(graph.name());
            var places = new EventPlaces(graph, file == null ? List.of() : file.nodeNames(), steps, warn);
            Map<Level, List<ScriptedEvent>> placed = new LinkedHashMap<>();
            dynamics.forEach(level -> placed.put(
                    new Level(level.getKey(), level.getValue().rate()),
                    level.getValue().events().stream().map(places::place).toList()));
            for (Traffic profile : exact ? List.of(SCENARIO_TRAFFIC) : traffic) {
                for (Level load : exact ? List.of(SCENARIO_LOAD) : loads) {
                    placed.forEach((rate, events) -> cells.add(new Cell(graph, profile, load, rate, events)));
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
