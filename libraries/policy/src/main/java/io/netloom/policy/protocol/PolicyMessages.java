package io.netloom.policy.protocol;

import static io.netloom.policy.protocol.TypedArray.scalar;

import io.netloom.model.policy.Decision;
import io.netloom.model.policy.Observation;
import io.netloom.model.policy.PolicyNetwork;
import io.netloom.sweep.document.Words;
import java.util.ArrayList;
import java.util.List;

/** The messages that a policy and a learner both get, and their answers. */
public final class PolicyMessages {
    public static final String READY = "ready";
    public static final String OBSERVATION = "observation";

    private PolicyMessages() {}

    public static Message episode(PolicyNetwork network) {
        List<TypedArray> arrays = new ArrayList<>(List.of(
                scalar("seed", network.seed()),
                scalar("steps", network.steps()),
                scalar("every", network.every()),
                TypedArray.of("link_source", network.linkSource()),
                TypedArray.of("link_target", network.linkTarget()),
                TypedArray.of("capacity", network.capacity()),
                TypedArray.of("latency", network.latency()),
                TypedArray.of("buffer", network.buffer()),
                TypedArray.of("flow_source", network.flowSource()),
                TypedArray.of("flow_sink", network.flowSink())));
        PolicyNetwork.PacketFacts packets = network.packets();
        if (packets != null) {
            arrays.add(scalar("step_s", packets.stepSeconds()));
            arrays.add(TypedArray.of("flow_mean_packet_bits", packets.meanPacketBits()));
            arrays.add(TypedArray.of("flow_class", packets.trafficClass()));
        }
        return new Message("episode", network.engine(), arrays);
    }

    /** It shares the observation's arrays. */
    public static Message observation(String type, Observation seen, PolicyNetwork network) {
        List<TypedArray> arrays = new ArrayList<>(List.of(
                scalar("step", seen.step()),
                scalar("elapsed", seen.elapsed()),
                scalar("delivered", seen.delivered()),
                scalar("dropped", seen.dropped()),
                scalar("in_transit", seen.inTransit()),
                scalar("total_delay", seen.totalDelay()),
                TypedArray.of("queue_depth", seen.queueDepth),
                TypedArray.of("node_dropped", seen.nodeDropped),
                TypedArray.of("load", seen.load),
                TypedArray.of("utilisation", seen.utilisation),
                TypedArray.of("capacity", seen.capacity),
                TypedArray.of("offered", seen.offered)));
        if (network.packets() != null) {
            arrays.add(TypedArray.of("bits", seen.bits));
            arrays.add(TypedArray.of("link_queued", seen.linkQueued));
            arrays.add(TypedArray.of("link_dropped", seen.linkDropped));
        }
        return new Message(type, "", arrays);
    }

    /** Throws {@link BadMessage} unless the network can follow it. */
    public static Decision decision(Message answer, PolicyNetwork network) {
        try {
            return switch (answer.type()) {
                case "keep" -> new Decision.Keep();
                case "weights" ->
                    new Decision.Weights(answer.require("weights", List.of(network.links()), "one for each link")
                            .doubles());
                case "scores" ->
                    new Decision.Scores(
                            answer.require("scores", List.of(network.links(), network.nodes()), "links by nodes")
                                    .doubles(),
                            network.nodes());
                default ->
                    throw new BadMessage("the answer's type is " + Words.quote(answer.type())
                            + "; it must be weights, scores or keep");
            };
        } catch (IllegalArgumentException e) {
            throw new BadMessage(String.valueOf(e.getMessage()), e);
        }
    }
}
