package io.netloom.simulator.packets;

import io.netloom.simulator.topology.Graph;
import java.util.Arrays;

/** The packets in transit: a ring of {@link Batch}es for each link, and a calendar of the links on which some land. */
public final class Links {
    private final Graph graph;
    private final int[] sink;
    private final Buffers buffers;
    private final Tally tally;
    private final long[][] ring;
    private final int[] head;
    private final int[] tail;

    /** A bit for each link, for each of the coming steps. The steps wrap around. */
    private final long[][] due;

    public Links(Graph graph, int[] sink, Buffers buffers, Tally tally) {
        this.graph = graph;
        this.sink = sink;
        this.buffers = buffers;
        this.tally = tally;
        ring = new long[graph.ports()][8];
        head = new int[graph.ports()];
        tail = new int[graph.ports()];
        int longest = Arrays.stream(graph.latency()).max().orElse(1);
        due = new long[2 * Integer.highestOneBit(longest)][(graph.ports() + 63) / 64];
    }

    public void send(int port, int step, int flow, int packets, long journey) {
        int link = graph.linkOfPort()[port];
        int latency = graph.latency()[port];
        int at = tail[port];
        if (at - head[port] == ring[port].length) {
            // With the old ring in both halves, every position is right under the wider mask.
            int length = ring[port].length;
            ring[port] = Arrays.copyOf(ring[port], 2 * length);
            System.arraycopy(ring[port], 0, ring[port], length, length);
        }
        long[] words = ring[port];
        words[at & (words.length - 1)] = Batch.landingAt(Batch.label(flow, packets), step + latency);
        words[(at + 1) & (words.length - 1)] = Batch.afterHop(journey, latency);
        tail[port] = at + 2;
        due[(step + latency) & (due.length - 1)][link >> 6] |= 1L << link;
    }

    /** Drops what travels on links that are not live. */
    public void dropFailed(int[] capacity) {
        for (int port = 0; port < capacity.length; port++) {
            for (; capacity[port] == 0 && head[port] != tail[port]; head[port] += 2) {
                long label = ring[port][head[port] & (ring[port].length - 1)];
                tally.drop(graph.neighbour()[port], Batch.flow(label), Batch.packets(label));
            }
        }
    }

    /** Lands this step's packets: links ascending on even steps, and descending on odd ones. */
    public void land(int step) {
        long[] links = due[step & (due.length - 1)];
        boolean ascending = step % 2 == 0;
        int flip = ascending ? 0 : 63;
        for (int i = 0; i < links.length; i++) {
            int word = ascending ? i : links.length - 1 - i;
            long bits = ascending ? links[word] : Long.reverse(links[word]);
            links[word] = 0;
            for (; bits != 0; bits &= bits - 1) {
                land(graph.portOfLink()[64 * word + (Long.numberOfTrailingZeros(bits) ^ flip)], step);
            }
        }
    }

    private void land(int port, int step) {
        long[] words = ring[port];
        int mask = words.length - 1;
        int node = graph.neighbour()[port];
        int at = head[port];
        for (int end = tail[port]; at != end && Batch.landing(words[at & mask]) == step; at += 2) {
            int flow = Batch.flow(words[at & mask]);
            int packets = Batch.packets(words[at & mask]);
            long journey = words[(at + 1) & mask];
            if (sink[flow] == node) {
                tally.deliver(flow, packets, journey, step);
            } else {
                buffers.join(node, flow, packets, journey);
            }
        }
        head[port] = at;
    }
}
