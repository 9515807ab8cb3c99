package io.netloom.model.policy;

import java.util.Arrays;

/** A policy's answer. One that cannot be followed throws {@link IllegalArgumentException}, with a clause that says why. */
public sealed interface Decision {
    /** The routes stay as they are. Until there are any, they are those of {@code shortest_path}. */
    record Keep() implements Decision {}

    /** A cost for each link. */
    record Weights(double[] byLink) implements Decision {
        /** Beyond this, adding the smallest to a path's cost might not change it. */
        private static final double WIDEST_RATIO = 1e9;

        /** No path of such links overflows. */
        private static final double HEAVIEST = 1e300;

        public Weights {
            double least = Double.POSITIVE_INFINITY;
            double most = 0;
            for (int link = 0; link < byLink.length; link++) {
                if (!(byLink[link] > 0 && byLink[link] <= HEAVIEST)) {
                    throw new IllegalArgumentException(
                            "the weight of link " + link + " is " + byLink[link] + "; each must be finite and above 0");
                }
                least = Math.min(least, byLink[link]);
                most = Math.max(most, byLink[link]);
            }
            if (most > least * WIDEST_RATIO) {
                throw new IllegalArgumentException("the weights range from " + least + " to " + most
                        + "; the largest may be 1,000,000,000 times the smallest");
            }
        }
    }

    /** How good each link is for reaching each node: link after link, a value for each of {@code nodes}. */
    record Scores(double[] values, int nodes) implements Decision {
        public Scores {
            for (int at = 0; at < values.length; at++) {
                if (Double.isNaN(values[at])) {
                    throw new IllegalArgumentException("the score of link " + at / nodes + " for node " + at % nodes
                            + " is NaN; each must be a number");
                }
            }
        }

        public double of(int link, int sink) {
            return values[link * nodes + sink];
        }
    }

    /** Whether following this, after {@code earlier}, would change nothing. */
    default boolean repeats(Decision earlier) {
        return this instanceof Keep
                || (this instanceof Weights now
                        && earlier instanceof Weights then
                        && Arrays.equals(now.byLink, then.byLink))
                || (this instanceof Scores mine
                        && earlier instanceof Scores theirs
                        && Arrays.equals(mine.values, theirs.values));
    }
}
