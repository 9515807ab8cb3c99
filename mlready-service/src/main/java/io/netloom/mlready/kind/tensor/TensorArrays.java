package io.netloom.mlready.kind.tensor;

import io.netloom.mlready.column.Axis;
import io.netloom.mlready.column.Slot;
import io.netloom.mlready.feature.Target;
import io.netloom.mlready.kind.GenerationOutput;
import io.netloom.mlready.normalise.Parameters;
import io.netloom.mlready.numpy.Npy;
import io.netloom.mlready.stage.Samples;
import java.io.IOException;
import java.util.List;

/** Writes a split's arrays. Each sample takes {@code width} entries, and those that it lacks are 0. */
record TensorArrays(Samples samples, GenerationOutput output, int width) {

    static void parameters(List<Slot> features, GenerationOutput output, String file) throws IOException {
        var parameters = features.stream().map(output::parametersOf).toList();
        try (var npz = output.npz(file)) {
            npz.addStrings("feature_names", features.stream().map(Slot::name).toList());
            npz.addStrings("kinds", parameters.stream().map(Parameters::kind).toList());
            npz.addDoubles(
                    "shifts", parameters.stream().mapToDouble(Parameters::shift).toArray());
            npz.addDoubles(
                    "scales", parameters.stream().mapToDouble(Parameters::scale).toArray());
        }
    }

    void features(List<Slot> slots, String file) throws IOException {
        padded(slots, file, rows(), width, slots.size());
    }

    void mask(Slot feature, String file) throws IOException {
        try (var npy = output.npy(file, Npy.BOOL, rows(), width)) {
            samples.scan(List.of(feature), block -> {
                var lists = block.get(feature);
                for (int row = 0; row < block.rows(); row++) {
                    npy.repeat(1, lists.length(row));
                    npy.repeat(0, width - lists.length(row));
                }
            });
        }
    }

    void target(Target target, int classes, String file) throws IOException {
        var slots = target.group().slots();
        if (classes > 0) {
            oneHot(slots.get(0), classes, file);
        } else if (samples.summary().get(slots.get(0)).axis() != Axis.SCALAR) {
            padded(slots, file, target.shape(rows(), width));
        } else {
            try (var npy = output.npy(file, Npy.FLOAT32, target.shape(rows()))) {
                samples.scan(slots, block -> npy.put(output.matrix(block, slots)));
            }
        }
    }

    private void oneHot(Slot label, int classes, String file) throws IOException {
        var one = new float[] {1};
        try (var npy = output.npy(file, Npy.FLOAT32, rows(), classes)) {
            samples.scan(List.of(label), block -> {
                for (double value : block.get(label).numbers()) {
                    npy.repeat(0, (int) value);
                    npy.put(one);
                    npy.repeat(0, classes - 1 - (int) value);
                }
            });
        }
    }

    private void padded(List<Slot> slots, String file, long... shape) throws IOException {
        int columns = slots.size();
        try (var npy = output.npy(file, Npy.FLOAT32, shape)) {
            samples.scan(slots, block -> {
                float[] matrix = output.matrix(block, slots);
                var lists = block.get(slots.get(0));
                for (int row = 0; row < block.rows(); row++) {
                    npy.put(matrix, lists.start(row) * columns, lists.start(row + 1) * columns);
                    npy.repeat(0, (width - lists.length(row)) * columns);
                }
            });
        }
    }

    private long rows() {
        return samples.summary().rows();
    }
}
