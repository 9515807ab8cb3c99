package io.netloom.model.slotted.forwarding;

import io.netloom.model.routing.Dealer;
import io.netloom.model.routing.PreferredPaths;
import io.netloom.model.routing.Router;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.model.slotted.packets.Links;
import io.netloom.model.slotted.packets.PacketBatch;
import java.util.Arrays;

/**
 * For a router that deals packets out. A batch that is new in a buffer is cut into one for each lane, and each then waits
 * for its port, until the routes change.
 */
final class DealtChoices extends Forwarding {
    private final Dealer dealer;

    /** The labels of the batches into which one is being cut. */
    private final long[] hands;

    /** The batches that stay in the buffer. */
    private long[] rest = new long[16];

    private int kept;
    private int sent;

    DealtChoices(RoutingInputs inputs, Dealer dealer, PreferredPaths paths, Links links) {
        super(inputs, dealer, paths, links);
        this.dealer = dealer;
        hands = new long[inputs.graph().nodes() + Dealer.MOST_ROUTES];
    }

    @Override
    void visit(int node, int step, boolean rerouted) {
        long[] words = buffers.words(node);
        int dealt = rerouted ? 0 : buffers.waited(node);
        kept = 0;
        sent = 0;
        for (int at = 0; at < dealt; at += 2) {
            sendWhatFits(words[at], words[at + 1], step);
        }
        for (int at = dealt; at < buffers.length(node); at += 2) {
            int count = deal(node, words[at], PacketBatch.hops(words[at + 1]));
            for (int hand = 0; hand < count; hand++) {
                sendWhatFits(hands[hand], words[at + 1], step);
            }
        }
        buffers.refill(node, rest, kept, sent);
    }

    /** Returns how many {@link #hands} got packets. */
    private int deal(int node, long label, int hops) {
        int flow = PacketBatch.flow(label);
        int count = 0;
        for (int left = PacketBatch.packets(label); left > 0; left--) {
            int lane = dealer.deal(node, flow, hops, Dealer.route(PacketBatch.lane(label)));
            int hand = 0;
            while (hand < count && PacketBatch.lane(hands[hand]) != lane) {
                hand++;
            }
            if (hand == count) {
                hands[count++] = PacketBatch.inLane(lane, flow, 0);
            }
            hands[hand]++;
        }
        return count;
    }

    private void sendWhatFits(long label, long journey, int step) {
        int port = PacketBatch.port(label);
        int taken = port == Router.NONE ? 0 : Math.min(PacketBatch.packets(label), room[port]);
        if (taken > 0) {
            links.sendInLane(PacketBatch.lane(label), step, PacketBatch.flow(label), taken, journey);
            room[port] -= taken;
            sent += taken;
        }
        if (taken < PacketBatch.packets(label)) {
            if (kept == rest.length) {
                rest = Arrays.copyOf(rest, 2 * kept);
            }
            rest[kept++] = label - taken;
            rest[kept++] = journey;
        }
    }
}
