package io.netloom.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import io.netloom.sweep.document.Document;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.TextFile;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A file's graph as an input. Datasets hash these bytes, so they never change; docs/dataset.md gives their layout. A graph in real units is its {@link StoredGraph} as UTF-8. */
final class PackedGraph {
    private static final byte[] MAGIC = {'N', 'L', 'G', '1'};
    private static final int HEAD = MAGIC.length + 3 * Integer.BYTES;

    private PackedGraph() {}

    static PackedInput input(FileTopology file) {
        return PackedInput.of("graph", () -> pack(file));
    }

    /** The length of the input. */
    static long bytes(FileTopology file) {
        if (file.graph().real() != null) {
            return pack(file).length;
        }
        return arrayBytes(file.graph())
                + file.nodeNames().stream()
                        .mapToLong(name -> (long) Integer.BYTES + name.getBytes(UTF_8).length)
                        .sum();
    }

    /** The length of the part that decides rows, which the node names do not. */
    static long arrayBytes(FixedGraph graph) {
        return arrayBytes(graph.nodes(), graph.edgeU().length, graph.demandWeight().length);
    }

    private static long arrayBytes(long nodes, long edges, long demands) {
        return HEAD + 2 * Float.BYTES * nodes + 4 * Short.BYTES * edges + (2 * Short.BYTES + Double.BYTES) * demands;
    }

    static String hashOfArrays(FixedGraph graph) {
        if (graph.real() != null) {
            return TextFile.sha256(StoredGraph.write(graph).toString().getBytes(UTF_8));
        }
        byte[] bytes = new byte[Math.toIntExact(arrayBytes(graph))];
        packArrays(graph, bytes);
        return TextFile.sha256(bytes);
    }

    private static byte[] pack(FileTopology file) {
        if (file.graph().real() != null) {
            return StoredGraph.write(file.nodeNames(), file.graph()).toString().getBytes(UTF_8);
        }
        byte[] bytes = new byte[Math.toIntExact(bytes(file))];
        ByteBuffer out = packArrays(file.graph(), bytes);
        for (String name : file.nodeNames()) {
            byte[] text = name.getBytes(UTF_8);
            out.putInt(text.length).put(text);
        }
        return bytes;
    }

    private static ByteBuffer packArrays(FixedGraph graph, byte[] into) {
        ByteBuffer out = ByteBuffer.wrap(into).order(ByteOrder.LITTLE_ENDIAN);
        out.put(MAGIC).putInt(graph.nodes()).putInt(graph.edgeU().length).putInt(graph.demandWeight().length);
        for (float[] values : List.of(graph.nodeX(), graph.nodeY())) {
            for (float value : values) {
                // Adding zero turns -0 into 0, as a graph that is written out in JSON has it.
                out.putFloat(value + 0f);
            }
        }
        for (short[] values : List.of(
                graph.edgeU(),
                graph.edgeV(),
                graph.capacity(),
                graph.latency(),
                graph.demandSource(),
                graph.demandSink())) {
            out.asShortBuffer().put(values);
            out.position(out.position() + Short.BYTES * values.length);
        }
        Arrays.stream(graph.demandWeight()).forEach(out::putDouble);
        return out;
    }

    /** The level whose {@code entry} names these bytes. It checks only their layout: see {@link StoredGraph#check}. */
    static FileTopology unpack(String level, Node entry, byte[] bytes) {
        if (bytes.length > 0 && bytes[0] == '{') {
            return StoredGraph.read(
                    level,
                    entry,
                    Document.tree(
                            new String(bytes, UTF_8), entry.require("graph").asString()));
        }
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        try {
            FixedGraph graph = unpackArrays(in);
            List<String> names = new ArrayList<>();
            while (in.hasRemaining()) {
                int length = in.getInt();
                expect(length >= 0 && length <= in.remaining() && names.size() < graph.nodes());
                names.add(new String(bytes, in.position(), length, UTF_8));
                in.position(in.position() + length);
            }
            expect(names.size() == graph.nodes());
            return StoredGraph.level(level, entry, List.copyOf(names), graph);
        } catch (BufferUnderflowException e) {
            throw entry.require("graph").error("the file is damaged, or is not a graph from a dataset's data/_inputs");
        }
    }

    private static FixedGraph unpackArrays(ByteBuffer in) {
        for (byte letter : MAGIC) {
            expect(in.get() == letter);
        }
        int nodes = in.getInt();
        int edges = in.getInt();
        int demands = in.getInt();
        expect(nodes > 0 && edges > 0 && demands >= 0 && arrayBytes(nodes, edges, demands) <= in.limit());
        float[] x = floats(in, nodes);
        float[] y = floats(in, nodes);
        var graph = new FixedGraph(
                shorts(in, edges),
                shorts(in, edges),
                shorts(in, edges),
                shorts(in, edges),
                x,
                y,
                shorts(in, demands),
                shorts(in, demands),
                new double[demands],
                null);
        Arrays.setAll(graph.demandWeight(), demand -> in.getDouble());
        return graph;
    }

    private static float[] floats(ByteBuffer in, int length) {
        float[] values = new float[length];
        in.asFloatBuffer().get(values);
        in.position(in.position() + Float.BYTES * length);
        return values;
    }

    private static short[] shorts(ByteBuffer in, int length) {
        short[] values = new short[length];
        in.asShortBuffer().get(values);
        in.position(in.position() + Short.BYTES * length);
        return values;
    }

    private static void expect(boolean holds) {
        if (!holds) {
            throw new BufferUnderflowException();
        }
    }
}
