package io.netloom.model.routing;

import java.util.Arrays;

/** The paths that are listed for one flow, and whose turn it is. No path is ever a whole packet ahead of its share. */
final class PathSplit {
    static final int NO_PATH = -1;

    /** By path and hop. */
    private final int[][] ports;

    private final double[] listedShare;

    /** By path: the last of its hops that is not live, or -1. */
    private final int[] lastFailed;

    /** By path: its share among those that are live. */
    private final double[] share;

    /** By path: the packets that it is owed. */
    private final double[] credit;

    PathSplit(int[][] ports, double[] listedShare) {
        this.ports = ports;
        this.listedShare = listedShare;
        lastFailed = new int[ports.length];
        share = new double[ports.length];
        credit = new double[ports.length];
    }

    /** Takes the ports with a positive capacity as the live ones. Paths with the share 0 stand in when no other is left. */
    void follow(int[] capacity) {
        double liveShare = 0;
        int live = 0;
        for (int path = 0; path < ports.length; path++) {
            int hop = ports[path].length - 1;
            while (hop >= 0 && capacity[ports[path][hop]] > 0) {
                hop--;
            }
            lastFailed[path] = hop;
            liveShare += hop < 0 ? listedShare[path] : 0;
            live += hop < 0 ? 1 : 0;
        }
        for (int path = 0; path < ports.length; path++) {
            double now = lastFailed[path] >= 0 ? 0 : liveShare > 0 ? listedShare[path] / liveShare : 1.0 / live;
            if (now != share[path]) {
                share[path] = now;
                Arrays.fill(credit, 0);
            }
        }
    }

    /** The path for a new packet, or {@link #NO_PATH}. */
    int next() {
        for (int path = 0; path < share.length; path++) {
            credit[path] += share[path];
        }
        int owedMost = liveWithMost(credit);
        if (owedMost != NO_PATH) {
            credit[owedMost]--;
        }
        return owedMost;
    }

    /** The live path with the largest share, or {@link #NO_PATH}. */
    int preferred() {
        return liveWithMost(share);
    }

    /** Whether a path is live from this hop on. */
    boolean leadsOn(int path, int hop) {
        return lastFailed[path] < hop;
    }

    int[] ports(int path) {
        return ports[path];
    }

    void ask(double rate, double[] asked) {
        for (int path = 0; path < ports.length; path++) {
            for (int port : ports[path]) {
                asked[port] += rate * share[path];
            }
        }
    }

    private int liveWithMost(double[] byPath) {
        int best = NO_PATH;
        for (int path = 0; path < share.length; path++) {
            if (share[path] > 0 && (best == NO_PATH || byPath[path] > byPath[best])) {
                best = path;
            }
        }
        return best;
    }
}
