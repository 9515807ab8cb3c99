package io.netloom.sweep;

import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.sweep.document.Node;
import java.util.List;

/** Every key of a sweep file, checked and with its default filled in. */
record SweepSettings(
        String name,
        long seed,
        int steps,
        int replicates,
        int episodesPerShard,
        List<String> routers,
        Design design,
        SplitShares splits,
        EpisodeSpec.Network network,
        EpisodeSpec.Logging telemetry,
        List<Holdout> holdout,
        List<Node> caches) {}
