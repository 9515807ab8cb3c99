package io.netloom.model.routing;

import java.util.Arrays;

/** Each flow's first choices from its source on. Most packets follow them, so forwarding looks here first. */
public final class PreferredPaths {
    private final Router router;
    private final int[] neighbour;
    private final int[] capacity;
    private final int[] source;
    private final int[] sink;

    /** By flow: the path's ports, and then {@link Router#NONE} to the end of the array. */
    private final int[][] ports;

    private final double[][] warrants;
    private final int[] changed;

    public PreferredPaths(Router router, RoutingInputs inputs) {
        this.router = router;
        neighbour = inputs.graph().neighbour();
        capacity = inputs.conditions().capacity();
        source = inputs.demands().source();
        sink = inputs.demands().sink();
        ports = new int[source.length][8];
        warrants = new double[source.length][8];
        changed = new int[source.length];
        for (int[] path : ports) {
            Arrays.fill(path, Router.NONE);
        }
    }

    /** Follows the router's choices again, and returns how many paths are new. The first time, all are. */
    public int retrace(boolean first) {
        int count = 0;
        for (int flow = 0; flow < ports.length; flow++) {
            if (trace(flow) || first) {
                changed[count++] = flow;
            }
        }
        return count;
    }

    /** The flows whose paths are new, ascending. */
    public int[] changed() {
        return changed;
    }

    /** The port that a path takes after a number of hops, or {@link Router#NONE} if it has ended by then. */
    public int port(int flow, int hops) {
        int[] path = ports[flow];
        return path[Math.min(hops, path.length - 1)];
    }

    public short[] nodes(int flow) {
        int hops = 0;
        while (ports[flow][hops] != Router.NONE) {
            hops++;
        }
        short[] nodes = new short[hops + 1];
        nodes[0] = (short) source[flow];
        for (int hop = 0; hop < hops; hop++) {
            nodes[hop + 1] = (short) neighbour[ports[flow][hop]];
        }
        return nodes;
    }

    private boolean trace(int flow) {
        int to = sink[flow];
        int[] path = ports[flow];
        double[] warrant = warrants[flow];
        int differs = 0;
        int node = source[flow];
        int hop = 0;
        while (node != to) {
            int port = path[hop];
            boolean asBefore = differs == 0 && port != Router.NONE && warrant[hop] >= 0;
            warrant[hop] = asBefore ? router.renew(node, to, port, warrant[hop]) : Router.VOID;
            if (warrant[hop] < 0) {
                port = router.choose(node, flow, capacity);
                if (port == Router.NONE) {
                    break;
                }
                warrant[hop] = router.warrant(node, to, port);
                differs |= path[hop] ^ port;
                path[hop] = port;
            }
            node = neighbour[port];
            if (++hop == path.length) {
                path = Arrays.copyOf(path, 2 * hop);
                Arrays.fill(path, hop, path.length, Router.NONE);
                warrant = Arrays.copyOf(warrant, 2 * hop);
                ports[flow] = path;
                warrants[flow] = warrant;
            }
        }
        for (; path[hop] != Router.NONE; hop++) {
            path[hop] = Router.NONE;
            differs = 1;
        }
        return differs != 0;
    }
}
