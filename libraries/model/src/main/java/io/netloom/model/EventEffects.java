package io.netloom.model;

import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.List;

/** What an episode's failures and degradations do to its edges. The {@code events} are ordered by start. */
public record EventEffects(Engine engine, int[] edgeU, int[] edgeV, List<TopologyEvents.Row> events) {

    /**
     * What is left at a step of the {@code intact} capacities, which are by edge or by link. Where events overlap, the
     * lowest holds.
     */
    public double[] capacityAt(int step, double[] intact) {
        double[] now = intact.clone();
        int perEdge = intact.length == edgeU.length ? 1 : 2;
        for (TopologyEvents.Row event : events) {
            if (event.start() > step) {
                break;
            }
            for (int at = 0; step < event.end() && at < now.length; at++) {
                if (hits(event, at / perEdge)) {
                    now[at] = Math.min(now[at], engine.capacityLeft(intact[at], event.factor()));
                }
            }
        }
        return now;
    }

    private boolean hits(TopologyEvents.Row event, int edge) {
        int u = edgeU[edge];
        int v = edgeV[edge];
        return (u == event.edgeU() && v == event.edgeV()) || u == event.node() || v == event.node();
    }
}
