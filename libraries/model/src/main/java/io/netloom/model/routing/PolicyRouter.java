package io.netloom.model.routing;

import static java.util.Objects.requireNonNull;

import io.netloom.model.policy.Decision;
import io.netloom.model.policy.Observation;
import io.netloom.model.policy.Policy;
import io.netloom.model.policy.PolicyNetwork;
import io.netloom.model.random.EpisodeSeed;
import io.netloom.model.topology.Graph;
import io.netloom.model.traffic.Demands;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.schemas.spec.Experiment;
import io.netloom.schemas.telemetry.StepEvent;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Routes as a policy last decided. Between two decisions it goes round failed links by itself. */
public final class PolicyRouter implements Router {
    private final RoutingInputs inputs;
    private final Policy policy;
    private final PolicyNetwork network;
    private final Observation observation;
    private final EqualCost shortest;

    private Decision standing = new Decision.Keep();
    private Router current;
    private @Nullable LeastCost weighted;

    /** {@code flows} are those that the policy is told of. {@code latency} is by port, in the engine's unit. */
    public PolicyRouter(
            RoutingInputs inputs,
            Demands flows,
            Experiment.OwnRouter own,
            Policy policy,
            IntToDoubleFunction latency,
            PolicyNetwork.@Nullable PacketFacts packets) {
        this.inputs = inputs;
        this.policy = policy;
        Graph graph = inputs.graph();
        int[] ports = graph.portOfLink();
        network = new PolicyNetwork(
                EngineVersion.orFirst(inputs.spec().engine()).id(),
                EpisodeSeed.of(inputs.spec()).stream("policy").nextLong() >>> Integer.SIZE,
                inputs.spec().steps(),
                requireNonNull(own.policy()).every(),
                Arrays.stream(ports)
                        .map(port -> graph.neighbour()[graph.opposite(port)])
                        .toArray(),
                Arrays.stream(ports).map(port -> graph.neighbour()[port]).toArray(),
                Arrays.stream(ports).mapToDouble(port -> inputs.rate()[port]).toArray(),
                Arrays.stream(ports).mapToDouble(latency).toArray(),
                inputs.buffer(),
                flows.source(),
                flows.sink(),
                packets);
        observation = new Observation(network);
        shortest = EqualCost.shortestPath(inputs);
        current = shortest;
        policy.begin(network);
    }

    @Override
    public boolean prepare(int step) {
        shortest.prepare(step);
        boolean changed = inputs.conditions().capacityChanged(step);
        if (changed) {
            observation.noteCapacity(this::capacityInForce);
        }
        if (step % network.every() == 0) {
            Decision decision = policy.decide(observation);
            observation.restart();
            if (!decision.repeats(standing)) {
                standing = decision;
                changed = true;
            }
        }
        if (changed) {
            current = routesOf(standing);
        }
        return changed;
    }

    private double capacityInForce(int link) {
        int port = inputs.graph().portOfLink()[link];
        return inputs.rate()[port]
                * inputs.conditions().capacity()[port]
                / inputs.graph().capacity()[port];
    }

    private Router routesOf(Decision decision) {
        if (decision instanceof Decision.Weights weights) {
            if (weighted == null) {
                weighted = LeastCost.byWeights(inputs, weights.byLink());
            }
            weighted.reweigh(weights.byLink());
            return weighted;
        }
        return decision instanceof Decision.Scores scores ? new BestScored(inputs, scores, shortest) : shortest;
    }

    @Override
    public int choose(int node, int flow, int[] room) {
        return current.choose(node, flow, room);
    }

    @Override
    public void observe(StepEvent step) {
        observation.add(step);
        boolean last = observation.step() == network.steps();
        if (last || observation.step() % network.every() == 0) {
            observation.conclude(inputs.everOffered());
        }
        if (last) {
            policy.end(observation);
        }
    }
}
