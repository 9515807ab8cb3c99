package io.netloom.sweep;

import io.netloom.schemas.spec.EpisodeSpec.Level;
import io.netloom.schemas.spec.EpisodeSpec.Traffic;
import java.util.List;

/** The names that a sweep may use without defining them. */
final class BuiltIn {
    static final List<String> ROUTERS = List.of("shortest_path", "ecmp", "adaptive", "backpressure", "potential");
    static final List<String> GENERATORS =
            List.of("barabasi_albert", "watts_strogatz", "erdos_renyi", "waxman", "grid", "fat_tree");
    static final Traffic BURSTY = new Traffic("bursty", 0.02, 0.1, 8, 0);
    static final List<Traffic> TRAFFIC = List.of(
            new Traffic("poisson", 0, 1, 1, 0),
            BURSTY,
            new Traffic("microburst", 0.03, 0.5, 16, 0),
            new Traffic("hotspot", 0.02, 0.1, 8, 0.5));
    static final List<Level> LOADS = List.of(new Level("light", 0.5), new Level("moderate", 1), new Level("heavy", 2));
    static final List<Level> DYNAMICS =
            List.of(new Level("static", 0), new Level("moderate", 0.05), new Level("severe", 0.2));

    private BuiltIn() {}
}
