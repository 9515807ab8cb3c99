package io.netloom.mlready.definition;

import io.netloom.mlready.feature.DefinitionContext;
import io.netloom.mlready.feature.Feature;
import io.netloom.mlready.feature.FeatureGroup;
import io.netloom.mlready.source.RowBatch;
import io.netloom.mlready.source.RowSplits;
import io.netloom.sweep.Cell;
import io.netloom.sweep.Plan;
import io.netloom.sweep.document.Node;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which rows become samples: {@code where}, {@code stride}, the warm-up, and having a target. */
public final class SampleSelection {
    private final List<Condition> conditions = new ArrayList<>();
    private final @Nullable Feature step;
    private final int stride;
    private final int firstStep;
    private final int endStep;

    private record Condition(String name, Feature column, List<String> values) {
        Condition(String name, Node node, List<String> values) {
            this(name, Feature.column(name, node), values);
        }
    }

    SampleSelection(Node definition, DefinitionContext context, int ahead) {
        definition
                .getOrEmpty("where")
                .entries()
                .forEach((name, values) -> conditions.add(condition(name, values, context)));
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
        if (origin != null && !hasTrain(origin.sweep().plan())) {
            throw definition
                    .get("where")
                    .orElse(definition)
                    .error("no train rows: the sweep has no episode in train"
                            + (conditions.isEmpty() ? "" : " that `where` selects")
                            + ", and statistics come from train alone");
        }
    }

    /** The values of a factor, the router and the split are known from the sweep, so a misspelt one is refused. */
    private static Condition condition(String name, Node values, DefinitionContext context) {
        if (values.asList().isEmpty()) {
            throw values.error("no train rows: this lists no value");
        }
        var origin = context.origin();
        var bare = name.replaceFirst("^episodes\\.", "");
        if (origin == null
                || !(bare.equals("split") || DefinitionContext.Origin.factors().contains(bare))) {
            return new Condition(
                    name, values, values.asList().stream().map(Node::asString).toList());
        }
        var known = bare.equals("split") ? origin.sweep().plan().splits() : origin.valuesOf(bare);
        return new Condition(
                bare.equals("router") ? bare : "episodes." + bare,
                values,
                values.asList().stream().map(value -> value.oneOf(known)).toList());
    }

    /** If any replicate is in train, the first is, and its episodes are numbered as their cells are. */
    private boolean hasTrain(Plan plan) {
        return IntStream.range(0, plan.cells())
                .filter(cell -> plan.episode(cell).split().equals(RowSplits.TRAIN))
                .anyMatch(cell -> conditions.stream().allMatch(condition -> {
                    var name = condition.column().name();
                    return Cell.FACTORS.contains(name)
                            ? condition.values().contains(plan.cell(cell).value(name))
                            : !name.equals("split") || condition.values().contains(RowSplits.TRAIN);
                }));
    }

    RowBatch of(RowBatch rows) {
        var chosen = new BitSet();
        chosen.set(0, rows.rows());
        for (var condition : conditions) {
            var column = condition.column();
            chosen.and(column.explaining(rows, () -> rows.rowsWithAny(condition.name(), condition.values())));
        }
        if (step != null) {
            var steps = new FeatureGroup(":step", List.of(step)).scalars(rows, name -> rows.column(name, ""));
            double[] numbers = steps.get(0).numbers();
            for (int row = 0; row < numbers.length; row++) {
                chosen.set(
                        row,
                        chosen.get(row)
                                && numbers[row] % stride == 0
                                && numbers[row] >= firstStep
                                && numbers[row] < endStep);
            }
        }
        return chosen.cardinality() == rows.rows()
                ? rows
                : rows.select(chosen.stream().toArray());
    }
}
