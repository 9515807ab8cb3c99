package io.netloom.model.random;

import io.netloom.schemas.spec.EpisodeSpec;
import java.util.List;

/**
 * Where an episode's randomness starts. It follows from names, so adding a level to a sweep moves no other episode. The
 * names of a paired factor's levels are left out, which makes those episodes twins.
 */
public final class EpisodeSeed {
    private EpisodeSeed() {}

    public static SplitMix of(EpisodeSpec spec) {
        List<String> paired = spec.experimentOrNone().paired();
        var random = new SplitMix(spec.seed());
        for (Object part : List.of(
                spec.topology().name(),
                spec.topology().size(),
                spec.traffic().name(),
                paired.contains("load_level") ? "" : spec.load().name(),
                paired.contains("dynamics_level") ? "" : spec.dynamics().name(),
                spec.replicate())) {
            random = random.stream(part.toString());
        }
        return random;
    }
}
