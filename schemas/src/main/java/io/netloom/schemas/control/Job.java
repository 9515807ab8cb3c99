package io.netloom.schemas.control;

import io.netloom.schemas.spec.EpisodeSpec;

/**
 * Asks for one episode, on {@code jobs}.
 *
 * @param lane the partition of {@code steps} to write to, modulo their number. Jobs that run at the same time get
 *     different lanes, so a writer seldom reads past another episode's events
 */
public record Job(String run, String dataset, int lane, double pace, EpisodeSpec episode) implements QueuedWork {}
