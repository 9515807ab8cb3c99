package io.netloom.sweep.topology;

import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.OwnInputs;
import io.netloom.sweep.document.TextFile;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.formats.DemandMatrices;
import io.netloom.sweep.formats.Draft;
import io.netloom.sweep.formats.Formats;
import io.netloom.sweep.formats.ReadingRules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Gives a topology a series of demand matrices. Its flows are the pairs that have a demand in any, by source and sink. */
public final class DemandSeries {
    private final TopologyFile topology;
    private final DemandMatrices matrices = new DemandMatrices();
    private final List<String> notes = new ArrayList<>();

    /** The bits a second of a demand of 1. */
    private Optional<Double> unit = Optional.empty();

    private DemandSeries(TopologyFile topology) {
        this.topology = topology;
    }

    /** From one file, which is read as a stream. */
    public static TopologyFile ofFile(TopologyFile topology, Path file) {
        var series = new DemandSeries(topology);
        Draft draft = TextFile.stream(
                file,
                "demands file",
                (opening, all) -> Formats.series(
                        opening, all, file.toString(), topology.nodes().sites(), series.matrices));
        series.notes.addAll(draft.notes());
        series.unit = draft.demandUnit();
        return series.finish(draft);
    }

    /** From a matrix in each file, in any format of demands. The notes on the first stand for all. */
    public static TopologyFile ofFiles(TopologyFile topology, List<Path> files) {
        var series = new DemandSeries(topology);
        Draft first = TopologyFile.demands(files.get(0), topology.nodes().sites(), ReadingRules.CURRENT);
        series.notes.addAll(first.notes());
        series.add(first);
        for (Path file : files.subList(1, files.size())) {
            series.add(TopologyFile.demands(file, topology.nodes().sites(), ReadingRules.CURRENT));
        }
        return series.finish(first);
    }

    private void add(Draft file) {
        int matrix = matrices.begin(file, 1);
        if (file.demands().isEmpty()) {
            return;
        }
        if (matrices.pairs().isEmpty()) {
            unit = file.demandUnit();
        }
        if (unit.isPresent() != file.demandUnit().isPresent()) {
            throw file.error("gives its demands "
                    + (unit.isPresent()
                            ? "no unit, and an earlier file of the series gives one"
                            : "a unit, and an earlier file of the series gives none")
                    + ". Write them all in one way");
        }
        double scale = file.demandUnit().orElse(1.0) / unit.orElse(1.0);
        List<Draft.ListedNode> sites = topology.nodes().sites();
        NodeIndex index = NodeIndex.fitting(
                file, sites, file.demands().stream().map(Draft.Demand::ends).toList());
        for (Draft.Demand demand : file.demands()) {
            var byId = new Draft.Ends(
                    sites.get(index.source(demand.ends())).id(),
                    sites.get(index.target(demand.ends())).id(),
                    demand.ends().line());
            matrices.add(matrix, matrices.column(byId, file), demand.value() * scale);
        }
    }

    private TopologyFile finish(Draft file) {
        int[][] ends = topology.nodes().find(file, matrices.pairs(), notes);
        int nodes = topology.graph().nodes();
        int[] used = IntStream.range(0, ends.length)
                .filter(column ->
                        IntStream.range(0, matrices.count()).anyMatch(matrix -> matrices.value(matrix, column) > 0))
                .toArray();
        int[] kept = Arrays.stream(used)
                .filter(column -> ends[column][0] >= 0 && ends[column][1] >= 0 && ends[column][0] != ends[column][1])
                .toArray();
        int[] pairs = Arrays.stream(kept)
                .map(column -> ends[column][0] * nodes + ends[column][1])
                .sorted()
                .distinct()
                .toArray();
        if (kept.length < used.length) {
            notes.add("dropped " + Words.count(used.length - kept.length, "pair")
                    + " from a node to itself, or at a node outside the largest component");
        }
        if (pairs.length == 0) {
            throw file.error("has no positive demand between two connected nodes of " + topology.fileName());
        }
        Flows.checkCount(pairs.length, file);
        int[] flowOf = Arrays.stream(kept)
                .map(column -> Arrays.binarySearch(pairs, ends[column][0] * nodes + ends[column][1]))
                .toArray();
        float[] series = new float[matrices.count() * pairs.length];
        for (int matrix = 0; matrix < matrices.count(); matrix++) {
            for (int at = 0; at < kept.length; at++) {
                series[matrix * pairs.length + flowOf[at]] += matrices.value(matrix, kept[at]);
            }
        }
        FixedGraph graph = topology.graph()
                .withDemands(
                        Shorts.of(Arrays.stream(pairs).map(pair -> pair / nodes)),
                        Shorts.of(Arrays.stream(pairs).map(pair -> pair % nodes)),
                        Arrays.stream(pairs).mapToDouble(pair -> 1).toArray())
                .with(new OwnInputs(List.of(), series, null));
        return topology.with(
                graph, unit, notes.stream().map(note -> "demands: " + note).toList());
    }
}
