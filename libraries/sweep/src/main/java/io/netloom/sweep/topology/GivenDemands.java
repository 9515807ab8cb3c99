package io.netloom.sweep.topology;

import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.RealLinks;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.key.Amount;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Puts a topology's demands on the scale of its links, for a sweep in which they count as they are given. */
public final class GivenDemands {
    /** Beyond these shares of all links' capacity, a unit is more likely wrong than meant. */
    private static final double LEAST_PLAUSIBLE = 1e-5;

    private static final double MOST_PLAUSIBLE = 5;

    private final TopologyFile file;
    private final Node level;
    private final List<String> warnings = new ArrayList<>();

    private GivenDemands(TopologyFile file, Node level) {
        this.file = file;
        this.level = level;
    }

    /** {@code assumed} is the level's {@code demand_unit}, in bits a second. A file without demands stays as it is. */
    public static TopologyFile scaled(TopologyFile file, Optional<Double> assumed, Node level) {
        FixedGraph graph = file.graph();
        if (graph.demandWeight().length == 0) {
            return file;
        }
        var given = new GivenDemands(file, level);
        if (assumed.isPresent() && file.demandUnit().isPresent()) {
            given.warnings.add("its demands have a unit, so demand_unit is not used");
        }
        double unit = file.demandUnit().or(() -> assumed).map(given::ofBits).orElseGet(given::asSpeeds);
        given.doubt(unit);
        return file.with(graph.with(graph.ownOrNone().withDemandUnit(unit)), file.demandUnit(), given.warnings);
    }

    private double ofBits(double bitsPerSecond) {
        if (file.graph().real() != null) {
            return bitsPerSecond;
        }
        if (file.measured().speed().unit() == null || perSpeed().isEmpty()) {
            throw level.error("the demands have a unit, and " + file.fileName()
                    + " gives no speeds with one, so the slotted engine cannot set the two side by side."
                    + " Give its speeds a unit, as in a column `capacity_mbps`, or leave both without");
        }
        return bitsPerSecond * perSpeed().getAsDouble();
    }

    private double asSpeeds() {
        if (perSpeed().isEmpty() && file.graph().real() == null) {
            warnings.add("has no speeds, and its demands have no unit, so took them for packets a step");
            return 1;
        }
        if (perSpeed().isPresent() && file.measured().speed().unit() == null) {
            return perSpeed().getAsDouble();
        }
        double unit = file.speedUnit()
                .orElseThrow(
                        () -> level.error(
                                "the demands have no unit, and " + file.fileName()
                                        + " has no one unit for its speeds that they could take. Give the level a demand_unit, such as Mbps"));
        warnings.add("its demands have no unit, so took that of its speeds, " + Amount.RATE.text(unit)
                + ". For another, give the level a demand_unit");
        return ofBits(unit);
    }

    /** What a measured speed of 1 has become in the engine's unit. Empty if the file has no speeds. */
    private OptionalDouble perSpeed() {
        OptionalDouble fastest = Arrays.stream(file.measured().speed().values())
                .filter(speed -> speed > 0)
                .max();
        return fastest.stream()
                .map(speed -> capacities().max().orElseThrow() / speed)
                .findFirst();
    }

    /** Of the edges that have their own. */
    private DoubleStream capacities() {
        FixedGraph graph = file.graph();
        RealLinks real = graph.real();
        return IntStream.range(0, graph.edgeU().length)
                .mapToDouble(edge -> real == null ? graph.capacity()[edge] : real.rate()[2 * edge])
                .filter(capacity -> !Double.isNaN(capacity));
    }

    private void doubt(double unit) {
        FixedGraph graph = file.graph();
        float[] series = graph.ownOrNone().series();
        double demand = series.length == 0
                ? Arrays.stream(graph.demandWeight()).sum()
                : IntStream.range(0, series.length)
                                .mapToDouble(at -> series[at])
                                .sum()
                        / graph.matrices();
        double share = demand * unit / (capacities().average().orElse(Double.NaN) * graph.edgeU().length);
        if (share < LEAST_PLAUSIBLE || share > MOST_PLAUSIBLE) {
            warnings.add(String.format(
                    Locale.ROOT,
                    "as given, its demands add up to %.2g times the capacity of all its links. Check their unit",
                    share));
        }
    }
}
