package io.netloom.mlready.feature;

import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Slot;
import io.netloom.mlready.source.RowBatch;
import io.netloom.sweep.document.Node;
import java.util.Arrays;
import java.util.List;

/** What a model should predict: raw features of the sample itself, or of the row {@code ahead} steps later. */
public record Target(FeatureGroup group, int ahead) {

    public static Target read(Node definition, DefinitionContext context) {
        var group = Features.group(Slot.TARGET, definition.getOrEmpty("target"), context);
        int ahead = definition
                .get("ahead")
                .map(node -> {
                    definition.require("target");
                    return node.asInt(0, context.steps(node) - 1);
                })
                .orElse(0);
        return new Target(group, ahead);
    }

    public List<Series> evaluate(RowBatch batch) {
        return group.evaluate(rowsFor(batch));
    }

    /** The rows that hold the targets of these samples. */
    public RowBatch rowsFor(RowBatch batch) {
        return ahead == 0 ? batch : batch.ahead(ahead);
    }

    /** One target has no dimension of its own; several are side by side in a last one. */
    public long[] shape(long... leading) {
        int count = group.features().size();
        long[] shape = Arrays.copyOf(leading, leading.length + (count > 1 ? 1 : 0));
        Arrays.fill(shape, leading.length, shape.length, count);
        return shape;
    }
}
