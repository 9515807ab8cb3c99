package io.netloom.model.routing;

/** A router whose routes depend on the live links alone. */
public interface FixedRouter extends Router {
    /** Adds what a flow of this rate asks of each port, by the routes of the last {@link #prepare}. */
    void ask(int flow, double rate, double[] asked);
}
