package io.netloom.mlready.definition;

import io.netloom.dataset.parquet.ValueType;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.feature.DefinitionContext;
import io.netloom.mlready.feature.Feature;
import io.netloom.mlready.feature.FeatureGroup;
import io.netloom.mlready.source.RowBatch;
import io.netloom.mlready.source.RowSplits;
import io.netloom.model.table.ColumnSpec;
import io.netloom.sweep.Cell;
import io.netloom.sweep.Plan;
import io.netloom.sweep.document.Node;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which rows become samples: {@code where}, {@code stride}, the warm-up, and having a target. */
public final class SampleSelection {
    private final List<Condition> conditions = new ArrayList<>();
    private final @Nullable Feature step;
    private final int stride;

    /** Null unless there is a warm-up, and the rows have a start in seconds in place of a step. */
    private final @Nullable Feature start;

    private final double firstSecond;
    private final int firstStep;
    private final int endStep;

    SampleSelection(Node definition, DefinitionContext context, int ahead) {
        definition
                .getOrEmpty("where")
                .entries()
                .forEach((name, values) -> conditions.add(Condition.read(name, values, context)));
        stride = definition
                .get("stride")
                .map(node -> node.asInt(1, Integer.MAX_VALUE))
                .orElse(1);
        endStep = ahead == 0 ? Integer.MAX_VALUE : context.steps(definition) - ahead;
        firstStep = context.firstStep();
        step = stride > 1 || ahead > 0 || firstStep > 0
                ? Feature.column("step", definition.get("stride").orElse(definition))
                : null;
        var origin = context.origin();
        Optional<ColumnSpec> declared =
                origin == null ? Optional.empty() : origin.table().start();
        firstSecond = origin != null && declared.isPresent() ? origin.sweep().warmupSeconds() : 0;
        start = firstSecond > 0 ? Feature.column(declared.orElseThrow().name(), definition) : null;
        if (origin != null && !hasTrain(origin.sweep().plan())) {
            throw definition
                    .get("where")
                    .orElse(definition)
                    .error("no train rows: the sweep has no episode in train"
                            + (conditions.isEmpty() ? "" : " that `where` selects")
                            + ", and statistics come from train alone");
        }
    }

    /** If any replicate is in train, the first is, and its episodes are numbered as their cells are. */
    private boolean hasTrain(Plan plan) {
        return admits("split", RowSplits.TRAIN)
                && IntStream.range(0, plan.cells())
                        .anyMatch(
                                cell -> plan.episode(cell).split().equals(RowSplits.TRAIN) && admits(plan.cell(cell)));
    }

    /** Whether {@code where} lets rows of this cell through. */
    public boolean admits(Cell cell) {
        return Cell.FACTORS.stream().allMatch(factor -> admits(factor, cell.value(factor)));
    }

    /** Whether {@code where} lets rows with this value of a factor, the router or the split through. */
    public boolean admits(String column, String value) {
        var one = column.equals(Condition.SIZE)
                ? Series.scalars(ValueType.INT32, new int[] {Integer.parseInt(value)})
                : Series.scalars(ValueType.STRING, new Object[] {value});
        return admitted(column, one).get(0);
    }

    /** Those of a column's values that {@code where} lets through. */
    BitSet admitted(String column, Series values) {
        var chosen = new BitSet();
        chosen.set(0, values.rows());
        conditions.stream().filter(it -> it.isOn(column)).forEach(it -> chosen.and(it.among(values)));
        return chosen;
    }

    /** How many of the steps from 0 on give samples. */
    public long stepsAmong(int steps) {
        var all = Series.scalars(ValueType.INT32, IntStream.range(0, steps).toArray());
        return admitted("step", all).stream().filter(this::isSampled).count();
    }

    /** Whether the sweep alone shows which rows are selected. */
    public boolean followsFromPlan() {
        return conditions.stream().allMatch(it -> it.isOn("step") || it.isOnDesign());
    }

    private boolean isSampled(double number) {
        return number % stride == 0 && number >= firstStep && number < endStep;
    }

    RowBatch of(RowBatch rows) {
        var chosen = new BitSet();
        chosen.set(0, rows.rows());
        for (var condition : conditions) {
            chosen.and(condition.among(rows));
        }
        keep(chosen, rows, step, this::isSampled);
        keep(chosen, rows, start, seconds -> seconds >= firstSecond);
        return chosen.cardinality() == rows.rows()
                ? rows
                : rows.select(chosen.stream().toArray());
    }

    private static void keep(BitSet chosen, RowBatch rows, @Nullable Feature column, DoublePredicate wanted) {
        if (column != null) {
            var values =
                    new FeatureGroup(":" + column.name(), List.of(column)).scalars(rows, name -> rows.column(name, ""));
            double[] numbers = values.get(0).numbers();
            for (int row = 0; row < numbers.length; row++) {
                chosen.set(row, chosen.get(row) && wanted.test(numbers[row]));
            }
        }
    }
}
