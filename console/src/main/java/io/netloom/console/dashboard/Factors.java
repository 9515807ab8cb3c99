package io.netloom.console.dashboard;

import io.netloom.schemas.spec.EpisodeSpec;

/** What sets an episode apart from the others of its sweep. */
record Factors(
        int episodeId,
        int replicate,
        String split,
        String topology,
        int size,
        String trafficProfile,
        String loadLevel,
        String dynamicsLevel) {

    static Factors of(EpisodeSpec spec) {
        return new Factors(
                spec.episodeId(),
                spec.replicate(),
                spec.split(),
                spec.topology().name(),
                spec.topology().size(),
                spec.traffic().name(),
                spec.load().name(),
                spec.dynamics().name());
    }
}
