package io.netloom.model.policy;

import io.netloom.schemas.telemetry.PacketStep;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.StepEvent;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;

/**
 * The steps since a policy last looked, summed from the very events that become the dataset's rows. Queues are those at the
 * end of the last step. Counts are packets.
 */
public final class Observation {
    public final long[] queueDepth;
    public final long[] nodeDropped;
    public final long[] load;
    /** By link: what it sent, over what it could have sent if intact. */
    public final double[] utilisation;
    /** By link: what is in force for the coming step, as far as routers know. */
    public final double[] capacity;
    /** By flow. */
    public final long[] offered;

    /** These three are by link, and stay 0 but under the packet engine. */
    public final long[] bits;

    public final long[] linkQueued;
    public final long[] linkDropped;

    private final PolicyNetwork network;
    private final long[] offeredBefore;
    private int step;
    private int elapsed;
    private long delivered;
    private long dropped;
    private long inTransit;
    private double totalDelay;

    public Observation(PolicyNetwork network) {
        this.network = network;
        queueDepth = new long[network.nodes()];
        nodeDropped = new long[network.nodes()];
        load = new long[network.links()];
        utilisation = new double[network.links()];
        capacity = new double[network.links()];
        bits = new long[network.links()];
        linkQueued = new long[network.links()];
        linkDropped = new long[network.links()];
        offered = new long[network.flows()];
        offeredBefore = new long[network.flows()];
    }

    /** The coming step, which is also the number of those that are over. */
    public int step() {
        return step;
    }

    /** The steps that it sums. */
    public int elapsed() {
        return elapsed;
    }

    public long delivered() {
        return delivered;
    }

    public long dropped() {
        return dropped;
    }

    public long inTransit() {
        return inTransit;
    }

    /** The delays of the delivered packets, added up. */
    public double totalDelay() {
        return totalDelay;
    }

    /** Takes in a step that is over. */
    public void add(StepEvent event) {
        step = event.step() + 1;
        elapsed++;
        delivered += event.delivered();
        dropped += event.dropped();
        inTransit = event.inTransit();
        totalDelay += event.delivered() == 0 ? 0 : (double) event.meanDelay() * event.delivered();
        if (event instanceof Step slotted) {
            addSlotted(slotted);
        } else {
            addPackets((PacketStep) event);
        }
    }

    private void addSlotted(Step event) {
        for (int node = 0; node < queueDepth.length; node++) {
            queueDepth[node] = event.queueDepth()[node];
            nodeDropped[node] += event.nodeDropped()[node];
        }
        for (int edge = 0; edge < load.length / 2; edge++) {
            load[2 * edge] += event.loadUv()[edge];
            load[2 * edge + 1] += event.loadVu()[edge];
        }
    }

    private void addPackets(PacketStep event) {
        for (int node = 0; node < queueDepth.length; node++) {
            queueDepth[node] = event.queueDepth()[node];
            nodeDropped[node] += event.nodeDropped()[node];
        }
        for (int link = 0; link < load.length; link++) {
            boolean uv = link % 2 == 0;
            load[link] += (uv ? event.loadUv() : event.loadVu())[link / 2];
            bits[link] += (uv ? event.bitsUv() : event.bitsVu())[link / 2];
            linkQueued[link] = (uv ? event.queuedUv() : event.queuedVu())[link / 2];
            linkDropped[link] += (uv ? event.droppedUv() : event.droppedVu())[link / 2];
        }
    }

    /** Follows the last {@link #add}. {@code everOffered} is by flow, since step 0. */
    public void conclude(IntToLongFunction everOffered) {
        for (int flow = 0; flow < offered.length; flow++) {
            offered[flow] = everOffered.applyAsLong(flow) - offeredBefore[flow];
            offeredBefore[flow] += offered[flow];
        }
        PolicyNetwork.PacketFacts packets = network.packets();
        long[] sent = packets == null ? load : bits;
        double time = packets == null ? elapsed : elapsed * packets.stepSeconds();
        for (int link = 0; link < load.length; link++) {
            utilisation[link] = (double) sent[link] / (network.capacity()[link] * time);
        }
    }

    public void noteCapacity(IntToDoubleFunction byLink) {
        Arrays.setAll(capacity, byLink);
    }

    /** Starts the next sums. */
    public void restart() {
        elapsed = 0;
        delivered = 0;
        dropped = 0;
        totalDelay = 0;
        Arrays.fill(nodeDropped, 0);
        Arrays.fill(load, 0);
        Arrays.fill(bits, 0);
        Arrays.fill(linkDropped, 0);
    }
}
