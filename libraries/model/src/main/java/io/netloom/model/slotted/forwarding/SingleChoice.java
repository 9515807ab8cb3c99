package io.netloom.model.slotted.forwarding;

import io.netloom.model.routing.PreferredPaths;
import io.netloom.model.routing.Router;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.model.slotted.packets.Links;
import io.netloom.model.slotted.packets.PacketBatch;

/** For a router that gives one choice. A batch keeps it in its label while it waits, until the routes change. */
final class SingleChoice extends Forwarding {
    private final int[] answer;
    private final long[] answeredIn;

    SingleChoice(RoutingInputs inputs, Router router, PreferredPaths paths, Links links) {
        super(inputs, router, paths, links);
        answer = new int[inputs.demands().flows()];
        answeredIn = new long[answer.length];
    }

    @Override
    void visit(int node, int step, boolean rerouted) {
        long[] words = buffers.words(node);
        int length = buffers.length(node);
        int routed = rerouted ? 0 : buffers.waited(node);
        int kept = 0;
        int sent = 0;
        for (int at = 0; at < length; at += 2) {
            long label = words[at];
            long journey = words[at + 1];
            if (at >= routed) {
                int flow = PacketBatch.flow(label);
                label = PacketBatch.label(choice(node, flow, journey), flow, PacketBatch.packets(label));
            }
            int port = PacketBatch.port(label);
            if (port != Router.NONE && room[port] > 0) {
                int taken = Math.min(PacketBatch.packets(label), room[port]);
                links.send(port, step, PacketBatch.flow(label), taken, journey);
                room[port] -= taken;
                sent += taken;
                label -= taken;
            }
            words[kept] = label;
            words[kept + 1] = journey;
            kept += (-PacketBatch.packets(label) >> 31) & 2;
        }
        buffers.shrink(node, kept, sent);
    }

    private int choice(int node, int flow, long journey) {
        int port = paths.port(flow, PacketBatch.hops(journey));
        if (port >= firstPort[node] && port < firstPort[node + 1]) {
            return port;
        }
        if (answeredIn[flow] != visit) {
            answeredIn[flow] = visit;
            answer[flow] = router.choose(node, flow, capacity);
        }
        return answer[flow];
    }
}
