package io.netloom.model.load;

import static java.util.Objects.requireNonNull;

import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.PacketNetwork;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/** What is known of an episode's link rates without drawing them. */
public final class LinkRates {
    private LinkRates() {}

    /** Every rate that a link can have, in bits a second. */
    public static DoubleStream of(EpisodeSpec spec) {
        return DoubleStream.concat(
                betweenSwitches(spec), spec.hosts().stream().mapToDouble(PacketNetwork.HostLinks::rate));
    }

    private static DoubleStream betweenSwitches(EpisodeSpec spec) {
        double[] choices = requireNonNull(spec.network().packets()).rates();
        FixedGraph file = spec.topology().graph();
        if (file == null) {
            return Arrays.stream(choices);
        }
        double[] given = requireNonNull(file.real()).rate();
        return DoubleStream.concat(
                Arrays.stream(given).filter(rate -> !Double.isNaN(rate)),
                Arrays.stream(given).anyMatch(Double::isNaN) ? Arrays.stream(choices) : DoubleStream.empty());
    }
}
