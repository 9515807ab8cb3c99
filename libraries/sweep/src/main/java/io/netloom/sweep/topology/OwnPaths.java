package io.netloom.sweep.topology;

import io.netloom.model.packet.ports.PacketLabel;
import io.netloom.model.routing.Dealer;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.OwnInputs;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.formats.Draft;
import io.netloom.sweep.formats.PathTable;
import io.netloom.sweep.key.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file of paths, held against a topology: each follows its links without a loop, and each pair's shares add up to 1. */
public final class OwnPaths {
    private record PathInGraph(PathTable.WrittenPath written, List<Integer> nodes) {
        List<Integer> ends() {
            return List.of(nodes.get(0), nodes.get(nodes.size() - 1));
        }
    }

    private OwnPaths() {}

    /** Sorted by their ends and then their nodes, so that the file's order decides nothing. */
    public static List<OwnInputs.SharedPath> of(
            PathTable table, FileTopology level, NodeLookup nodes, List<String> warnings) {
        Draft file = table.file();
        FixedGraph graph = level.graph();
        List<List<Draft.Ends>> hops =
                table.rows().stream().map(row -> hops(row, file)).toList();
        Iterator<int[]> found = Arrays.asList(
                        nodes.find(file, hops.stream().flatMap(List::stream).toList(), warnings))
                .iterator();
        var links = new LinkNumbers(graph.edgeU(), graph.edgeV());
        Map<List<Integer>, List<PathInGraph>> byEnds = new LinkedHashMap<>();
        for (int row = 0; row < hops.size(); row++) {
            PathTable.WrittenPath written = table.rows().get(row);
            Set<Integer> visited = new LinkedHashSet<>();
            for (Draft.Ends hop : hops.get(row)) {
                int[] ends = found.next();
                visited.add(ends[0]);
                if (ends[1] >= 0 && !visited.add(ends[1])) {
                    throw file.error(
                            hop.line(),
                            "the path " + written.quoted() + " comes to " + Words.quote(hop.target())
                                    + " twice, and a path may have no loop");
                }
                if (links.between(ends[0], ends[1]).isEmpty()) {
                    throw OwnWeights.noLink(file, hop, level);
                }
            }
            var path = new PathInGraph(written, List.copyOf(visited));
            add(path, byEnds.computeIfAbsent(path.ends(), unused -> new ArrayList<>()), file);
        }
        long without = IntStream.range(0, graph.demandSource().length)
                .filter(flow ->
                        !byEnds.containsKey(List.of((int) graph.demandSource()[flow], (int) graph.demandSink()[flow])))
                .count();
        if (without > 0) {
            warnings.add("has no path for " + Words.count(without, "flow") + " of " + level.level()
                    + ", which go as under shortest_path");
        }
        return byEnds.values().stream()
                .sorted(Comparator.comparingInt(paths -> paths.get(0).ends().get(0) * graph.nodes()
                        + paths.get(0).ends().get(1)))
                .flatMap(paths -> shared(paths, file))
                .toList();
    }

    private static List<Draft.Ends> hops(PathTable.WrittenPath path, Draft file) {
        List<String> nodes = path.nodes();
        if (nodes.size() < 2 || nodes.size() > PacketLabel.MOST_HOPS + 1) {
            throw file.error(
                    path.line(),
                    "the path " + path.quoted() + " has " + Words.count(nodes.size(), "node") + ". It needs 2 to "
                            + (PacketLabel.MOST_HOPS + 1) + ", with blanks or > between them");
        }
        return IntStream.range(1, nodes.size())
                .mapToObj(at -> new Draft.Ends(nodes.get(at - 1), nodes.get(at), path.line()))
                .toList();
    }

    private static void add(PathInGraph path, List<PathInGraph> ofPair, Draft file) {
        PathTable.WrittenPath written = path.written();
        for (PathInGraph earlier : ofPair) {
            if (earlier.nodes().equals(path.nodes())) {
                throw file.error(
                        written.line(),
                        "the path " + written.quoted() + " is repeated; it is also on line "
                                + earlier.written().line());
            }
        }
        ofPair.add(path);
        if (ofPair.size() > Dealer.MOST_ROUTES) {
            throw file.error(
                    written.line(),
                    "with " + written.quoted() + ", its pair has more than " + Dealer.MOST_ROUTES
                            + " paths, which is the limit");
        }
    }

    /** Without a column of shares, a pair's paths get equal ones. */
    private static Stream<OwnInputs.SharedPath> shared(List<PathInGraph> paths, Draft file) {
        ToDoubleFunction<PathInGraph> share =
                path -> Double.isNaN(path.written().share())
                        ? 1.0 / paths.size()
                        : path.written().share();
        double sum = paths.stream().mapToDouble(share).sum();
        if (!Decimals.isOne(sum)) {
            PathTable.WrittenPath last = paths.get(paths.size() - 1).written();
            throw file.error(
                    last.line(),
                    "the shares from " + Words.quote(last.nodes().get(0)) + " to "
                            + Words.quote(last.nodes().get(last.nodes().size() - 1)) + " add up to "
                            + new BigDecimal(sum, new MathContext(6))
                                    .stripTrailingZeros()
                                    .toPlainString() + ", but must add up to 1. The first is on line "
                            + paths.get(0).written().line());
        }
        return paths.stream()
                .map(path -> new OwnInputs.SharedPath(
                        Shorts.of(path.nodes().stream().mapToInt(Integer::intValue)), share.applyAsDouble(path)))
                .sorted((one, other) -> Arrays.compare(one.nodes(), other.nodes()));
    }
}
