package io.netloom.mlready.normalise;

import io.netloom.mlready.column.Slot;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses a feature's shift and scale from its train values. */
public sealed interface Normaliser {
    /** As it is written in a definition, and the name of the cache's link. */
    String name();

    Parameters fit(Slot feature, Moments train, Values values) throws IOException;

    /** Mean and standard deviation. */
    record Standard() implements Normaliser {
        @Override
        public String name() {
            return "standard";
        }

        @Override
        public Parameters fit(Slot feature, Moments train, Values values) {
            return Parameters.of(name(), train.mean(), train.deviation(), train);
        }
    }

    /** The median, and the distance between two percentiles. */
    record Robust(double low, double high) implements Normaliser {
        @Override
        public String name() {
            return "robust";
        }

        @Override
        public Parameters fit(Slot feature, Moments train, Values values) throws IOException {
            if (train.minimum() == train.maximum()) {
                return Parameters.of(name(), train.minimum(), 0, train);
            }
            double[] at = Percentiles.of(values, train, low, 50, high);
            return Parameters.of(name(), at[1], at[2] - at[0], train);
        }
    }

    /** Brings train into [0, 1]. */
    record MinMax() implements Normaliser {
        @Override
        public String name() {
            return "minmax";
        }

        @Override
        public Parameters fit(Slot feature, Moments train, Values values) {
            return Parameters.of(name(), train.minimum(), train.maximum() - train.minimum(), train);
        }
    }

    /** Leaves 0 where it is. Without a list, the centred features are those with a negative value. */
    record Scale(@Nullable List<String> centered) implements Normaliser {
        @Override
        public String name() {
            return "scale";
        }

        @Override
        public Parameters fit(Slot feature, Moments train, Values values) {
            boolean isCentered = centered == null ? train.minimum() < 0 : centered.contains(feature.name());
            return isCentered
                    ? Parameters.of("centered", 0, (train.maximum() / 2) - (train.minimum() / 2), train)
                    : Parameters.of("positive", 0, train.maximum(), train);
        }
    }

    /** Leaves values as they are. */
    record None() implements Normaliser {
        @Override
        public String name() {
            return "none";
        }

        @Override
        public Parameters fit(Slot feature, Moments train, Values values) {
            return Parameters.identity(train);
        }
    }
}
