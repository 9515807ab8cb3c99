package io.netloom.model.topology;

/** The nodes and undirected edges that a graph will have. */
public record GraphSize(int nodes, int edges) {
    /** Two edges for each node, or as many as fit. */
    static GraphSize sparse(int nodes) {
        return new GraphSize(nodes, (int) Math.min(2L * nodes, nodes * (nodes - 1L) / 2));
    }
}
