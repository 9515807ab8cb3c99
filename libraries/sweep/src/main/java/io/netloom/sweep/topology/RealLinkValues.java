package io.netloom.sweep.topology;

import io.netloom.schemas.spec.PacketNetwork;
import io.netloom.schemas.spec.RealLinks;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.formats.Draft;
import io.netloom.sweep.formats.Measurements;
import io.netloom.sweep.key.Amount;
import io.netloom.sweep.topology.SimpleGraph.Edge;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A file's speeds and delays in real units, for the packet engine. NaN stands for one that the edge is to draw. */
record RealLinkValues(
        Draft draft,
        SimpleGraph graph,
        Measured measured,
        AssumedUnits assumed,
        PacketNetwork network,
        List<String> warnings) {
    private static final double KM_PER_SECOND = 200_000;
    private static final double EARTH_RADIUS_KM = 6371;

    RealLinks links() {
        double[] rates = inUnits(measured.speed(), assumed.speed(), "speed", network.rates(), Amount.RATE);
        double[] delays = delays();
        check(rates, "speed", LinkBounds.SLOWEST_RATE, LinkBounds.FASTEST_RATE, Amount.RATE);
        check(delays, "delay", 0, LinkBounds.LONGEST_DELAY, Amount.TIME);
        warnOfDrawn(rates, "speed", "rates");
        warnOfDrawn(delays, "delay, length or coordinates", "delays");
        return new RealLinks(bothWays(rates), bothWays(delays), null);
    }

    /** Each edge takes the first that it has of a delay, a length, and the distance between its ends. */
    private double[] delays() {
        double[] delays = inUnits(measured.delay(), assumed.delay(), "delay", network.delays(), Amount.TIME);
        long fromLengths = fill(delays, edge -> measured.length().values()[edge] / KM_PER_SECOND);
        if (fromLengths > 0 && measured.length().unit() == null) {
            warnings.add("its lengths have no unit, so took them as km, at 200 km a millisecond");
        }
        double[] distances = LinkValues.distances(graph);
        if (LinkValues.isOnTheGlobe(graph)) {
            long placed = fill(delays, edge -> distances[edge] * EARTH_RADIUS_KM / KM_PER_SECOND);
            if (placed > 0) {
                warnings.add("took the delay of " + Words.count(placed, "edge")
                        + " from coordinates, at 200 km a millisecond");
            }
        } else if (Arrays.stream(delays).allMatch(Double::isNaN) && largest(distances) > 0) {
            warnings.add("its coordinates have no unit, so gave the longest edge the delay "
                    + Amount.TIME.text(largest(network.delays()))
                    + " from network.delays, and the others theirs in proportion");
            return scaled(distances, network.delays());
        }
        return delays;
    }

    private double[] inUnits(Measurements given, Optional<Double> unit, String what, double[] choices, Amount amount) {
        if (given.unit() != null && unit.isPresent()) {
            warnings.add("gives its " + what + "s with a unit, so " + what + "_unit is not used");
        }
        if (given.unit() != null || largest(given.values()) == 0) {
            return given.values().clone();
        }
        if (unit.isPresent()) {
            return Arrays.stream(given.values())
                    .map(value -> value * unit.get())
                    .toArray();
        }
        warnings.add(
                "its %ss have no unit, so scaled them until the largest is the network's largest, %s. To keep them, give the level a %s_unit"
                        .formatted(what, amount.text(largest(choices)), what));
        return scaled(given.values(), choices);
    }

    private static double[] scaled(double[] values, double[] choices) {
        double largest = largest(values);
        double top = largest(choices);
        return Arrays.stream(values).map(value -> value / largest * top).toArray();
    }

    private static double largest(double[] values) {
        return Arrays.stream(values).filter(value -> !Double.isNaN(value)).max().orElse(0);
    }

    /** Returns how many of the missing values it could fill in. */
    private static long fill(double[] values, IntToDoubleFunction other) {
        long before = missing(values);
        Arrays.setAll(values, edge -> Double.isNaN(values[edge]) ? other.applyAsDouble(edge) : values[edge]);
        return before - missing(values);
    }

    private static long missing(double[] values) {
        return Arrays.stream(values).filter(Double::isNaN).count();
    }

    private void warnOfDrawn(double[] values, String what, String key) {
        if (missing(values) > 0) {
            warnings.add("has no " + what + " for " + Words.count(missing(values), "edge")
                    + ", so each episode draws from network." + key);
        }
    }

    private void check(double[] values, String what, double least, double most, Amount amount) {
        for (int edge = 0; edge < values.length; edge++) {
            if (values[edge] < least || values[edge] > most) {
                Edge ends = graph.edges().get(edge);
                throw draft.error(String.format(
                        Locale.ROOT,
                        "the edge from %s to %s would have the %s %s, and the limits are %s to %s. Check the file's unit, or the level's %s_unit",
                        Words.quote(graph.sites().get(ends.u()).name()),
                        Words.quote(graph.sites().get(ends.v()).name()),
                        what,
                        amount.text(Math.min(values[edge], Float.MAX_VALUE)),
                        amount.text(least),
                        amount.text(most),
                        what));
            }
        }
    }

    private static double[] bothWays(double[] byEdge) {
        return IntStream.range(0, 2 * byEdge.length)
                .mapToDouble(link -> byEdge[link / 2])
                .toArray();
    }
}
