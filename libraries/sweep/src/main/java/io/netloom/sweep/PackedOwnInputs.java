package io.netloom.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.OwnInputs;
import io.netloom.sweep.topology.LinkNumbers;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A graph's {@link OwnInputs} as bytes. Datasets hash them, so they never change; docs/dataset.md gives their layout. */
final class PackedOwnInputs {
    private PackedOwnInputs() {}

    static long bytes(OwnInputs own) {
        long bytes = Double.BYTES + 2L * Integer.BYTES + (long) Float.BYTES * own.series().length;
        for (OwnInputs.OwnRouting routing : own.routings()) {
            bytes += 3L * Integer.BYTES
                    + routing.router().getBytes(UTF_8).length
                    + (long) Double.BYTES * routing.weights().length;
            bytes += routing.paths().stream()
                    .mapToLong(path -> Double.BYTES + Integer.BYTES + (long) Short.BYTES * path.nodes().length)
                    .sum();
        }
        return bytes;
    }

    static void pack(OwnInputs own, ByteBuffer out) {
        out.putDouble(Objects.requireNonNullElse(own.demandUnit(), 0.0)).putInt(own.series().length);
        out.asFloatBuffer().put(own.series());
        out.position(out.position() + Float.BYTES * own.series().length)
                .putInt(own.routings().size());
        for (OwnInputs.OwnRouting routing : own.routings()) {
            byte[] name = routing.router().getBytes(UTF_8);
            out.putInt(name.length).put(name).putInt(routing.weights().length);
            Arrays.stream(routing.weights()).forEach(out::putDouble);
            out.putInt(routing.paths().size());
            for (OwnInputs.SharedPath path : routing.paths()) {
                out.putDouble(path.share()).putInt(path.nodes().length);
                for (short node : path.nodes()) {
                    out.putShort(node);
                }
            }
        }
    }

    /** Throws {@link BufferUnderflowException} unless the bytes are whole, and fit the graph. */
    static OwnInputs unpack(ByteBuffer in, FixedGraph graph) {
        double unit = in.getDouble();
        float[] series = PackedGraph.floats(in, count(in, Float.BYTES));
        List<OwnInputs.OwnRouting> routings =
                Stream.generate(() -> routing(in)).limit(count(in, 1)).toList();
        int flows = graph.demandSource().length;
        PackedGraph.expect(Double.isFinite(unit)
                && unit >= 0
                && (flows > 0 ? series.length % flows == 0 : series.length == 0 && unit == 0)
                && IntStream.range(0, series.length).allMatch(at -> Float.isFinite(series[at]) && series[at] >= 0)
                && routings.stream().allMatch(routing -> fits(routing, graph)));
        return new OwnInputs(routings, series, unit == 0 ? null : unit);
    }

    private static OwnInputs.OwnRouting routing(ByteBuffer in) {
        byte[] name = new byte[count(in, 1)];
        in.get(name);
        double[] weights = DoubleStream.generate(in::getDouble)
                .limit(count(in, Double.BYTES))
                .toArray();
        List<OwnInputs.SharedPath> paths = Stream.generate(() -> {
                    double share = in.getDouble();
                    return new OwnInputs.SharedPath(PackedGraph.shorts(in, count(in, Short.BYTES)), share);
                })
                .limit(count(in, 1))
                .toList();
        return new OwnInputs.OwnRouting(new String(name, UTF_8), weights, paths);
    }

    private static boolean fits(OwnInputs.OwnRouting routing, FixedGraph graph) {
        var links = new LinkNumbers(graph.edgeU(), graph.edgeV());
        return routing.weights().length == (routing.paths().isEmpty() ? 2 * graph.edgeU().length : 0)
                && Arrays.stream(routing.weights()).allMatch(weight -> Double.isFinite(weight) && weight > 0)
                && routing.paths().stream()
                        .allMatch(path -> path.share() >= 0
                                && path.share() <= 1
                                && path.nodes().length > 1
                                && IntStream.range(0, path.nodes().length)
                                                .map(at -> path.nodes()[at])
                                                .distinct()
                                                .count()
                                        == path.nodes().length
                                && IntStream.range(1, path.nodes().length)
                                        .allMatch(at -> links.between(path.nodes()[at - 1], path.nodes()[at])
                                                .isPresent()));
    }

    /** Of items that follow, each of at least this many bytes. */
    static int count(ByteBuffer in, int bytesEach) {
        int count = in.getInt();
        PackedGraph.expect(count >= 0 && count <= in.remaining() / bytesEach);
        return count;
    }
}
