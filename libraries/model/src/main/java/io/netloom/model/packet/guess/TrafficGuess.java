package io.netloom.model.packet.guess;

import static java.util.Objects.requireNonNull;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.load.LinkRates;
import io.netloom.model.load.OfferedLoad;
import io.netloom.model.packet.transfers.SizeDistribution;
import io.netloom.schemas.spec.EpisodeSpec;

/** Rough figures for what an episode's flows offer. It takes a quarter of the links to be as busy as the slowest is. */
public final class TrafficGuess {
    private static final double HOPS = 3;

    private TrafficGuess() {}

    /** Of the packets that carry data. */
    public static double hopsPerSecond(EpisodeOutline episode) {
        EpisodeSpec spec = episode.spec();
        return spec.topology()
                .scenario()
                .map(exact -> exact.flows().stream()
                        .mapToDouble(flow -> flow.packetsPerSecond() * Math.max(2, flow.path().length - 1))
                        .sum())
                .or(() -> OfferedLoad.givenTotal(spec).map(bits -> HOPS * bits / packetBits(spec)))
                .orElseGet(() -> OfferedLoad.busiestShare(spec)
                        * LinkRates.of(spec).min().orElseThrow()
                        * episode.size().edges()
                        / 2
                        / packetBits(spec));
    }

    /** Under one router. It is 0 without TCP. */
    public static double transfers(EpisodeOutline episode) {
        EpisodeSpec spec = episode.spec();
        double seconds = spec.steps() * requireNonNull(spec.network().packets()).step();
        return spec.transfers()
                .map(traffic -> traffic.isEndless()
                        ? (double) episode.size().flows()
                        : seconds
                                * hopsPerSecond(episode)
                                / HOPS
                                * packetBits(spec)
                                / new SizeDistribution(traffic.sizes()).meanBits(traffic.tcp()))
                .orElse(0.0);
    }

    private static double packetBits(EpisodeSpec spec) {
        return requireNonNull(spec.traffic().packets()).sizes().meanBits();
    }
}
