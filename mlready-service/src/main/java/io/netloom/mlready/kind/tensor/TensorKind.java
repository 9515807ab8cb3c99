package io.netloom.mlready.kind.tensor;

import io.netloom.mlready.column.Block;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.expression.Expression;
import io.netloom.mlready.feature.DefinitionContext;
import io.netloom.mlready.feature.Feature;
import io.netloom.mlready.feature.FeatureGroup;
import io.netloom.mlready.feature.Features;
import io.netloom.mlready.feature.Target;
import io.netloom.mlready.kind.ArrayNames;
import io.netloom.mlready.kind.CacheKind;
import io.netloom.mlready.kind.Footprint;
import io.netloom.mlready.kind.GenerationOutput;
import io.netloom.mlready.kind.PlannedRows;
import io.netloom.mlready.kind.SideFiles;
import io.netloom.mlready.source.RowBatch;
import io.netloom.mlready.stage.SampleSummary;
import io.netloom.mlready.stage.Split;
import io.netloom.sweep.document.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One object, cut to its top entries if asked, with a target for each sample or for each entry. */
public final class TensorKind implements CacheKind {
    public static final List<String> KEYS = List.of("objects", "top", "length", "target", "ahead", "classes", "window");

    private static final int WIDEST = 1 << 20;
    private static final int HEADER_BYTES = 512;

    private final FeatureGroup object;
    /** The object, and last, with {@code top}, what it is ranked by. */
    private final FeatureGroup ranked;

    private final Target target;
    // Each of these is 0 where it is not used.
    private final int k;
    private final int length;
    private final int classes;
    private final @Nullable Windows windows;

    public TensorKind(Node definition, DefinitionContext context) {
        var objects = Features.objects(definition.require("objects"), context);
        if (objects.size() != 1 || context.optional().contains(objects.get(0).name())) {
            throw definition.require("objects").error("a tensor has exactly one object, and it is not optional");
        }
        object = Features.distinct(objects.get(0));
        target = Target.read(definition, context);
        k = definition
                .get("top")
                .map(top -> top.allowKeys("k", "by").require("k").asInt(0, WIDEST))
                .orElse(0);
        length = definition.get("length").map(node -> node.asInt(1, WIDEST)).orElse(0);
        classes = definition.get("classes").map(node -> node.asInt(1, WIDEST)).orElse(0);
        windows = definition.get("window").isPresent() ? new Windows(definition, target.ahead(), context) : null;
        if (k > 0 && length > 0) {
            throw definition.require("length").error("with `top`, the width is its k. Leave out one of them");
        }
        if (classes > 0 && target.group().features().size() != 1) {
            throw definition.require("classes").error("this needs one `target`, which holds the labels");
        }
        var features = new ArrayList<>(object.features());
        if (k > 0) {
            var by = definition.require("top").require("by");
            features.add(new Feature(by.asString(), by.asString(), new Expression.Name(by.asString()), false, by));
        }
        ranked = new FeatureGroup(object.name(), features);
    }

    @Override
    public List<FeatureGroup> objects() {
        return List.of(object);
    }

    @Override
    public int ahead() {
        return target.ahead();
    }

    @Override
    public void sample(RowBatch rows, Block block) {
        var values = ranked.evaluate(rows).stream().map(Series::asLists).toList();
        var shape = values.get(values.size() - 1);
        object.features().get(0).explaining(rows, () -> withinLength(shape));
        var top = k > 0 ? new Top(shape, k) : null;
        rankedColumn().ifPresent(column -> rows.rankedBy(column, object.name()));
        object.put(
                block,
                values.stream()
                        .limit(object.features().size())
                        .map(it -> cut(it, top))
                        .toList());
        var targets = target.evaluate(rows);
        for (int i = 0; i < targets.size(); i++) {
            var feature = target.group().features().get(i);
            var value = targets.get(i);
            block.put(target.group().slot(feature), feature.explaining(rows, () -> {
                if (classes > 0) {
                    return labels(value);
                }
                return value.isList() ? cut(value.spreadOver(shape), top) : value;
            }));
        }
    }

    /** The column that {@code top} goes by, itself or under the name of one of the object's features. */
    private Optional<String> rankedColumn() {
        if (k == 0) {
            return Optional.empty();
        }
        var by = ranked.features().get(object.features().size());
        var meant = object.features().stream()
                .filter(feature -> feature.name().equals(by.name()))
                .findFirst()
                .orElse(by);
        return meant.column();
    }

    private static Series cut(Series lists, @Nullable Top top) {
        return top == null ? lists : top.of(lists);
    }

    private Series withinLength(Series lists) {
        for (int row = 0; length > 0 && row < lists.rows(); row++) {
            if (lists.length(row) > length) {
                throw new Unusable("a sample has %d entries, but `length` is %d", lists.length(row), length).inRow(row);
            }
        }
        return lists;
    }

    private Series labels(Series labels) {
        if (labels.isList()) {
            throw new Unusable("`classes` needs one label for each sample, not a list");
        }
        double[] numbers = labels.numbers();
        for (int row = 0; row < numbers.length; row++) {
            if (numbers[row] != Math.rint(numbers[row]) || numbers[row] < 0 || numbers[row] >= classes) {
                throw new Unusable(
                                "the label %s is outside `classes`, the integers 0 to %d",
                                labels.text(row), classes - 1)
                        .inRow(row);
            }
        }
        return labels;
    }

    @Override
    public void write(Split split, GenerationOutput output) throws IOException {
        int slash = split.name().lastIndexOf('/') + 1;
        var prefix = folder() + split.name().substring(0, slash);
        var suffix = "_" + split.name().substring(slash);
        int longest = split.summary().get(object.slots().get(0)).longest();
        var arrays = new TensorArrays(split, output, Math.max(Math.max(k, length), longest));
        arrays.features(object.slots(), prefix + "x" + suffix + ".npy");
        arrays.mask(object.slots().get(0), prefix + "mask" + suffix + ".npy");
        if (!target.group().isEmpty()) {
            arrays.target(target, classes, prefix + "y" + suffix + ".npy");
        }
        if (windows != null) {
            windows.write(split, output, prefix + "starts" + suffix + ".npy");
        }
        SideFiles.write(split, split.summary(), output, what -> prefix + what + suffix + ".parquet");
    }

    @Override
    public Map<String, ArrayNames> arrays(SampleSummary samples, Set<String> files) {
        var arrays = new LinkedHashMap<String, ArrayNames>();
        arrays.put("x", ArrayNames.normalised(object));
        var targets = target.group().names();
        if (classes > 0) {
            var columns = IntStream.range(0, classes).mapToObj(label -> targets.get(0) + "_" + label);
            arrays.put("y", ArrayNames.raw(columns.toList()));
        } else if (!targets.isEmpty()) {
            arrays.put("y", ArrayNames.raw(targets));
        }
        return arrays;
    }

    @Override
    public Footprint footprint(PlannedRows rows) {
        double entries = rows.length(ranked.evaluate(rows.none()));
        var targets = target.evaluate(rows.none());
        boolean byEntry = targets.stream().anyMatch(Series::isList);
        int columns = object.features().size() + (byEntry ? targets.size() : 0);
        int scalars = byEntry ? 0 : Math.max(classes, targets.size());
        return new Footprint(
                entries * columns + scalars,
                Float.BYTES * scalars + (windows == null ? 0 : Long.BYTES),
                k + length > 0 ? k + length : entries,
                Float.BYTES * columns + 1,
                0,
                HEADER_BYTES);
    }

    @Override
    public void finish(GenerationOutput output) throws IOException {
        TensorArrays.parameters(object.slots(), output, folder() + "norm_params.npz");
    }

    private String folder() {
        return k > 0 ? "nconst_" + k + "/" : "full/";
    }
}
