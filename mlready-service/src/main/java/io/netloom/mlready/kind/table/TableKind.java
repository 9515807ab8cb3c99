package io.netloom.mlready.kind.table;

import io.netloom.dataset.parquet.Column;
import io.netloom.dataset.parquet.ValueType;
import io.netloom.mlready.column.Block;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Slot;
import io.netloom.mlready.expression.Expression;
import io.netloom.mlready.feature.DefinitionContext;
import io.netloom.mlready.feature.FeatureGroup;
import io.netloom.mlready.feature.Features;
import io.netloom.mlready.kind.ArrayNames;
import io.netloom.mlready.kind.CacheKind;
import io.netloom.mlready.kind.Footprint;
import io.netloom.mlready.kind.GenerationOutput;
import io.netloom.mlready.kind.PlannedRows;
import io.netloom.mlready.kind.SideFiles;
import io.netloom.mlready.source.RowBatch;
import io.netloom.mlready.source.RowSplits;
import io.netloom.mlready.stage.SampleSummary;
import io.netloom.mlready.stage.Split;
import io.netloom.sweep.document.Names;
import io.netloom.sweep.document.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Each object's file has the columns of all objects of its selection, so that the files stack. */
public final class TableKind implements CacheKind {
    public static final List<String> KEYS = List.of("objects", "flags");

    private static final float[] NOTHING = {};

    private final DefinitionContext context;
    /** The first selection, and then one for each flag. */
    private final List<List<FeatureGroup>> selections = new ArrayList<>();

    public TableKind(Node definition, DefinitionContext context) {
        this.context = context;
        selections.add(selection("", definition.require("objects")));
        definition
                .getOrEmpty("flags")
                .entries()
                .forEach((flag, objects) -> selections.add(selection(Names.check(flag, objects) + "/", objects)));
        var first = new HashMap<Slot, Expression>();
        for (var object : objects()) {
            for (var feature : object.features()) {
                var earlier = first.putIfAbsent(object.slot(feature).unflagged(), feature.expression());
                if (earlier != null && !earlier.equals(feature.expression())) {
                    throw feature.error("another selection defines it otherwise, and they share their parameters");
                }
            }
        }
    }

    private List<FeatureGroup> selection(String prefix, Node node) {
        var objects = Features.objects(node, context, "keys", "keep");
        if (objects.isEmpty()) {
            throw node.error("at least one object is needed, as in {flow: [mean_rate]}");
        }
        return objects.stream()
                .map(it -> Features.distinct(new FeatureGroup(prefix + it.name(), it.features())))
                .toList();
    }

    @Override
    public List<FeatureGroup> objects() {
        return selections.stream().flatMap(List::stream).toList();
    }

    @Override
    public void sample(RowBatch rows, Block block) {
        for (var object : objects()) {
            context.unlessMissing(
                    object.object(),
                    () -> object.put(
                            block,
                            object.evaluate(rows).stream().map(Series::asLists).toList()));
        }
    }

    @Override
    public Map<String, ArrayNames> arrays(SampleSummary samples, Set<String> files) {
        var arrays = new LinkedHashMap<String, ArrayNames>();
        objects().stream()
                .filter(object -> files.contains(file(RowSplits.TRAIN, object)))
                .forEach(object -> arrays.put(object.name(), ArrayNames.normalised(object)));
        return arrays;
    }

    @Override
    public Footprint footprint(PlannedRows rows) {
        double values = 0;
        double bytes = 0;
        for (var object : objects()) {
            var columns = new ArrayList<Series>();
            context.unlessMissing(object.object(), () -> columns.addAll(object.evaluate(rows.none())));
            values += rows.length(columns) * columns.size();
            for (int i = 0; i < columns.size(); i++) {
                bytes += rows.compressedBytes(object.features().get(i), columns.get(i));
            }
        }
        int columnsInFiles = selections.stream()
                .mapToInt(objects -> objects.size()
                        * objects.stream().mapToInt(it -> it.features().size()).sum())
                .sum();
        return new Footprint(values, bytes, 0, 0, 0, columnsInFiles * PlannedRows.COLUMN_BYTES);
    }

    private static String file(String split, FeatureGroup object) {
        return split + "/" + object.name() + ".parquet";
    }

    @Override
    public void write(Split split, GenerationOutput output) throws IOException {
        SideFiles.write(split, split.summary(), output, what -> split.name() + "/" + what + ".parquet");
        for (var selection : selections) {
            var fitted = selection.stream()
                    .filter(object -> object.slots().stream().allMatch(output::has))
                    .toList();
            var names = fitted.stream()
                    .flatMap(it -> it.slots().stream())
                    .map(Slot::name)
                    .distinct()
                    .sorted()
                    .toList();
            for (var object : fitted) {
                if (split.summary().find(object.slots().get(0)).isPresent()) {
                    write(split, object, names, output);
                }
            }
        }
    }

    private static void write(Split split, FeatureGroup object, List<String> names, GenerationOutput output)
            throws IOException {
        var columns = names.stream()
                .map(name -> Column.listOf(name, ValueType.FLOAT32))
                .toList();
        var slots = names.stream().map(name -> new Slot(object.name(), name)).toList();
        try (var out = output.parquet(file(split.name(), object), columns)) {
            split.scan(slots, block -> {
                var values = slots.stream()
                        .map(slot -> block.has(slot) ? output.matrix(block, List.of(slot)) : NOTHING)
                        .toList();
                var shape = block.columns().values().stream().findFirst().orElse(null);
                for (int row = 0; row < block.rows(); row++) {
                    for (int i = 0; i < slots.size(); i++) {
                        if (shape == null || values.get(i).length == 0) {
                            out.column(i).addList(NOTHING, 0, 0);
                        } else {
                            out.column(i).addList(values.get(i), shape.start(row), shape.start(row + 1));
                        }
                    }
                    out.endRow();
                }
            });
        }
    }
}
