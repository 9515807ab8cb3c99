package io.netloom.mlready.kind;

import io.netloom.mlready.column.Block;
import io.netloom.mlready.column.Slot;
import io.netloom.mlready.normalise.Parameters;
import io.netloom.mlready.store.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A generation that is being written.
 *
 * @param parameters of every feature that the generation has
 * @param fill what a feature's NaN becomes
 * @param keep the kept columns
 */
public record Output(Path root, String cache, Map<Slot, Parameters> parameters, float fill, List<Slot> keep) {

    public Path file(String relative) throws IOException {
        return Folders.place(root, relative);
    }

    /** False for an optional object that train lacks. */
    public boolean has(Slot feature) {
        return parameters.containsKey(feature.unflagged());
    }

    public Parameters parametersOf(Slot feature) {
        return parameters.getOrDefault(feature.unflagged(), Parameters.IDENTITY);
    }

    /** A column as float32: normalised if it is a feature, and else raw. */
    public float[] values(Block block, Slot slot) {
        double[] raw = block.get(slot).numbers();
        return slot.holdsFeature() ? parametersOf(slot).apply(raw, fill) : Parameters.IDENTITY.apply(raw, Float.NaN);
    }

    /** Columns of equal length as the rows of a matrix, in C order. */
    public float[] matrix(Block block, List<Slot> slots) {
        int width = slots.size();
        var matrix = new float[width == 0 ? 0 : block.get(slots.get(0)).size() * width];
        for (int column = 0; column < width; column++) {
            float[] values = values(block, slots.get(column));
            for (int i = 0; i < values.length; i++) {
                matrix[(i * width) + column] = values[i];
            }
        }
        return matrix;
    }
}
