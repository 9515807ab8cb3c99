package io.netloom.dataset.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.Synthetic;
import io.netloom.schemas.BadInput;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The delay of ecmp is 10 in each of the four episodes, and that of potential is NaN, 9, 6 and 1. */
class ComparisonTest {
    @TempDir
    static Path out;

    private static Dataset dataset;

    @BeforeAll
    static void write() {
        dataset = Synthetic.run(out, Synthetic.sweep(2));
    }

    @Test
    void aPairedIntervalMatchesTheOneWorkedOutOnPaper() {
        var rows = Comparison.of(dataset, null, "ECMP").rows();
        assertThat(rows.get(0).differences()).isEmpty();
        assertThat(rows.get(1).episodes()).isEqualTo(4);
        assertThat(rows.get(1).mean(Metric.MEAN_DELAY).mean()).isCloseTo(16 / 3.0, within(1e-9));
        // Differences -1, -4 and -9: mean -14/3, standard error 7/3, and t is 4.302653 for 2 degrees of freedom.
        MeanEstimate delay = rows.get(1).differences().get(Metric.MEAN_DELAY);
        assertThat(delay.n()).isEqualTo(3);
        assertThat(delay.low()).isCloseTo((-14 - (7 * 4.302653)) / 3, within(1e-5));
        assertThat(delay.high()).isCloseTo((-14 + (7 * 4.302653)) / 3, within(1e-5));
        // Loss varies between episodes, but its paired difference does not.
        MeanEstimate loss = rows.get(1).differences().get(Metric.LOSS_RATIO);
        assertThat(loss.low()).isCloseTo(0.05, within(1e-6));
        assertThat(loss.high()).isCloseTo(0.05, within(1e-6));
    }

    @Test
    void groupsKeepTheSweepsOrderAndOnePairGivesNoInterval() {
        var rows = Comparison.of(dataset, "Load-Level", "ecmp").rows();
        assertThat(rows)
                .extracting(row -> row.level() + " " + row.router())
                .containsExactly("light ecmp", "light potential", "heavy ecmp", "heavy potential");
        assertThat(rows.get(1).differences().get(Metric.MEAN_DELAY))
                .isEqualTo(new MeanEstimate(1, -4, Double.NaN, Double.NaN));
        assertThat(Comparison.of(dataset, "split", null)
                        .rows()
                        .get(3)
                        .mean(Metric.MEAN_DELAY)
                        .mean())
                .isEqualTo(3.5);
    }

    @Test
    void anUnknownNameGetsTheNearest() {
        assertThatThrownBy(() -> Comparison.of(dataset, "topolgy", null))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("Did you mean \"topology\"?");
        assertThatThrownBy(() -> Comparison.of(dataset, null, "adaptive"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("ecmp, potential");
    }

    @Test
    void aGraphThatIsInTrainAndValidationIsFound() {
        assertThat(SharedGraphs.find(dataset, dataset.commits()).sharedWithTrain("validation"))
                .containsExactly("grid");
    }
}
