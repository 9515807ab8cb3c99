package io.netloom.console.design;

import io.netloom.model.topology.Blueprint;
import io.netloom.model.topology.Topologies;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.leakage.Leakage;
import io.netloom.sweep.leakage.Leakage.GraphGroup;
import io.netloom.sweep.leakage.Leakage.GraphSample;
import io.netloom.sweep.topology.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The graphs that a sweep will have. All files are among them, and as many generated ones as take about a second. */
final class PlannedGraphs {

    private static final int MOST_GENERATED_EDGES = 200_000;
    private static final int MOST_GENERATED = 2000;

    /** Every split has a replicate among the first three. */
    private static final int REPLICATES_WITH_ALL_SPLITS = 3;

    private final Plan plan;
    private final List<GraphSample> samples = new ArrayList<>();
    private int generated;
    private int generatedEdges;
    private boolean whole = true;

    PlannedGraphs(Sweep sweep) {
        plan = sweep.plan();
        Set<GraphGroup> seen = new HashSet<>();
        IntStream.range(0, Math.min(plan.episodes(), REPLICATES_WITH_ALL_SPLITS * plan.cells()))
                .mapToObj(plan::episode)
                .filter(episode -> Topologies.hasOneShape(episode.topology()) && seen.add(groupOf(episode)))
                .forEach(this::add);
        int[] randomCells = IntStream.range(0, plan.cells())
                .filter(id -> !Topologies.hasOneShape(plan.cell(id).topology()))
                .toArray();
        for (int replicate = 0; replicate < sweep.replicates() && whole; replicate++) {
            for (int cell : randomCells) {
                add(plan.episode(replicate * plan.cells() + cell));
            }
        }
    }

    Leakage leakage() {
        return Leakage.find(samples::forEach);
    }

    /** Whether no graph had to be left out. */
    boolean isWhole() {
        return whole;
    }

    private void add(EpisodeSpec episode) {
        FixedGraph file = episode.topology().graph();
        if (file != null) {
            samples.add(new GraphSample(
                    episode.episodeId(), groupOf(episode), new Shape(file.nodes(), file.edgeU(), file.edgeV())));
        } else if (generated >= MOST_GENERATED || generatedEdges >= MOST_GENERATED_EDGES) {
            whole = false;
        } else {
            Blueprint graph = Topologies.of(episode).blueprint();
            generated++;
            generatedEdges += graph.edgeU().length;
            samples.add(new GraphSample(
                    episode.episodeId(), groupOf(episode), new Shape(graph.x().length, graph.edgeU(), graph.edgeV())));
        }
    }

    private static GraphGroup groupOf(EpisodeSpec episode) {
        return new GraphGroup(
                episode.split(), episode.topology().name(), episode.topology().size());
    }
}
