package io.netloom.simulator.service;

import io.netloom.model.Engine;
import io.netloom.model.Engines;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.runtime.serde.Wire;
import io.netloom.schemas.spec.EpisodeSpec;
import org.apache.kafka.common.header.internals.RecordHeaders;

/** Loads the engine and the serde before the service says that it is ready, so that its first jobs do not wait for that. */
final class WarmUp {
    private WarmUp() {}

    static void run(Wire wire) {
        Engine engine = Engines.usual();
        var episode = new EpisodeSpec(
                0,
                0,
                0,
                "train",
                0,
                100,
                engine.routers().stream().map(RouterTraits::name).toList(),
                new EpisodeSpec.Topology("grid", 4, null),
                new EpisodeSpec.Traffic("bursty", 0.1, 0.1, 2, 0),
                new EpisodeSpec.Level("moderate", 0.5),
                new EpisodeSpec.Level("moderate", 1),
                new EpisodeSpec.Network(new int[] {4}, new int[] {1}, 4, 1),
                new EpisodeSpec.Logging(1, 1, true),
                engine.version().unlessFirst(),
                null,
                null);
        engine.simulate("", episode, event -> wire.encode(event, new RecordHeaders()));
    }
}
