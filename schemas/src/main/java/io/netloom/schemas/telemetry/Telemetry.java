package io.netloom.schemas.telemetry;

import io.netloom.schemas.Event;

/**
 * One piece of an episode's output. The order is fixed: the {@link EpisodeHead}, any {@link TopologyEvents}, any
 * {@link DemandRates}, and then
 * for each router its {@link StepEvent}s (each after its {@link FlowPaths}, if any) with any {@link EndedTransfers} among and after
 * them, the summaries of its flows, any {@link LinkSummaries}, and its {@link
 * RouterEnd}. Components are named after the dataset's columns.
 *
 * <p>The model reuses its arrays, so a listener copies what it keeps.
 */
public sealed interface Telemetry extends Event
        permits EpisodeHead,
                TopologyEvents,
                DemandRates,
                StepEvent,
                FlowPaths,
                EndedTransfers,
                FlowSummaries,
                PacketFlowSummaries,
                LinkSummaries,
                RouterEnd {
    int episodeId();
}
