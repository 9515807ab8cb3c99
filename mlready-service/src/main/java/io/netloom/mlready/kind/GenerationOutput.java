package io.netloom.mlready.kind;

import io.netloom.dataset.parquet.Column;
import io.netloom.dataset.parquet.ParquetOutput;
import io.netloom.mlready.column.Block;
import io.netloom.mlready.column.Slot;
import io.netloom.mlready.normalise.Parameters;
import io.netloom.mlready.numpy.Npy;
import io.netloom.mlready.numpy.Npz;
import io.netloom.mlready.scratch.ScratchFolder;
import io.netloom.mlready.store.NewGeneration;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * A generation that is being written.
 *
 * @param parameters of every feature that the generation has
 * @param fill what a feature's NaN becomes
 * @param keep the kept columns
 */
public record GenerationOutput(
        NewGeneration files,
        ScratchFolder scratch,
        String cache,
        Map<Slot, Parameters> parameters,
        float fill,
        List<Slot> keep) {

    public Npy npy(String name, String type, long... shape) throws IOException {
        return Npy.whole(files.newFile(name), type, shape);
    }

    public Npz npz(String name) throws IOException {
        return new Npz(files.newFile(name), scratch);
    }

    public ParquetOutput parquet(String name, List<Column> columns) throws IOException {
        return new ParquetOutput(files.newFile(name), columns);
    }

    public void json(String name, Object value) throws IOException {
        files.json(name, value);
    }

    /** False for an optional object that train lacks. */
    public boolean has(Slot feature) {
        return parameters.containsKey(feature.unflagged());
    }

    /** The identity for what was not fitted. */
    public Parameters parametersOf(Slot feature) {
        return parameters.getOrDefault(feature.unflagged(), Parameters.IDENTITY);
    }

    /** Columns of equal length side by side, as float32 in C order. Features are normalised, and all else is raw. */
    public float[] matrix(Block block, List<Slot> slots) {
        int width = slots.size();
        var matrix = new float[width == 0 ? 0 : block.get(slots.get(0)).size() * width];
        for (int column = 0; column < width; column++) {
            var slot = slots.get(column);
            parametersOf(slot).apply(block.get(slot), slot.holdsFeature() ? fill : Float.NaN, matrix, column, width);
        }
        return matrix;
    }
}
