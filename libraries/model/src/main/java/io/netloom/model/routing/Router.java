package io.netloom.model.routing;

import io.netloom.schemas.telemetry.StepEvent;

/**
 * Decides where packets go. Following its choices for a flow never leads back to a node.
 *
 * <p>Preferred paths are needed for every flow in every step, and few of their hops change. So a router may give a
 * first choice a <em>warrant</em>: a number that lets it tell later, without looking at every link, that the choice
 * still stands. A negative warrant is void.
 */
public interface Router {
    /** No port. */
    int NONE = -1;

    double VOID = -1;

    /** Looks at the network as it is now. Returns whether any choice may differ from the step before. */
    boolean prepare(int step);

    /**
     * The first of the choices for a flow at a node that has room, or {@link #NONE}.
     *
     * @param room by port; 0 wherever the link is not live
     */
    int choose(int node, int flow, int[] room);

    /** The warrant for a first choice that {@link #choose} has just given. */
    default double warrant(int node, int sink, int port) {
        return VOID;
    }

    /** What is left of a warrant. It is asked once after each {@link #prepare} that returns true. */
    default double renew(int node, int sink, int port, double warrant) {
        return VOID;
    }

    /** Whether a packet can have a second choice. If so, flows with the same sink have the same choices. */
    default boolean hasAlternatives() {
        return false;
    }

    /** Hears of a step that is over. The event's arrays are reused. */
    default void observe(StepEvent step) {}

    /** The field that routes this step, for the sink of each of the first flows. Empty if the router has none. */
    default float[] potential(int flows) {
        return new float[0];
    }
}
