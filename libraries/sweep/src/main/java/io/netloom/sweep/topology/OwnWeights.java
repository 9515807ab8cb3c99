package io.netloom.sweep.topology;

import io.netloom.schemas.BadInput;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.formats.Draft;
import io.netloom.sweep.formats.WeightTable;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A file of weights, held against a topology: it must give every link a weight, and name no other. */
public final class OwnWeights {
    /** Past this, a light link's weight would be lost in the rounding of a long path's. */
    private static final double WIDEST_RATIO = 1e9;

    private OwnWeights() {}

    /** By link. */
    public static double[] of(WeightTable table, FileTopology level, NodeLookup nodes, List<String> warnings) {
        FixedGraph graph = level.graph();
        Draft file = table.file();
        warnings.addAll(file.notes());
        int[][] ends = nodes.find(
                file, table.rows().stream().map(WeightTable.LinkWeight::ends).toList(), warnings);
        var links = new LinkNumbers(graph.edgeU(), graph.edgeV());
        Map<Integer, WeightTable.LinkWeight> byLink = new HashMap<>();
        int dropped = 0;
        for (int at = 0; at < ends.length; at++) {
            WeightTable.LinkWeight row = table.rows().get(at);
            if (ends[at][0] < 0 || ends[at][1] < 0 || ends[at][0] == ends[at][1]) {
                dropped++;
                continue;
            }
            int link = links.between(ends[at][0], ends[at][1]).orElseThrow(() -> noLink(file, row.ends(), level));
            WeightTable.LinkWeight before = byLink.putIfAbsent(link, row);
            if (before != null && before.weight() != row.weight()) {
                throw file.error(
                        row.ends().line(),
                        "this link has the weight " + row.written() + ", and on line "
                                + before.ends().line() + " it has " + before.written()
                                + ". Parallel links are one here, so keep one");
            }
        }
        if (dropped > 0) {
            warnings.add("skipped " + Words.count(dropped, "weight")
                    + " of a loop, or at a node outside the largest component");
        }
        checkRange(byLink.values(), file);
        return IntStream.range(0, 2 * graph.edgeU().length)
                .mapToDouble(link -> Optional.ofNullable(byLink.getOrDefault(link, byLink.get(link ^ 1)))
                        .orElseThrow(() -> unlisted(file, link / 2, level))
                        .weight())
                .toArray();
    }

    static BadInput noLink(Draft file, Draft.Ends ends, FileTopology level) {
        return file.error(
                ends.line(),
                level.file() + " has no link from " + Words.quote(ends.source()) + " to " + Words.quote(ends.target()));
    }

    private static BadInput unlisted(Draft file, int edge, FileTopology level) {
        return file.error("gives no weight to the link between "
                + Words.quote(level.nodeNames().get(level.graph().edgeU()[edge])) + " and "
                + Words.quote(level.nodeNames().get(level.graph().edgeV()[edge])) + " of " + level.file()
                + ". Every link needs one, in either direction");
    }

    private static void checkRange(Collection<WeightTable.LinkWeight> rows, Draft file) {
        List<WeightTable.LinkWeight> sorted = rows.stream()
                .sorted(Comparator.comparingDouble(WeightTable.LinkWeight::weight))
                .toList();
        if (!sorted.isEmpty()
                && sorted.get(sorted.size() - 1).weight()
                        > WIDEST_RATIO * sorted.get(0).weight()) {
            WeightTable.LinkWeight heaviest = sorted.get(sorted.size() - 1);
            throw file.error(
                    heaviest.ends().line(),
                    "the weight " + heaviest.written() + " is more than 1,000,000,000 times the "
                            + sorted.get(0).written() + " of line "
                            + sorted.get(0).ends().line() + ", which is the limit");
        }
    }
}
