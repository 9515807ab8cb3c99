package io.netloom.simulator.routing;

/** Decides where packets go. Following its choices for a flow never leads back to a node. */
public interface Router {
    /** No port. */
    int NONE = -1;

    /** Looks at the network as it is now. Returns whether any choice may differ from the step before. */
    boolean prepare(int step);

    /**
     * The first of the choices for a flow at a node that has room, or {@link #NONE}.
     *
     * @param room by port; 0 wherever the link is not live
     */
    int choose(int node, int flow, int[] room);

    /** Whether a packet can have a second choice. */
    default boolean hasAlternatives() {
        return false;
    }

    /** The field that routes this step, for the sink of each of the first flows. Empty if the router has none. */
    default float[] potential(int flows) {
        return new float[0];
    }
}
