package io.netloom.simulator.model;

import io.netloom.simulator.packets.Batch;
import io.netloom.simulator.packets.Buffers;
import io.netloom.simulator.packets.Links;
import io.netloom.simulator.routing.PreferredPaths;
import io.netloom.simulator.routing.Router;
import io.netloom.simulator.routing.View;

/** Moves packets from buffers onto links, each to the first of the router's choices that has room. */
final class Forwarding {
    private final Router router;
    private final boolean hasAlternatives;
    private final PreferredPaths paths;
    private final Buffers buffers;
    private final Links links;
    private final int[] firstPort;
    private final int[] capacity;
    private final int[] room;

    /** By flow: the router's last answer, and the visit to a node in which it gave it. */
    private final int[] answer;

    private final long[] answeredIn;
    private long visit;

    Forwarding(View view, Router router, PreferredPaths paths, Links links) {
        this.router = router;
        this.paths = paths;
        this.links = links;
        hasAlternatives = router.hasAlternatives();
        buffers = view.buffers();
        firstPort = view.graph().firstPort();
        capacity = view.conditions().capacity();
        room = new int[capacity.length];
        answer = new int[view.demands().flows()];
        answeredIn = new long[answer.length];
    }

    /** The capacity that is left in this step, by port. */
    int[] room() {
        return room;
    }

    void forward(int step) {
        System.arraycopy(capacity, 0, room, 0, room.length);
        for (int node = 0; node < firstPort.length - 1; node++) {
            if (buffers.length(node) > 0) {
                forward(node, step);
            }
        }
    }

    private void forward(int node, int step) {
        visit++;
        long[] words = buffers.words(node);
        int first = firstPort[node];
        int end = firstPort[node + 1];
        int kept = 0;
        int sent = 0;
        for (int at = 0, length = buffers.length(node); at < length; at += 2) {
            int flow = Batch.flow(words[at]);
            int left = Batch.packets(words[at]);
            long journey = words[at + 1];
            int port = paths.port(flow, Batch.hops(journey));
            if (port < first || port >= end) {
                port = ask(node, flow);
            }
            while (port != Router.NONE) {
                int taken = Math.min(left, room[port]);
                if (taken > 0) {
                    links.send(port, step, flow, taken, journey);
                    room[port] -= taken;
                    sent += taken;
                    left -= taken;
                }
                port = left > 0 && hasAlternatives ? ask(node, flow) : Router.NONE;
            }
            if (left > 0) {
                words[kept++] = Batch.label(flow, left);
                words[kept++] = journey;
            }
        }
        buffers.shrink(node, kept, sent);
    }

    /** Room only shrinks during a visit, so an answer holds until its port is full. */
    private int ask(int node, int flow) {
        if (answeredIn[flow] != visit || (answer[flow] != Router.NONE && room[answer[flow]] == 0)) {
            answeredIn[flow] = visit;
            answer[flow] = router.choose(node, flow, room);
        }
        return answer[flow];
    }
}
