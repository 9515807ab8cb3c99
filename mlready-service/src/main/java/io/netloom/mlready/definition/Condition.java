package io.netloom.mlready.definition;

import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.column.Wanted;
import io.netloom.mlready.column.WantedRange;
import io.netloom.mlready.column.WantedValue;
import io.netloom.mlready.feature.DefinitionContext;
import io.netloom.mlready.feature.Feature;
import io.netloom.mlready.source.RowBatch;
import io.netloom.sweep.document.Node;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/** One entry of {@code where}: a column, and the values and ranges of which a row must have one. */
record Condition(String name, Feature column, List<Wanted> wanted) {
    /** The one factor whose values are numbers. */
    static final String SIZE = "size";

    /** The values of a factor, the router and the split are known from the sweep, so a misspelt one is refused. */
    static Condition read(String name, Node node, DefinitionContext context) {
        if (node.asList().isEmpty()) {
            throw node.error("no train rows: this lists no value");
        }
        var origin = context.origin();
        var bare = name.replaceFirst("^episodes\\.", "");
        if (origin == null || !isOfDesign(bare)) {
            return of(name, node, Node::asString);
        }
        var known = bare.equals("split") ? origin.sweep().plan().splits() : origin.valuesOf(bare);
        if (!bare.equals(SIZE) && node.asList().stream().anyMatch(Node::isMap)) {
            throw node.error("a range needs numbers or times. List some of " + String.join(", ", known));
        }
        return of(bare.equals("router") ? bare : "episodes." + bare, node, value -> value.oneOf(known));
    }

    private static Condition of(String name, Node node, Function<Node, String> text) {
        var wanted = node.asList().stream()
                .<Wanted>map(item -> item.isMap() ? WantedRange.read(item) : new WantedValue(text.apply(item)));
        return new Condition(name, Feature.column(name, node), wanted.toList());
    }

    private static boolean isOfDesign(String column) {
        return column.equals("split") || DefinitionContext.Origin.factors().contains(column);
    }

    boolean isOnDesign() {
        return isOfDesign(column.name());
    }

    /** {@code other} is named without its table. */
    boolean isOn(String other) {
        return column.name().equals(other);
    }

    BitSet among(RowBatch rows) {
        return column.explaining(rows, () -> rows.rowsWithAny(name, wanted));
    }

    BitSet among(Series values) {
        try {
            return Wanted.rowsWithAny(values, wanted);
        } catch (Unusable e) {
            throw column.error(String.valueOf(e.getMessage()));
        }
    }
}
