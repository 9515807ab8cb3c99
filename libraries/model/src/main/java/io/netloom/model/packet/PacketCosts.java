package io.netloom.model.packet;

import static java.util.Objects.requireNonNull;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.catalogue.EpisodeSize;
import io.netloom.model.catalogue.TrafficForecast;
import io.netloom.model.packet.guess.TrafficGuess;
import io.netloom.model.packet.sources.FlowTraffic;
import io.netloom.model.traffic.Demands;
import io.netloom.schemas.spec.EpisodeSpec;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Rough figures for what an episode costs, from measured runs. */
final class PacketCosts {
    /** Between that of fifo ports on a small graph, and that of mixed schedulers on a hundred nodes. */
    private static final double SECONDS_PER_HOP = 150e-9;

    private static final double SECONDS_PER_STEP = 20e-6;
    private static final double SECONDS_PER_VALUE = 0.05e-6;
    private static final double SECONDS_PER_FIELD_CELL = 2e-9;

    /** A record's key, headers and totals. */
    private static final double BYTES_PER_STEP = 190;

    private static final double BYTES_PER_LINK = 7;
    private static final double BYTES_PER_TRACKED_FLOW = 13;

    private static final double BYTES_PER_TRANSFER = 32;

    private PacketCosts() {}

    static double cpuSeconds(EpisodeOutline episode) {
        return cpuSeconds(episode, TrafficGuess.hopsPerSecond(episode));
    }

    /** The packets for each that carries data. */
    private static double withAcks(EpisodeSpec spec) {
        return spec.transfers()
                .map(traffic -> 1 + 1.0 / traffic.tcp().ackEvery())
                .orElse(1.0);
    }

    static TrafficForecast forecast(EpisodeOutline episode) {
        EpisodeSpec spec = episode.spec();
        PacketScenario scenario = PacketScenario.draw(spec);
        Demands demands = scenario.demands();
        double[] perSecond = scenario.flows().stream()
                .mapToDouble(FlowTraffic::packetsPerSecond)
                .toArray();
        double hopsPerSecond = IntStream.range(0, perSecond.length)
                .mapToDouble(flow -> perSecond[flow] * scenario.hops().to(demands.sink()[flow])[demands.source()[flow]])
                .sum();
        double step = scenario.network().step();
        return new TrafficForecast(
                Arrays.stream(perSecond).sum()
                        * withAcks(spec)
                        * step
                        * spec.steps()
                        * spec.routers().size(),
                cpuSeconds(episode, hopsPerSecond),
                Arrays.stream(perSecond)
                        .map(rate -> rate * step * (spec.steps() - spec.firstCounted()))
                        .toArray());
    }

    private static double cpuSeconds(EpisodeOutline episode, double hopsPerSecond) {
        EpisodeSize size = episode.size();
        double values = 2.0 * size.nodes() + 8.0 * size.edges() + 9.0 * size.trackedFlows();
        double hops = hopsPerSecond
                * withAcks(episode.spec())
                * requireNonNull(episode.spec().network().packets()).step();
        double field = episode.hasField() ? (double) size.nodes() * size.nodes() : 0;
        return episode.spec().steps()
                * (episode.routers().size() * (SECONDS_PER_STEP + SECONDS_PER_VALUE * values + SECONDS_PER_HOP * hops)
                        + SECONDS_PER_FIELD_CELL * field);
    }

    static double eventBytes(EpisodeOutline episode) {
        EpisodeSize size = episode.size();
        double step = BYTES_PER_STEP
                + 2.0 * size.nodes()
                + BYTES_PER_LINK * 2 * size.edges()
                + BYTES_PER_TRACKED_FLOW * size.trackedFlows();
        double summaries =
                80.0 * (size.flows() + 2.0 * size.edges()) + BYTES_PER_TRANSFER * TrafficGuess.transfers(episode);
        return episode.routers().size() * (episode.spec().steps() * step + summaries)
                + episode.fieldBytes()
                + episode.matrixBytes();
    }
}
