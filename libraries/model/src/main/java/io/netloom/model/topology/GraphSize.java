package io.netloom.model.topology;

/** The nodes and undirected edges that a graph will have, and how many of the nodes may be a source or a sink. */
public record GraphSize(int nodes, int edges, int endpoints) {
    GraphSize(int nodes, int edges) {
        this(nodes, edges, nodes);
    }

    /** Two edges for each node, or as many as fit. */
    static GraphSize sparse(int nodes) {
        return new GraphSize(nodes, (int) Math.min(2L * nodes, nodes * (nodes - 1L) / 2));
    }

    GraphSize withHosts(int perEndpoint) {
        int hosts = endpoints * perEndpoint;
        return new GraphSize(nodes + hosts, edges + hosts, hosts);
    }
}
