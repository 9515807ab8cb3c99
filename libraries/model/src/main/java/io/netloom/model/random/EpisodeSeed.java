package io.netloom.model.random;

import io.netloom.schemas.spec.EpisodeSpec;
import java.util.List;

/** Where an episode's randomness starts. It follows from names, so adding a level to a sweep moves no other episode. */
public final class EpisodeSeed {
    private EpisodeSeed() {}

    public static SplitMix of(EpisodeSpec spec) {
        var random = new SplitMix(spec.seed());
        for (Object part : List.of(
                spec.topology().name(),
                spec.topology().size(),
                spec.traffic().name(),
                spec.load().name(),
                spec.dynamics().name(),
                spec.replicate())) {
            random = random.stream(part.toString());
        }
        return random;
    }
}
