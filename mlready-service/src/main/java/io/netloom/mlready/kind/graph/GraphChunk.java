package io.netloom.mlready.kind.graph;

import static io.netloom.mlready.kind.graph.GraphLayout.DESTINATIONS;
import static io.netloom.mlready.kind.graph.GraphLayout.NODE_COUNT;
import static io.netloom.mlready.kind.graph.GraphLayout.PATH_HOPS;
import static io.netloom.mlready.kind.graph.GraphLayout.PATH_LINKS;
import static io.netloom.mlready.kind.graph.GraphLayout.SOURCES;

import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Slot;
import io.netloom.mlready.feature.FeatureGroup;
import io.netloom.mlready.kind.GenerationOutput;
import io.netloom.mlready.kind.SideFiles;
import io.netloom.mlready.normalise.Moments;
import io.netloom.mlready.numpy.Npy;
import io.netloom.mlready.numpy.Npz;
import io.netloom.mlready.stage.SampleSummary;
import io.netloom.mlready.stage.Samples;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes the graphs that one part has in one split. Each array is one pass over the columns that it needs. */
record GraphChunk(GraphLayout layout, Samples samples, GenerationOutput output) {
    static final String NODE_COUNTS = "node_counts";

    void write(SampleSummary whole, int number) throws IOException {
        var split = whole.split();
        var name = String.format(Locale.ROOT, "%s_%04d", output.cache(), number);
        try (var npz = output.npz(split + "/" + name + ".npz")) {
            nodesAndEdges(npz);
            byGraph(npz);
            if (!layout.flows().isEmpty()) {
                flows(npz);
            }
        }
        if (layout.mixesNodes()) {
            nodeCounts(split + "/" + NODE_COUNTS + "/" + name + ".npy");
        }
        SideFiles.write(samples, whole, output, what -> split + "/" + what + "/" + name + ".parquet");
        var statistics = new LinkedHashMap<String, Map<String, Moments>>();
        for (var column : samples.summary().columns()) {
            if (column.slot().holdsFeature()) {
                statistics
                        .computeIfAbsent(column.slot().group(), object -> new LinkedHashMap<>())
                        .put(column.slot().name(), column.moments());
            }
        }
        output.json(split + "/stats/" + name + ".json", statistics);
    }

    private void nodesAndEdges(Npz npz) throws IOException {
        var nodes = new long[1];
        samples.scan(
                List.of(NODE_COUNT),
                block -> nodes[0] += IntStream.of(block.get(NODE_COUNT).ints()).sum());
        npz.add("x", Npy.FLOAT32, this::nodeFeatures, nodes[0], layout.width());
        npz.add(
                "edge_index",
                Npy.INT64,
                npy -> {
                    integers(SOURCES, npy);
                    integers(DESTINATIONS, npy);
                },
                2,
                count(SOURCES));
        matrix(
                npz,
                "edge_attr",
                layout.edges(),
                count(SOURCES),
                layout.edges().features().size());
        pointers(npz, "ptr", NODE_COUNT, false);
        pointers(npz, "edge_ptr", SOURCES, true);
    }

    private void nodeFeatures(Npy npy) throws IOException {
        var objects = layout.nodes().stream()
                .map(FeatureGroup::slots)
                .filter(slots -> samples.summary().find(slots.get(0)).isPresent())
                .toList();
        int width = layout.width();
        samples.scan(objects.stream().flatMap(List::stream).toList(), block -> {
            var matrices =
                    objects.stream().map(slots -> output.matrix(block, slots)).toList();
            var shapes = objects.stream().map(slots -> block.get(slots.get(0))).toList();
            for (int row = 0; row < block.rows(); row++) {
                for (int i = 0; i < shapes.size(); i++) {
                    npy.put(
                            matrices.get(i),
                            shapes.get(i).start(row) * width,
                            shapes.get(i).start(row + 1) * width);
                }
            }
        });
    }

    /** How many nodes each object gives each graph. */
    private void nodeCounts(String file) throws IOException {
        var firsts =
                layout.nodes().stream().map(object -> object.slots().get(0)).toList();
        try (var npy = output.npy(file, Npy.INT64, samples.summary().rows(), firsts.size())) {
            samples.scan(firsts, block -> {
                for (int row = 0; row < block.rows(); row++) {
                    for (var slot : firsts) {
                        npy.putLong(block.has(slot) ? block.get(slot).length(row) : 0);
                    }
                }
            });
        }
    }

    private void byGraph(Npz npz) throws IOException {
        long graphs = samples.summary().rows();
        var target = layout.target();
        if (!target.group().isEmpty()) {
            matrix(
                    npz,
                    "y",
                    target.group(),
                    target.shape(count(target.group().slots().get(0))));
        }
        if (!layout.globals().isEmpty()) {
            matrix(
                    npz,
                    "globals",
                    layout.globals(),
                    graphs,
                    layout.globals().features().size());
        }
        if (!layout.weight().isEmpty()) {
            matrix(npz, "weight", layout.weight(), graphs);
        }
        if (!layout.tracking().isEmpty()) {
            npz.add(
                    "tracking",
                    Npy.FLOAT64,
                    this::tracking,
                    graphs,
                    layout.tracking().features().size());
        }
        if (layout.batch() > 0) {
            npz.add(
                    "batch_ptr",
                    Npy.INT64,
                    npy -> {
                        for (long first = 0; first < graphs; first += layout.batch()) {
                            npy.putLong(first);
                        }
                        npy.putLong(graphs);
                    },
                    Npy.ANY);
        }
    }

    private void tracking(Npy npy) throws IOException {
        var slots = layout.tracking().slots();
        samples.scan(slots, block -> {
            var columns = slots.stream().map(block::get).map(Series::numbers).toList();
            for (int row = 0; row < block.rows(); row++) {
                for (double[] column : columns) {
                    npy.putDouble(column[row]);
                }
            }
        });
    }

    private void flows(Npz npz) throws IOException {
        matrix(
                npz,
                "flow_x",
                layout.flows(),
                count(PATH_HOPS),
                layout.flows().features().size());
        pointers(npz, "flow_ptr", PATH_HOPS, true);
        npz.add("path_links", Npy.INT64, npy -> integers(PATH_LINKS, npy), count(PATH_LINKS));
        pointers(npz, "path_ptr", PATH_HOPS, false);
    }

    private void matrix(Npz npz, String name, FeatureGroup group, long... shape) throws IOException {
        var slots = group.slots();
        npz.add(name, Npy.FLOAT32, npy -> samples.scan(slots, block -> npy.put(output.matrix(block, slots))), shape);
    }

    private void integers(Slot slot, Npy npy) throws IOException {
        samples.scan(List.of(slot), block -> {
            for (int value : block.get(slot).ints()) {
                npy.putLong(value);
            }
        });
    }

    /** 0, and then the running sum of a column's values, or of the lengths of its lists. */
    private void pointers(Npz npz, String name, Slot slot, boolean ofLengths) throws IOException {
        npz.add(
                name,
                Npy.INT64,
                npy -> {
                    var sum = new long[1];
                    npy.putLong(0);
                    samples.scan(List.of(slot), block -> {
                        var column = block.get(slot);
                        for (int size : ofLengths ? column.lengths() : column.ints()) {
                            sum[0] += size;
                            npy.putLong(sum[0]);
                        }
                    });
                },
                Npy.ANY);
    }

    private long count(Slot slot) {
        return samples.summary().get(slot).values();
    }
}
