package io.netloom.console.design;

import io.netloom.model.slotted.Episode;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.EpisodeSpec.Network;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.leakage.Leakage;
import io.netloom.sweep.leakage.Leakage.Group;
import io.netloom.sweep.leakage.Leakage.Sample;
import io.netloom.sweep.topology.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The graphs that a sweep will have. All files are among them, and as many generated ones as take about a second. */
final class PlannedGraphs {
    private static final Set<String> ONE_SHAPE = Set.of("grid", "fat_tree");
    private static final int MOST_GENERATED_EDGES = 200_000;
    private static final int MOST_GENERATED = 2000;

    /** Every split has a replicate among the first three. */
    private static final int REPLICATES_WITH_ALL_SPLITS = 3;

    private final Plan plan;
    private final List<Sample> samples = new ArrayList<>();
    private int generated;
    private int generatedEdges;
    private boolean whole = true;

    PlannedGraphs(Sweep sweep) {
        plan = sweep.plan();
        Set<Group> seen = new HashSet<>();
        IntStream.range(0, Math.min(plan.episodes(), REPLICATES_WITH_ALL_SPLITS * plan.cells()))
                .mapToObj(plan::episode)
                .filter(episode -> !isRandom(episode.topology()) && seen.add(groupOf(episode)))
                .forEach(this::add);
        int[] randomCells = IntStream.range(0, plan.cells())
                .filter(id -> isRandom(plan.cell(id).topology()))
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
            samples.add(new Sample(
                    episode.episodeId(), groupOf(episode), new Shape(file.nodes(), file.edgeU(), file.edgeV())));
        } else if (generated >= MOST_GENERATED || generatedEdges >= MOST_GENERATED_EDGES) {
            whole = false;
        } else {
            Episode.simulate("plan", graphOnly(episode), event -> {
                if (event instanceof EpisodeHead head) {
                    generated++;
                    generatedEdges += head.edgeU().length;
                    samples.add(new Sample(
                            episode.episodeId(),
                            groupOf(episode),
                            new Shape(head.nodeX().length, head.edgeU(), head.edgeV())));
                }
            });
        }
    }

    /** The graph has a random stream of its own, so it is the same with one flow, one step and no router. */
    private EpisodeSpec graphOnly(EpisodeSpec full) {
        Network network = full.network();
        return new EpisodeSpec(
                full.episodeId(),
                full.cellId(),
                full.replicate(),
                full.split(),
                full.seed(),
                1,
                List.of(),
                full.topology(),
                full.traffic(),
                full.load(),
                full.dynamics(),
                new Network(
                        network.capacities(),
                        network.latencies(),
                        network.bufferSteps(),
                        1.0 / plan.scale(full.cellId()).nodes()),
                full.telemetry());
    }

    private static boolean isRandom(EpisodeSpec.Topology topology) {
        return topology.graph() == null && !ONE_SHAPE.contains(topology.name());
    }

    private static Group groupOf(EpisodeSpec episode) {
        return new Group(
                episode.split(), episode.topology().name(), episode.topology().size());
    }
}
