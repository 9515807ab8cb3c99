package io.netloom.model.slotted.forwarding;

import io.netloom.model.routing.PreferredPaths;
import io.netloom.model.routing.Router;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.model.slotted.packets.Links;
import io.netloom.model.slotted.packets.PacketBatch;

/** For a router that ranks several choices for each sink. Room only shrinks, so an answer holds until its port is full. */
final class RankedChoices extends Forwarding {
    private final int[] sink;
    private final int[] answer;
    private final long[] answeredIn;

    RankedChoices(RoutingInputs inputs, Router router, PreferredPaths paths, Links links) {
        super(inputs, router, paths, links);
        sink = inputs.demands().sink();
        answer = new int[inputs.graph().nodes()];
        answeredIn = new long[answer.length];
    }

    @Override
    void visit(int node, int step, boolean rerouted) {
        long[] words = buffers.words(node);
        int length = buffers.length(node);
        int open = firstPort[node + 1] - firstPort[node];
        int kept = 0;
        int sent = 0;
        int at = 0;
        for (; at < length && open > 0; at += 2) {
            int flow = PacketBatch.flow(words[at]);
            int left = PacketBatch.packets(words[at]);
            long journey = words[at + 1];
            int port;
            while (left > 0 && (port = choice(node, flow, journey)) != Router.NONE) {
                int taken = Math.min(left, room[port]);
                links.send(port, step, flow, taken, journey);
                room[port] -= taken;
                open -= (room[port] - 1) >>> 31;
                sent += taken;
                left -= taken;
            }
            words[kept] = PacketBatch.label(Router.NONE, flow, left);
            words[kept + 1] = journey;
            kept += (-left >> 31) & 2;
        }
        if (at < length) {
            System.arraycopy(words, at, words, kept, length - at);
        }
        buffers.shrink(node, kept + length - at, sent);
    }

    private int choice(int node, int flow, long journey) {
        int to = sink[flow];
        int port = answer[to];
        if (answeredIn[to] == visit && (port == Router.NONE || room[port] > 0)) {
            return port;
        }
        port = paths.port(flow, PacketBatch.hops(journey));
        if (port < firstPort[node] || port >= firstPort[node + 1] || room[port] == 0) {
            port = router.choose(node, flow, room);
        }
        answeredIn[to] = visit;
        answer[to] = port;
        return port;
    }
}
