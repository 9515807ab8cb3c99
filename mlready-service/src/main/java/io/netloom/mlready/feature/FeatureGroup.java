package io.netloom.mlready.feature;

import io.netloom.mlready.column.Block;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Slot;
import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.source.RowBatch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Features that are of equal length in each sample: an object, or the targets, globals or the like. */
public record FeatureGroup(String name, List<Feature> features) {

    public boolean isEmpty() {
        return features.isEmpty();
    }

    /** The name without a flag. */
    public String object() {
        return new Slot(name, "").unflagged().group();
    }

    public List<String> names() {
        return features.stream().map(Feature::name).toList();
    }

    public Slot slot(Feature feature) {
        return new Slot(name, feature.name());
    }

    public List<Slot> slots() {
        return features.stream().map(this::slot).toList();
    }

    /** The values of each feature, where a bare column belongs to the table named like this object. */
    public List<Series> evaluate(RowBatch batch) {
        var table = name.startsWith(":") ? "" : object();
        return evaluate(batch, column -> batch.column(column, table), null);
    }

    /**
     * The values of each feature, all of one shape.
     *
     * @param shape lists to which scalars are repeated; without it, the first list among the features
     */
    public List<Series> evaluate(RowBatch batch, Function<String, Series> columns, @Nullable Series shape) {
        var earlier = new HashMap<String, Series>();
        Function<String, Series> names = used -> earlier.containsKey(used) ? earlier.get(used) : columns.apply(used);
        var values = new ArrayList<Series>();
        for (var feature : features) {
            var value = feature.explaining(
                    batch,
                    () -> feature.expression()
                            .evaluate(batch.rows(), feature.isColumn() || feature.isOneHot() ? columns : names));
            earlier.putIfAbsent(feature.written(), value);
            earlier.put(feature.name(), value);
            values.add(value);
        }
        return spread(
                batch,
                values,
                shape != null
                        ? shape
                        : values.stream().filter(Series::isList).findFirst().orElse(null));
    }

    private List<Series> spread(RowBatch batch, List<Series> values, @Nullable Series shape) {
        for (int i = 0; shape != null && i < values.size(); i++) {
            var value = values.get(i);
            values.set(i, features.get(i).explaining(batch, () -> value.spreadOver(shape)));
        }
        return values;
    }

    /** One value of each feature for each sample. */
    public List<Series> scalars(RowBatch batch, Function<String, Series> columns) {
        return evaluate(
                batch,
                column -> {
                    var values = columns.apply(column);
                    if (values.isList()) {
                        throw new Unusable("%s is a list, and one value is needed here", column);
                    }
                    return values;
                },
                null);
    }

    public void put(Block block, List<Series> values) {
        for (int i = 0; i < features.size(); i++) {
            block.put(slot(features.get(i)), values.get(i));
        }
    }
}
