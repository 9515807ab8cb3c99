package io.netloom.model.slotted.packets;

import io.netloom.model.routing.Dealer;
import io.netloom.model.topology.Graph;
import java.util.Arrays;

/**
 * The packets in transit, in a calendar by the step at which they land. Landing is a counting sort straight into the
 * buffers, so that no branch depends on a packet.
 */
public final class Links {
    private final int[] firstPort;
    private final int[] neighbour;
    private final int[] latency;
    private final int[] sink;
    private final Buffers buffers;
    private final PacketCounters counters;

    /** The ports that lead to each node, by ascending link. They are grouped as {@link #firstPort} says. */
    private final int[] incoming;

    /** {@link PacketBatch}es in the order sent, for each of the coming steps. The steps wrap around. */
    private final long[][] calendar;

    private final int[] length;
    private final int[] inTransit;

    /** By port: first the words that land from it, and then where they go in the buffer. */
    private final int[] place;

    private long[] arrived = new long[0];

    public Links(Graph graph, int[] sink, Buffers buffers, PacketCounters counters) {
        this.sink = sink;
        this.buffers = buffers;
        this.counters = counters;
        firstPort = graph.firstPort();
        neighbour = graph.neighbour();
        latency = graph.latency();
        incoming = new int[graph.ports()];
        int[] next = firstPort.clone();
        for (int port : graph.portOfLink()) {
            incoming[next[neighbour[port]]++] = port;
        }
        calendar =
                new long[2 * Integer.highestOneBit(Arrays.stream(latency).max().orElse(1))][0];
        length = new int[calendar.length];
        inTransit = new int[sink.length];
        place = new int[graph.ports()];
    }

    /** Those that the packets leave from and land in. */
    public Buffers buffers() {
        return buffers;
    }

    /** Packets on links, by flow. */
    public int[] inTransit() {
        return inTransit;
    }

    public void send(int port, int step, int flow, int packets, long journey) {
        sendInLane(Dealer.lane(port, 0), step, flow, packets, journey);
    }

    public void sendInLane(int lane, int step, int flow, int packets, long journey) {
        int port = Dealer.port(lane);
        int slot = (step + latency[port]) & (calendar.length - 1);
        int at = length[slot];
        long[] words = calendar[slot];
        if (at == words.length) {
            words = Arrays.copyOf(words, 2 * at + 2);
            calendar[slot] = words;
        }
        words[at] = PacketBatch.inLane(lane, flow, packets);
        words[at + 1] = PacketBatch.afterHop(journey, latency[port]);
        length[slot] = at + 2;
        inTransit[flow] += packets;
    }

    /** Drops what travels on links that are not live. */
    public void dropFailed(int[] capacity) {
        for (int slot = 0; slot < calendar.length; slot++) {
            long[] words = calendar[slot];
            int kept = 0;
            for (int at = 0; at < length[slot]; at += 2) {
                long label = words[at];
                if (capacity[PacketBatch.port(label)] > 0) {
                    words[kept++] = label;
                    words[kept++] = words[at + 1];
                } else {
                    counters.drop(
                            neighbour[PacketBatch.port(label)], PacketBatch.flow(label), PacketBatch.packets(label));
                    inTransit[PacketBatch.flow(label)] -= PacketBatch.packets(label);
                }
            }
            length[slot] = kept;
        }
    }

    /** Lands this step's packets: links ascending on even steps, and descending on odd ones. */
    public void land(int step) {
        int slot = step & (calendar.length - 1);
        long[] words = calendar[slot];
        int passing = setArrivalsApart(words, length[slot]);
        counters.deliver(arrived, length[slot] - passing, step);
        length[slot] = 0;
        makePlaces(step % 2 == 0);
        enterBuffers(words, passing);
        buffers.dropOverflow();
    }

    /** Moves the batches that have reached their sink to {@link #arrived}. Counts the rest, and returns their words. */
    private int setArrivalsApart(long[] words, int end) {
        if (arrived.length < end) {
            arrived = new long[words.length];
        }
        Arrays.fill(place, 0);
        long[] apart = arrived;
        int passing = 0;
        for (int at = 0; at < end; at += 2) {
            long label = words[at];
            long journey = words[at + 1];
            int port = PacketBatch.port(label);
            int flow = PacketBatch.flow(label);
            int goesOn = (-(neighbour[port] ^ sink[flow]) >> 31) & 2;
            inTransit[flow] -= PacketBatch.packets(label);
            apart[at - passing] = label;
            apart[at - passing + 1] = journey;
            words[passing] = label;
            words[passing + 1] = journey;
            passing += goesOn;
            place[port] += goesOn;
        }
        return passing;
    }

    private void makePlaces(boolean ascending) {
        int stride = ascending ? 1 : -1;
        for (int node = 0; node < firstPort.length - 1; node++) {
            int at = buffers.length(node);
            int i = ascending ? firstPort[node] : firstPort[node + 1] - 1;
            for (int left = firstPort[node + 1] - firstPort[node]; left > 0; left--, i += stride) {
                int landing = place[incoming[i]];
                place[incoming[i]] = at;
                at += landing;
            }
            buffers.extend(node, at);
        }
    }

    private void enterBuffers(long[] words, int end) {
        for (int at = 0; at < end; at += 2) {
            int port = PacketBatch.port(words[at]);
            buffers.put(neighbour[port], place[port], words[at], words[at + 1]);
            place[port] += 2;
        }
    }
}
