package io.netloom.model.catalogue;

/**
 * What an episode's flows are expected to offer.
 *
 * @param packets under all routers together
 * @param cpuSeconds as {@code Engine.cpuSeconds}, but from the flows that were drawn
 * @param countedByFlow the packets of each flow after the warm-up, under one router
 */
public record TrafficForecast(double packets, double cpuSeconds, double[] countedByFlow) {}
