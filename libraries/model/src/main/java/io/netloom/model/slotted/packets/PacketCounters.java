package io.netloom.model.slotted.packets;

import java.util.Arrays;
import java.util.stream.Stream;

/** What has become of the packets so far: by flow, and for the whole network. */
public final class PacketCounters {
    private final RunningCounts total = new RunningCounts();
    private final RunningCounts[] flows;
    private final long[] nodeDropped;

    /** Running sums. Delay, latency and hops are over the delivered packets. */
    public static final class RunningCounts {
        public DelayHistogram delays = new DelayHistogram();
        public long offered;
        public long admitted;
        public long delivered;
        public long dropped;
        public long delay;
        public long latency;
        public long hops;
        public long routeChanges;

        /** The packets that were in flight when the sums began. */
        private long inherited;

        private long offeredEarlier;

        /** Since step 0, whenever the sums began. */
        public long everOffered() {
            return offeredEarlier + offered;
        }

        public long inFlight() {
            return inherited + offered - delivered - dropped;
        }

        /** Forgets all but the packets in flight. */
        public void restart() {
            inherited = inFlight();
            offeredEarlier += offered;
            delays = new DelayHistogram();
            offered = 0;
            admitted = 0;
            delivered = 0;
            dropped = 0;
            delay = 0;
            latency = 0;
            hops = 0;
            routeChanges = 0;
        }
    }

    public PacketCounters(int nodes, int flows) {
        this.flows = Stream.generate(RunningCounts::new).limit(flows).toArray(RunningCounts[]::new);
        nodeDropped = new long[nodes];
    }

    /** The network's sums. Its latency, hops and histogram stay empty, since they follow from the flows'. */
    public RunningCounts total() {
        return total;
    }

    /** Ends the warm-up. */
    public void restart() {
        total.restart();
        Arrays.stream(flows).forEach(RunningCounts::restart);
    }

    public RunningCounts flow(int flow) {
        return flows[flow];
    }

    /** Drops by node, since the caller last cleared the array. */
    public long[] nodeDropped() {
        return nodeDropped;
    }

    void offer(int flow, int offered, int admitted) {
        flows[flow].offered += offered;
        flows[flow].admitted += admitted;
        total.offered += offered;
        total.admitted += admitted;
    }

    public void changeRoute(int flow) {
        flows[flow].routeChanges++;
        total.routeChanges++;
    }

    void drop(int node, int flow, int packets) {
        flows[flow].dropped += packets;
        total.dropped += packets;
        nodeDropped[node] += packets;
    }

    /** Delivers the {@link PacketBatch}es in the first {@code length} words. */
    void deliver(long[] words, int length, int step) {
        long delivered = 0;
        long delaySum = 0;
        for (int at = 0; at < length; at += 2) {
            long packets = PacketBatch.packets(words[at]);
            long journey = words[at + 1];
            int delay = step - PacketBatch.offeredAt(journey);
            RunningCounts account = flows[PacketBatch.flow(words[at])];
            account.delivered += packets;
            account.delay += packets * delay;
            account.latency += packets * PacketBatch.latency(journey);
            account.hops += packets * PacketBatch.hops(journey);
            account.delays.add(delay, packets);
            delivered += packets;
            delaySum += packets * delay;
        }
        total.delivered += delivered;
        total.delay += delaySum;
    }
}
