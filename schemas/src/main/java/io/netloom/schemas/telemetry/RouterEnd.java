package io.netloom.schemas.telemetry;

/** The last event of a router in an episode, which is its row of {@code router_summary}. */
public sealed interface RouterEnd extends Telemetry permits RouterSummary, PacketRouterSummary {
    String router();
}
