package io.netloom.model.table;

import io.netloom.model.catalogue.EpisodeSize;
import java.util.Optional;

/** What a column's lists run over. */
public enum ColumnAxis {
    /** One value, and no list. */
    SCALAR,
    NODE,
    EDGE,
    /** Both directions of each edge: {@code 2e} from u to v, and {@code 2e + 1} back. */
    LINK,
    FLOW,
    /** Every node for each tracked flow, flow after flow. */
    TRACKED_FLOW_AND_NODE,
    /** Lists of any length. */
    FREE;

    /** What is wrong with a list of this length in an episode of this size, if anything. */
    public Optional<String> misfit(int length, EpisodeSize size) {
        long expected =
                switch (this) {
                    case NODE -> size.nodes();
                    case EDGE -> size.edges();
                    case LINK -> 2L * size.edges();
                    case FLOW -> size.flows();
                    case TRACKED_FLOW_AND_NODE -> (long) size.trackedFlows() * size.nodes();
                    case SCALAR, FREE -> length;
                };
        return length == expected ? Optional.empty() : Optional.of("has " + length + " values, not " + expected);
    }
}
