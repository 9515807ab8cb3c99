package io.netloom.schemas.telemetry;

import io.netloom.schemas.Event;

/**
 * One piece of an episode's output. The order is fixed: the {@link EpisodeHead}, any {@link TopologyEvents}, and then
 * for each router its {@link Step}s (each after its {@link FlowPaths}, if any), {@link FlowSummaries} and {@link
 * RouterSummary}. Components are named after the dataset's columns.
 *
 * <p>The model reuses its arrays, so a listener copies what it keeps.
 */
public sealed interface Telemetry extends Event
        permits EpisodeHead, TopologyEvents, Step, FlowPaths, FlowSummaries, RouterSummary {
    int episodeId();
}
