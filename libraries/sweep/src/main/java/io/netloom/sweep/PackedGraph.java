package io.netloom.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.OwnInputs;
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
    /** Begins a graph that has {@link OwnInputs}: the length of its own bytes follows, then those, and then the inputs'. */
    private static final byte[] MAGIC_WITH_OWN = {'N', 'L', 'X', '1'};

    private static final int HEAD = MAGIC.length + 3 * Integer.BYTES;

    private PackedGraph() {}

    static PackedInput input(FileTopology file) {
        return PackedInput.of("graph", () -> pack(file));
    }

    /** The length of the input. */
    static long bytes(FileTopology file) {
        OwnInputs own = file.graph().own();
        if (own != null) {
            return MAGIC_WITH_OWN.length + Integer.BYTES + bytes(bare(file)) + PackedOwnInputs.bytes(own);
        }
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
        if (graph.own() != null) {
            return TextFile.sha256(
                    withOwn(hashOfArrays(graph.with(OwnInputs.NONE)).getBytes(UTF_8), graph.own()));
        }
        if (graph.real() != null) {
            return TextFile.sha256(StoredGraph.write(graph).toString().getBytes(UTF_8));
        }
        byte[] bytes = new byte[Math.toIntExact(arrayBytes(graph))];
        packArrays(graph, bytes);
        return TextFile.sha256(bytes);
    }

    private static FileTopology bare(FileTopology file) {
        return file.withGraph(file.graph().with(OwnInputs.NONE));
    }

    private static byte[] withOwn(byte[] graph, OwnInputs own) {
        ByteBuffer out = ByteBuffer.allocate(Math.toIntExact(
                        MAGIC_WITH_OWN.length + Integer.BYTES + graph.length + PackedOwnInputs.bytes(own)))
                .order(ByteOrder.LITTLE_ENDIAN);
        PackedOwnInputs.pack(own, out.put(MAGIC_WITH_OWN).putInt(graph.length).put(graph));
        return out.array();
    }

    private static byte[] pack(FileTopology file) {
        OwnInputs own = file.graph().own();
        if (own != null) {
            return withOwn(pack(bare(file)), own);
        }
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
        try {
            if (!Arrays.equals(
                    bytes,
                    0,
                    Math.min(bytes.length, MAGIC_WITH_OWN.length),
                    MAGIC_WITH_OWN,
                    0,
                    MAGIC_WITH_OWN.length)) {
                return unpackBare(level, entry, bytes);
            }
            ByteBuffer in =
                    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(MAGIC_WITH_OWN.length);
            byte[] graph = new byte[PackedOwnInputs.count(in, 1)];
            in.get(graph);
            FileTopology file = unpackBare(level, entry, graph);
            OwnInputs own = PackedOwnInputs.unpack(in, file.graph());
            expect(!in.hasRemaining());
            return file.withGraph(file.graph().with(own));
        } catch (BufferUnderflowException e) {
            throw entry.require("graph").error("the file is damaged, or is not a graph from a dataset's data/_inputs");
        }
    }

    private static FileTopology unpackBare(String level, Node entry, byte[] bytes) {
        if (bytes.length > 0 && bytes[0] == '{') {
            return StoredGraph.read(
                    level,
                    entry,
                    Document.tree(
                            new String(bytes, UTF_8), entry.require("graph").asString()));
        }
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        FixedGraph graph = unpackArrays(in);
        List<String> names = new ArrayList<>();
        while (in.hasRemaining()) {
            int length = PackedOwnInputs.count(in, 1);
            expect(names.size() < graph.nodes());
            names.add(new String(bytes, in.position(), length, UTF_8));
            in.position(in.position() + length);
        }
        expect(names.size() == graph.nodes());
        return StoredGraph.level(level, entry, List.copyOf(names), graph);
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
                null,
                null);
        Arrays.setAll(graph.demandWeight(), demand -> in.getDouble());
        return graph;
    }

    static float[] floats(ByteBuffer in, int length) {
        float[] values = new float[length];
        in.asFloatBuffer().get(values);
        in.position(in.position() + Float.BYTES * length);
        return values;
    }

    static short[] shorts(ByteBuffer in, int length) {
        short[] values = new short[length];
        in.asShortBuffer().get(values);
        in.position(in.position() + Short.BYTES * length);
        return values;
    }

    static void expect(boolean holds) {
        if (!holds) {
            throw new BufferUnderflowException();
        }
    }
}
