package io.netloom.model.dynamics;

import io.netloom.model.topology.Graph;
import io.netloom.schemas.telemetry.TopologyEvents.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The capacities and buffer sizes in force, as events start and end. */
public final class Conditions {
    private final Graph graph;
    private final Iterator<Row> events;
    private final List<Row> active = new ArrayList<>();
    private final int[] intactBuffer;
    private final int[] buffer;
    private final int[] capacity;
    private final int[] previous;
    private @Nullable Row upcoming;
    private int nextTurn;
    private int changedAt;

    /** Follows events that come in order of start. */
    public Conditions(Graph graph, int[] intactBuffer, Iterator<Row> events) {
        this.graph = graph;
        this.events = events;
        this.intactBuffer = intactBuffer;
        buffer = intactBuffer.clone();
        capacity = graph.capacity().clone();
        previous = new int[capacity.length];
        upcoming = events.hasNext() ? events.next() : null;
    }

    /** A failure, whose factor is 0, leaves nothing. A degradation leaves at least a packet a step. */
    public static int capacityLeft(int intact, float factor) {
        return factor == 0 ? 0 : Math.max(1, (int) (intact * (double) factor));
    }

    /** Packets a step, by port. The array stays up to date. */
    public int[] capacity() {
        return capacity;
    }

    /** Packets that each node can hold: none while it has failed. The array stays up to date. */
    public int[] buffer() {
        return buffer;
    }

    /** Whether the current step is the first, or has a capacity that differs from the step before. */
    public boolean capacityChanged(int step) {
        return changedAt == step;
    }

    /** Moves to the next step, and returns whether it is the first or an event starts or ends there. */
    public boolean advance(int step) {
        if (step < nextTurn) {
            return false;
        }
        active.removeIf(event -> event.end() <= step);
        while (upcoming != null && upcoming.start() <= step) {
            active.add(upcoming);
            upcoming = events.hasNext() ? events.next() : null;
        }
        nextTurn = upcoming == null ? Integer.MAX_VALUE : upcoming.start();
        System.arraycopy(capacity, 0, previous, 0, capacity.length);
        System.arraycopy(graph.capacity(), 0, capacity, 0, capacity.length);
        System.arraycopy(intactBuffer, 0, buffer, 0, buffer.length);
        for (Row event : active) {
            apply(event);
            nextTurn = Math.min(nextTurn, event.end());
        }
        if (!Arrays.equals(previous, capacity)) {
            changedAt = step;
        }
        return true;
    }

    private void apply(Row event) {
        switch (event.kind()) {
            case RandomEvents.LINK_FAILURE -> limit(graph.port(event.edgeU(), event.edgeV()), 0);
            case RandomEvents.LINK_DEGRADATION -> {
                int port = graph.port(event.edgeU(), event.edgeV());
                limit(port, capacityLeft(graph.capacity()[port], event.factor()));
            }
            case RandomEvents.NODE_FAILURE -> {
                int node = event.node();
                buffer[node] = 0;
                for (int port = graph.firstPort()[node]; port < graph.firstPort()[node + 1]; port++) {
                    limit(port, 0);
                }
            }
            default -> throw new IllegalArgumentException("unknown kind of event \"" + event.kind() + "\"");
        }
    }

    private void limit(int port, int most) {
        capacity[port] = Math.min(capacity[port], most);
        capacity[graph.opposite(port)] = capacity[port];
    }
}
