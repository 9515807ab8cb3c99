package io.netloom.model.routing;

/**
 * A router that deals a flow's packets over several paths, one packet at a time. Its {@link #choose} only gives the
 * preferred path.
 *
 * <p>It answers with a <em>lane</em>: a port, and a <em>route</em>, which is a number up to {@link #MOST_ROUTES} that
 * travels with the packet to the next node. A new packet has the route 0.
 */
public interface Dealer extends FixedRouter {
    int MOST_ROUTES = 255;

    /** The lane of a packet that has crossed {@code hops} links. Its port is {@link #NONE} if no way leads on. */
    int deal(int node, int flow, int hops, int route);

    static int lane(int port, int route) {
        return port << Byte.SIZE | route;
    }

    static int port(int lane) {
        return lane >> Byte.SIZE;
    }

    static int route(int lane) {
        return lane & MOST_ROUTES;
    }
}
