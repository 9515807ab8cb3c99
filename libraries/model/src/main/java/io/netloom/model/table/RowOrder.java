package io.netloom.model.table;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.schemas.spec.EpisodeSpec;
import java.util.AbstractList;
import java.util.List;

/** Which rows an episode has in a table. But for {@link #ENDINGS}, they come sorted by the table's keys. */
public enum RowOrder {
    /** One for each combination of the keys. */
    COMPLETE,
    /** As {@link #COMPLETE}, for the tracked flows only. */
    TRACKED_FLOWS,
    /** As {@link #COMPLETE}, for the steps on the field's stride only. */
    LOGGED_STEPS,
    /** As {@link #COMPLETE}, for the steps at which a demand matrix comes into force. Without a series there are none. */
    MATRICES,
    /** As {@link #COMPLETE}. How many queues a link has is drawn, and stands in {@code episodes}. */
    QUEUES,
    /** One for each topology event. */
    TOPOLOGY_EVENTS,
    /** All at step 0, and then one for each change. */
    CHANGES,
    /** One for each transfer. A router's come as they end, since sorting them would mean holding them all. */
    ENDINGS;

    /** Whether the plan gives the number of rows. */
    public boolean isCounted() {
        return this != QUEUES && this != CHANGES && this != ENDINGS;
    }

    /** Whether the plan and the episode's head give every row's keys. */
    public boolean isPlanned() {
        return this != TOPOLOGY_EVENTS && this != CHANGES && this != ENDINGS;
    }

    /** The values that a key takes in the episode, in order. For a queue, those that every link has. */
    public List<?> values(ColumnSpec key, EpisodeOutline episode) {
        EpisodeSpec spec = episode.spec();
        if (key.equals(ColumnSpec.ROUTER)) {
            return spec.routers();
        } else if (key.equals(ColumnSpec.STEP) && this == MATRICES) {
            return spec.stretch()
                    .map(stretch -> multiples(stretch.stepsPerMatrix(), spec.steps()))
                    .orElse(List.of());
        } else if (key.equals(ColumnSpec.STEP)) {
            return multiples(
                    this == LOGGED_STEPS ? spec.telemetry().fieldStride() : 1, this == CHANGES ? 1 : spec.steps());
        } else if (key.equals(ColumnSpec.FLOW)) {
            return multiples(
                    1,
                    this == TRACKED_FLOWS
                            ? episode.size().trackedFlows()
                            : (int) episode.size().flows());
        } else if (key.equals(ColumnSpec.LINK)) {
            return multiples(1, 2 * episode.size().edges());
        } else if (key.equals(ColumnSpec.QUEUE)) {
            return List.of(0);
        }
        return List.of(spec.episodeId());
    }

    static List<Integer> multiples(int stride, int below) {
        return new AbstractList<>() {
            @Override
            public Integer get(int index) {
                return index * stride;
            }

            @Override
            public int size() {
                return (below + stride - 1) / stride;
            }
        };
    }
}
