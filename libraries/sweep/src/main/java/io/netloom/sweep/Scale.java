package io.netloom.sweep;

import io.netloom.schemas.spec.FixedGraph;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.IntUnaryOperator;

/**
 * How large a cell's episodes are, known without simulating one.
 */
public record Scale(int nodes, int edges, long flows, int trackedFlows, long events) {

    static Scale of(Cell cell, SweepSettings settings) {
        FixedGraph graph = cell.topology().graph();
        int size = cell.topology().size();
        int nodes = size;
        int edges = (int) Math.min(2L * size, size * (size - 1L) / 2);
        if (graph != null) {
            edges = graph.edgeU().length;
        } else if (cell.topology().name().equals("grid")) {
            int rowsPlusColumns = closest(size, 4, 1, i -> i * i / 4);
            nodes = rowsPlusColumns * rowsPlusColumns / 4;
            edges = 2 * nodes - rowsPlusColumns;
        } else if (cell.topology().name().equals("barabasi_albert")) {
            edges = 2 * size - 3;
        } else if (cell.topology().name().equals("fat_tree")) {
            int k = closest(size, 2, 2, i -> 5 * i * i / 4);
            nodes = 5 * k * k / 4;
            edges = k * k * k / 2;
        }
        long flows = graph != null && graph.demandSource().length > 0
                ? graph.demandSource().length
                : Math.round(settings.network().flowsPerNode() * nodes);
        return new Scale(
                nodes,
                edges,
                flows,
                (int) Math.min(flows, settings.telemetry().trackedFlows()),
                ConfigJson.number(cell.dynamics().value())
                        .multiply(BigDecimal.valueOf((long) edges * settings.steps(), 3))
                        .setScale(0, RoundingMode.CEILING)
                        .longValueExact());
    }

    /** The parameter whose node count is closest to {@code size}; the smaller on a tie. */
    private static int closest(int size, int first, int stride, IntUnaryOperator nodes) {
        int best = first;
        while (Math.abs(nodes.applyAsInt(best + stride) - size) < Math.abs(nodes.applyAsInt(best) - size)) {
            best += stride;
        }
        return best;
    }
}
