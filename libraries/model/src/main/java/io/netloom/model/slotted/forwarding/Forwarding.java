package io.netloom.model.slotted.forwarding;

import io.netloom.model.routing.Dealer;
import io.netloom.model.routing.PreferredPaths;
import io.netloom.model.routing.Router;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.model.slotted.packets.Buffers;
import io.netloom.model.slotted.packets.Links;

/** Visits each node that holds packets. How it goes through a buffer depends on the kind of router. */
public abstract sealed class Forwarding permits SingleChoice, RankedChoices, DealtChoices {
    final Router router;
    final PreferredPaths paths;
    final Buffers buffers;
    final Links links;
    final int[] firstPort;
    final int[] capacity;
    final int[] room;

    /** Counts the visits to nodes, to tell which of the router's answers were given in this one. */
    long visit;

    public static Forwarding of(RoutingInputs inputs, Router router, PreferredPaths paths, Links links) {
        if (router instanceof Dealer dealer) {
            return new DealtChoices(inputs, dealer, paths, links);
        }
        return router.hasAlternatives()
                ? new RankedChoices(inputs, router, paths, links)
                : new SingleChoice(inputs, router, paths, links);
    }

    Forwarding(RoutingInputs inputs, Router router, PreferredPaths paths, Links links) {
        this.router = router;
        this.paths = paths;
        this.links = links;
        buffers = links.buffers();
        firstPort = inputs.graph().firstPort();
        capacity = inputs.conditions().capacity();
        room = new int[capacity.length];
    }

    /** The capacity that is left in this step, by port. */
    public int[] room() {
        return room;
    }

    /** Forwards for one step. {@code rerouted} says whether any choice may differ from the step before. */
    public void forward(int step, boolean rerouted) {
        System.arraycopy(capacity, 0, room, 0, room.length);
        for (int node = 0; node < firstPort.length - 1; node++) {
            if (buffers.length(node) > 0) {
                visit++;
                visit(node, step, rerouted);
            }
        }
    }

    abstract void visit(int node, int step, boolean rerouted);
}
