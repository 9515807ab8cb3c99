package io.netloom.mlready.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.netloom.mlready.column.Series;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionTest {
    private static double value(String text) {
        var columns = Map.of("x", 3.0, "src.pt", 5.0, "odd name", 7.0);
        return Expression.parse(text)
                .evaluate(1, name -> Series.constant(1, columns.get(name)))
                .numbers()[0];
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 + 2 * x - 8 / 4 / 2 | 6
            -x^2 | -9
            2^x^2 | 512
            2^-1 | 0.5
            (1 - x) * +1.5e1 | -30
            min(x, src.pt) + max(`odd name`, .5) | 10
            abs(-x) + sqrt(16) | 7
            log(exp(2)) + log1p(exp(1) - 1) | 3
            sin(x)^2 + cos(x)^2 + cosh(x)^2 - sinh(x)^2 | 2
            wrap(4) | -2.2831853071795862
            wrap(-100) | 0.5309649148733797
            wrap(3.141592653589793) | -3.141592653589793
            wrap(-3.141592653589793) | -3.141592653589793
            """)
    void followsTheRulesOfArithmetic(String text, double expected) {
        assertThat(value(text)).isCloseTo(expected, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "x +", "x y", "x ** 2", "min(x)", "sqrt(x, 2)", "(x", "x)", "2x", "x; 1", "1,5"})
    void refusesWhatIsNotArithmetic(String text) {
        assertThatThrownBy(() -> Expression.parse(text)).hasMessageContaining("broken expression");
    }

    @Test
    void refusesWhatWouldOverflowTheStack() {
        assertThatThrownBy(() -> Expression.parse("(".repeat(500) + "1")).hasMessageContaining("more than 100 deep");
        assertThatThrownBy(() -> Expression.parse("1" + "+1".repeat(5000))).hasMessageContaining("the limit is 2000");
        assertThat(value("1" + "+1".repeat(999))).isEqualTo(1000);
    }
}
