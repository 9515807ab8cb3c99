package io.netloom.mlready.expression;

import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.column.Wanted;
import io.netloom.mlready.column.WantedValue;
import java.util.List;
import java.util.function.Function;

/** A number, a name, or an operator applied to further expressions. */
public sealed interface Expression {
    /** Throws {@link Unusable}, giving the place, if the text is not an expression. */
    static Expression parse(String text) {
        return new Parser(text).whole();
    }

    /** Computes the value of each of {@code rows} samples. A scalar beside a list is repeated. */
    Series evaluate(int rows, Function<String, Series> names);

    /** The same number in every sample. */
    record Constant(double value) implements Expression {
        @Override
        public Series evaluate(int rows, Function<String, Series> names) {
            return Series.constant(rows, value);
        }
    }

    /** A column or an earlier feature. */
    record Name(String name) implements Expression {
        @Override
        public Series evaluate(int rows, Function<String, Series> names) {
            return names.apply(name).asNumbers();
        }
    }

    /** 1 where a column has the given value, and 0 elsewhere. */
    record Equals(String name, String value) implements Expression {
        @Override
        public Series evaluate(int rows, Function<String, Series> names) {
            var matches = Wanted.rowsWithAny(names.apply(name), List.of(new WantedValue(value)));
            var ones = new double[rows];
            matches.stream().forEach(row -> ones[row] = 1);
            return Series.scalars(ones);
        }
    }

    /** An operator or function with its arguments. */
    record Call(Operator operator, List<Expression> arguments) implements Expression {
        @Override
        public Series evaluate(int rows, Function<String, Series> names) {
            var first = arguments.get(0).evaluate(rows, names);
            var second = arguments.size() == 1 ? first : arguments.get(1).evaluate(rows, names);
            var shape = first.isList() ? first : second;
            double[] left = first.spreadOver(shape).numbers();
            double[] right = second.spreadOver(shape).numbers();
            var result = new double[left.length];
            for (int i = 0; i < result.length; i++) {
                result[i] = operator.apply(left[i], right[i]);
            }
            return shape.withNumbers(result);
        }
    }
}
