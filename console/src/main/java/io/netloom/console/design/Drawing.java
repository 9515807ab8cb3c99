package io.netloom.console.design;

import io.netloom.schemas.spec.FixedGraph;
import io.netloom.sweep.topology.TopologyFile;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A picture of a topology, with north at the top. An edge's width shows its capacity. */
final class Drawing {
    private static final int SIDE = 800;
    private static final int MARGIN = 70;
    private static final int MOST_LABELS = 80;

    private Drawing() {}

    static String svg(TopologyFile topology) {
        FixedGraph graph = topology.graph();
        double low = IntStream.range(0, graph.nodes())
                        .mapToDouble(v -> y(graph, v))
                        .min()
                        .orElseThrow()
                - MARGIN;
        double high = IntStream.range(0, graph.nodes())
                        .mapToDouble(v -> y(graph, v))
                        .max()
                        .orElseThrow()
                + MARGIN;
        int widest = IntStream.range(0, graph.capacity().length)
                .map(e -> graph.capacity()[e])
                .max()
                .orElseThrow();
        boolean labelled = graph.nodes() <= MOST_LABELS;
        StringBuilder svg = new StringBuilder();
        add(
                svg,
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 %.1f %d %.1f' font-family='sans-serif' font-size='11' text-anchor='middle'>",
                low,
                SIDE + 2 * MARGIN,
                high - low);
        add(
                svg,
                "<title>%s</title><rect y='%.1f' width='100%%' height='100%%' fill='white'/>",
                escape(topology.fileName()),
                low);
        for (int e = 0; e < graph.edgeU().length; e++) {
            int u = graph.edgeU()[e];
            int v = graph.edgeV()[e];
            add(
                    svg,
                    "<line x1='%.1f' y1='%.1f' x2='%.1f' y2='%.1f' stroke='#8a97a8' stroke-width='%.1f'><title>capacity %d, latency %d</title></line>",
                    x(graph, u),
                    y(graph, u),
                    x(graph, v),
                    y(graph, v),
                    0.5 + 2.5 * graph.capacity()[e] / widest,
                    graph.capacity()[e],
                    graph.latency()[e]);
        }
        for (int v = 0; v < graph.nodes(); v++) {
            String name = escape(topology.nodeNames().get(v));
            add(
                    svg,
                    "<circle cx='%.1f' cy='%.1f' r='%d' fill='#1f5fbf'><title>%d: %s</title></circle>",
                    x(graph, v),
                    y(graph, v),
                    labelled ? 5 : 3,
                    v,
                    name);
            if (labelled) {
                add(svg, "<text x='%.1f' y='%.1f'>%s</text>", x(graph, v), y(graph, v) - 9, name);
            }
        }
        return svg.append("</svg>\n").toString();
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private static void add(StringBuilder svg, String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    private static double x(FixedGraph graph, int node) {
        return MARGIN + (double) SIDE * graph.nodeX()[node];
    }

    private static double y(FixedGraph graph, int node) {
        return MARGIN + SIDE * (1.0 - graph.nodeY()[node]);
    }

    /** The result is ASCII, so that it survives any console, and has no character that XML forbids. */
    private static String escape(String text) {
        return text.codePoints()
                .map(c -> c < ' ' || (c >= 0xd800 && c <= 0xdfff) || c == 0xfffe || c == 0xffff ? '?' : c)
                .mapToObj(c -> c > '~' || "<>&'\"".indexOf(c) >= 0 ? "&#" + c + ";" : Character.toString(c))
                .collect(Collectors.joining());
    }
}
