package io.netloom.console.tap;

import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What an attempt sends before its first step: the graph, and all the failures and degradations to come. */
record EpisodeOpening(EpisodeHead head, List<TopologyEvents.Row> events) {

    /** Adds an attempt's next event to its opening. False if it is not part of one. */
    static boolean gather(Telemetry event, String attempt, Map<String, EpisodeOpening> byAttempt) {
        if (event instanceof EpisodeHead head) {
            byAttempt.put(attempt, new EpisodeOpening(head, new ArrayList<>()));
            return true;
        }
        if (event instanceof TopologyEvents more && byAttempt.containsKey(attempt)) {
            byAttempt.get(attempt).events.addAll(more.events());
            return true;
        }
        return false;
    }
}
