package io.netloom.sweep.topology;

import io.netloom.sweep.document.Words;
import io.netloom.sweep.formats.Draft.ListedNode;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Node positions in the unit square, to four decimals. Both axes have one scale, so a map keeps its proportions. */
public record NodePositions(float[] x, float[] y) {
    /** Successive multiples of this angle never line up. */
    private static final double GOLDEN_ANGLE = 2.399963229728653;

    private static final int ROUNDS = 40;
    private static final int PIVOTS = 128;

    /** In a larger graph few pivots are drawn twice, and their hops would take much memory. */
    private static final int MOST_REMEMBERED = 2048;

    static boolean isPlaced(ListedNode site) {
        return !Double.isNaN(site.x() + site.y());
    }

    static NodePositions of(SimpleGraph graph, List<String> warnings) {
        List<ListedNode> sites = graph.sites();
        Shape shape = new Shape(sites.size(), graph.edgeU(), graph.edgeV());
        int[] placed = IntStream.range(0, sites.size())
                .filter(v -> isPlaced(sites.get(v)))
                .toArray();
        double[] x = sites.stream()
                .mapToDouble(site -> isPlaced(site) ? site.x() : Double.NaN)
                .toArray();
        double[] y = sites.stream()
                .mapToDouble(site -> isPlaced(site) ? site.y() : Double.NaN)
                .toArray();
        double span = Math.max(span(x), span(y));
        if (span < 1e-9) {
            warnings.add(
                    "has no coordinates, so laid out " + Words.count(sites.size(), "node") + " by their hop distances");
            byHops(shape, x, y);
        } else if (placed.length < sites.size()) {
            warnings.add("placed " + Words.count(sites.size() - placed.length, "node")
                    + " with no coordinates among the neighbours");
            amongNeighbours(shape, placed, x, y, 0.03 * span);
        }
        return fitted(x, y);
    }

    /** A layout for a graph that has no coordinates. */
    public static NodePositions byHops(Shape shape) {
        double[] x = new double[shape.nodes()];
        double[] y = new double[shape.nodes()];
        byHops(shape, x, y);
        return fitted(x, y);
    }

    private static NodePositions fitted(double[] x, double[] y) {
        double side = Math.max(span(x), span(y));
        return new NodePositions(scaled(x, side), scaled(y, side));
    }

    /** Works outwards from the placed nodes. A node with one placed neighbour goes beside it, not on it. */
    private static void amongNeighbours(Shape shape, int[] placed, double[] x, double[] y, double aside) {
        int[] hops = shape.hopsFrom(placed);
        IntStream.range(0, x.length)
                .filter(v -> hops[v] > 0)
                .boxed()
                .sorted(Comparator.comparingInt(v -> hops[v]))
                .forEachOrdered(v -> {
                    int[] known = Arrays.stream(shape.neighbours(v))
                            .filter(u -> !Double.isNaN(x[u]))
                            .toArray();
                    double offset = known.length == 1 ? aside : 0;
                    x[v] = mean(x, known) + offset * StrictMath.cos(v * GOLDEN_ANGLE);
                    y[v] = mean(y, known) + offset * StrictMath.sin(v * GOLDEN_ANGLE);
                });
    }

    /** Stress minimisation: pairs are nudged towards their distance in hops, by steps that shrink each round. */
    private static void byHops(Shape shape, double[] x, double[] y) {
        int n = x.length;
        Arrays.setAll(x, v -> StrictMath.sqrt(v) * StrictMath.cos(v * GOLDEN_ANGLE));
        Arrays.setAll(y, v -> StrictMath.sqrt(v) * StrictMath.sin(v * GOLDEN_ANGLE));
        double widest = 2.0 * Arrays.stream(shape.hopsFrom(0)).max().orElseThrow();
        Random random = new Random(0);
        Map<Integer, int[]> hopsOf = new HashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            double step = 0.05 * StrictMath.pow(20 * widest * widest, 1 - round / (ROUNDS - 1.0));
            for (int p = 0; p < Math.min(n, PIVOTS); p++) {
                int pivot = random.nextInt(n);
                int[] hops =
                        n <= MOST_REMEMBERED ? hopsOf.computeIfAbsent(pivot, shape::hopsFrom) : shape.hopsFrom(pivot);
                for (int v = 0; v < n; v++) {
                    double dx = x[v] - x[pivot];
                    double dy = y[v] - y[pivot];
                    double apart = StrictMath.sqrt(dx * dx + dy * dy);
                    if (apart > 1e-9) {
                        double pull = Math.min(1, step / hops[v] / hops[v]) * (apart - hops[v]) / apart / 2;
                        x[v] -= pull * dx;
                        y[v] -= pull * dy;
                        x[pivot] += pull * dx / 8;
                        y[pivot] += pull * dy / 8;
                    }
                }
            }
        }
    }

    private static double mean(double[] values, int[] nodes) {
        return Arrays.stream(nodes).mapToDouble(node -> values[node]).reduce(0, Double::sum) / nodes.length;
    }

    private static double span(double[] values) {
        var known = Arrays.stream(values).filter(value -> !Double.isNaN(value)).summaryStatistics();
        return known.getCount() == 0 ? 0 : known.getMax() - known.getMin();
    }

    private static float[] scaled(double[] values, double side) {
        double least = Arrays.stream(values).min().orElseThrow();
        double margin = (side - span(values)) / 2;
        float[] scaled = new float[values.length];
        for (int v = 0; v < values.length; v++) {
            scaled[v] = (float) (Math.rint((values[v] - least + margin) / side * 1e4) / 1e4);
        }
        return scaled;
    }
}
