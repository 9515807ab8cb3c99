package io.netloom.model.packet;

import io.netloom.model.dynamics.Conditions;
import io.netloom.model.packet.accounts.FlowAccount;
import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.ports.Port;
import io.netloom.model.routing.Dealer;
import io.netloom.model.routing.PreferredPaths;
import io.netloom.model.routing.Router;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.model.routing.SmoothedQueues;
import io.netloom.model.topology.Graph;
import io.netloom.schemas.telemetry.PacketStep;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** A router at work: it looks at the network when a step begins, and says which port each packet takes. */
final class Routing {
    private final Router router;
    private final PreferredPaths paths;
    private final boolean hasAlternatives;
    private final SmoothedQueues smoothed;
    private final Port[] ports;
    private final int[] firstPort;

    /** The events, each as much later as routers take to learn of it. */
    private final Conditions known;

    /** By port: the bits that it sends in a step, when intact. */
    private final double[] stepBits;

    private final int[] room;
    private final int flows;

    Routing(PacketScenario scenario, PacketRouter kind, NetworkState state) {
        ports = state.ports();
        flows = state.flows();
        PacketLinks links = scenario.links();
        Graph graph = links.graph();
        firstPort = graph.firstPort();
        double step = scenario.network().step();
        double meanBits = scenario.meanBits();
        int[] buffers = links.nodeBuffers(meanBits);
        known = new Conditions(graph, buffers, later(scenario.events().get(), reactionSteps(scenario)));
        smoothed = new SmoothedQueues(graph.nodes());
        stepBits = Arrays.stream(links.rate()).map(rate -> rate * step).toArray();
        room = new int[graph.ports()];
        var inputs = new RoutingInputs(
                scenario.spec(),
                graph,
                links.rate(),
                scenario.ways(),
                buffers,
                scenario.latency(),
                scenario.hops(),
                known,
                smoothed,
                links.meanOfBothWays(
                        port -> Ticks.seconds((double) links.delay()[port]) / step + meanBits / stepBits[port]),
                links.meanOfBothWays(port -> stepBits[port] / meanBits / PacketLinks.INTACT),
                flow -> state.bothWays(flow, FlowAccount::everOffered));
        router = kind.create().apply(inputs);
        paths = new PreferredPaths(router, inputs);
        hasAlternatives = router.hasAlternatives();
    }

    /** Routers look only when a step begins, so the time is rounded up. */
    private static int reactionSteps(PacketScenario scenario) {
        long steps = -Math.floorDiv(-Ticks.of(scenario.network().reaction()), scenario.stepTicks());
        return (int) Math.min(steps, scenario.spec().steps());
    }

    private static Iterator<TopologyEvents.Row> later(Iterator<TopologyEvents.Row> events, int steps) {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return events.hasNext();
            }

            @Override
            public TopologyEvents.Row next() {
                TopologyEvents.Row event = events.next();
                return new TopologyEvents.Row(
                        event.kind(),
                        event.start() + steps,
                        event.end() + steps,
                        event.node(),
                        event.edgeU(),
                        event.edgeV(),
                        event.factor());
            }
        };
    }

    /** Makes the step's routes, and returns how many of the flows' {@link #paths()} are new. Ways back do not count. */
    int beginStep(int step) {
        known.advance(step);
        int changed = router.prepare(step) || step == 0 ? paths.retrace(step == 0) : 0;
        while (changed > 0 && paths.changed()[changed - 1] >= flows) {
            changed--;
        }
        return changed;
    }

    void endStep(PacketStep step) {
        router.observe(step);
        smoothed.add(step.step(), step.queueDepth());
    }

    /** Null unless the router deals packets out, in which case it says their ports, and {@link #port} does not. */
    @Nullable
    Dealer dealer() {
        return router instanceof Dealer dealer ? dealer : null;
    }

    PreferredPaths paths() {
        return paths;
    }

    float[] potential(int flows) {
        return router.potential(flows);
    }

    /** The port for a packet that has crossed {@code hops} links, or {@link Router#NONE}. */
    int port(long now, int node, int flow, int hops) {
        int port = paths.port(flow, hops);
        if (port < firstPort[node] || port >= firstPort[node + 1]) {
            port = router.choose(node, flow, known.capacity());
        }
        return hasAlternatives && port != Router.NONE && isBusy(port, now) ? alternative(now, node, flow, port) : port;
    }

    private int alternative(long now, int node, int flow, int first) {
        for (int port = firstPort[node]; port < firstPort[node + 1]; port++) {
            room[port] = isBusy(port, now) ? 0 : 1;
        }
        int other = router.choose(node, flow, room);
        return other == Router.NONE ? first : other;
    }

    /** Whether a port holds a step's sending, at the rate that routers know. One that they know has failed always does. */
    private boolean isBusy(int port, long now) {
        double bits = stepBits[port] * known.capacity()[port] / PacketLinks.INTACT;
        if ((double) ports[port].heldBits() < bits) {
            return false;
        }
        ports[port].catchUp(now);
        return (double) ports[port].heldBits() >= bits;
    }
}
