package io.netloom.sweep.topology;

import io.netloom.sweep.document.Words;
import io.netloom.sweep.formats.Draft.ListedNode;
import io.netloom.sweep.topology.SimpleGraph.Edge;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Maps a file's speeds and delays, in whatever unit, onto the sweep's capacities and latencies. */
final class LinkValues {
    private LinkValues() {}

    static short[] capacities(SimpleGraph graph, int[] choices, List<String> warnings) {
        double[] speeds = graph.values(Edge::speed);
        return isKnown(speeds)
                ? inProportion(speeds, choices, "speed", warnings)
                : middle(speeds.length, choices, "no speeds", "capacity", warnings);
    }

    static short[] latencies(SimpleGraph graph, int[] choices, List<String> warnings) {
        double[] delays = graph.values(Edge::delay);
        if (isKnown(delays)) {
            return inProportion(delays, choices, "delay", warnings);
        }
        double[] lengths = graph.values(Edge::length);
        if (isKnown(lengths)) {
            return inProportion(lengths, choices, "length", warnings);
        }
        double[] distances = distances(graph);
        if (isKnown(distances)) {
            warnings.add("has no delays or lengths, so took the latency of " + Words.count(distances.length, "edge")
                    + " from coordinates");
            return inProportion(distances, choices, "distance", warnings);
        }
        return middle(delays.length, choices, "no delays, lengths or coordinates", "latency", warnings);
    }

    static boolean isOnTheGlobe(SimpleGraph graph) {
        return graph.sites().stream().filter(NodePositions::isPlaced).allMatch(ListedNode::degrees);
    }

    /** By edge, and NaN where an end has no coordinates. On the globe they are in radians. */
    static double[] distances(SimpleGraph graph) {
        boolean degrees = isOnTheGlobe(graph);
        return graph.values(
                edge -> distance(graph.sites().get(edge.u()), graph.sites().get(edge.v()), degrees));
    }

    private static boolean isKnown(double[] values) {
        return Arrays.stream(values).anyMatch(value -> value > 0);
    }

    private static short[] inProportion(double[] values, int[] choices, String what, List<String> warnings) {
        double[] known = Arrays.stream(values)
                .filter(value -> !Double.isNaN(value))
                .sorted()
                .toArray();
        double median = (known[(known.length - 1) / 2] + known[known.length / 2]) / 2;
        if (known.length < values.length) {
            warnings.add("gave " + Words.count(values.length - known.length, "edge") + " with no " + what
                    + " the median of the others");
        }
        int top = Arrays.stream(choices).max().orElseThrow();
        double[] scaled = Arrays.stream(values)
                .map(value -> (Double.isNaN(value) ? median : value) / known[known.length - 1] * top)
                .toArray();
        long raised = Arrays.stream(scaled).filter(value -> value < 1 - 1e-9).count();
        if (raised > 0) {
            boolean speed = what.equals("speed");
            warnings.add(
                    "raised %s to the %s 1, as the %s is under 1/%d of the largest; larger network.%s keep more of the proportions"
                            .formatted(
                                    Words.count(raised, "edge"),
                                    speed ? "capacity" : "latency",
                                    what,
                                    top,
                                    speed ? "capacities" : "latencies"));
        }
        return Shorts.of(Arrays.stream(scaled).mapToInt(value -> (int) Math.max(1, Math.round(value))));
    }

    private static short[] middle(int edges, int[] choices, String lack, String what, List<String> warnings) {
        int middle = Arrays.stream(choices).sorted().toArray()[(choices.length - 1) / 2];
        warnings.add("has " + lack + ", so gave " + Words.count(edges, "edge") + " the " + what + " " + middle);
        return Shorts.of(IntStream.range(0, edges).map(edge -> middle));
    }

    /** The angle on the globe by the haversine formula, or else the length in the plane. */
    private static double distance(ListedNode a, ListedNode b, boolean degrees) {
        if (!degrees) {
            return StrictMath.hypot(a.x() - b.x(), a.y() - b.y());
        }
        double north = StrictMath.sin(StrictMath.toRadians(a.y() - b.y()) / 2);
        double east = StrictMath.sin(StrictMath.toRadians(a.x() - b.x()) / 2);
        double narrowing = StrictMath.cos(StrictMath.toRadians(a.y())) * StrictMath.cos(StrictMath.toRadians(b.y()));
        return 2 * StrictMath.asin(Math.min(1, StrictMath.sqrt(north * north + narrowing * east * east)));
    }
}
