package io.netloom.sweep.topology;

import io.netloom.sweep.formats.Draft;
import java.util.List;
import java.util.stream.IntStream;

/** Finds a graph's nodes by the ids and labels of its file, for the other files that name them. */
public final class NodeLookup {
    private final List<Draft.ListedNode> sites;
    private final int[] number;

    NodeLookup(List<Draft.ListedNode> sites, int[] number) {
        this.sites = sites;
        this.number = number;
    }

    /** For a graph whose file is not at hand, of which only the names are known. */
    public static NodeLookup ofNames(List<String> names) {
        return new NodeLookup(
                names.stream()
                        .map(name -> new Draft.ListedNode(name, name, Double.NaN, Double.NaN, false))
                        .toList(),
                IntStream.range(0, names.size()).toArray());
    }

    List<Draft.ListedNode> sites() {
        return sites;
    }

    /** The graph's two nodes for each of the {@code pairs} of a file. A node that the graph has dropped is -1. */
    int[][] find(Draft file, List<Draft.Ends> pairs, List<String> warnings) {
        NodeIndex index = NodeIndex.fitting(file, sites, pairs);
        index.doubt(sites, pairs).ifPresent(warnings::add);
        return pairs.stream()
                .map(pair -> new int[] {number[index.source(pair)], number[index.target(pair)]})
                .toArray(int[][]::new);
    }
}
