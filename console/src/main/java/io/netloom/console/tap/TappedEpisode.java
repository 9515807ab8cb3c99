package io.netloom.console.tap;

import com.fasterxml.jackson.databind.util.RawValue;
import io.netloom.model.EventEffects;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.RouterEnd;
import io.netloom.sweep.Sweep;
import java.util.Arrays;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** What a step's event leaves out, because it follows from the episode's graph, its events and its sweep. */
final class TappedEpisode {
    private final Sweep sweep;
    private final EpisodeRow row;
    private final EventEffects effects;
    private final int[] buffer;
    private final double[] capacity;
    private final double @Nullable [] linkCapacity;
    private @Nullable RawValue json;

    TappedEpisode(EpisodeOpening opening, Sweep sweep) {
        EpisodeHead head = opening.head();
        this.sweep = sweep;
        row = new EpisodeRow(head, sweep);
        effects = new EventEffects(
                sweep.engine(), whole(row.numbers("edge_u")), whole(row.numbers("edge_v")), opening.events());
        buffer = sweep.engine().nodeBuffers(sweep.network(), row::numbers);
        capacity = row.numbers("capacity");
        linkCapacity = head.packets() == null ? null : head.packets().linkCapacity();
    }

    int[] buffer() {
        return buffer;
    }

    /** By edge, in the type of the column {@code capacity}. */
    Object capacityAt(int step) {
        double[] now = effects.capacityAt(step, capacity);
        return linkCapacity == null ? whole(now) : now;
    }

    /** By link. Null for an engine whose edges are the same in both directions. */
    double @Nullable [] linkCapacityAt(int step) {
        return linkCapacity == null ? null : effects.capacityAt(step, linkCapacity);
    }

    /** The row of {@code episodes} and the sweep's warm-up, formatted once for all steps. */
    RawValue json() {
        if (json == null) {
            var columns = new LinkedHashMap<>(row.columns());
            columns.put("warmup_steps", sweep.warmupSteps());
            json = new RawValue(EventJson.of(columns));
        }
        return json;
    }

    boolean endsWith(RouterEnd end) {
        return end.router().equals(sweep.routers().get(sweep.routers().size() - 1));
    }

    private static int[] whole(double[] numbers) {
        return Arrays.stream(numbers).mapToInt(number -> (int) number).toArray();
    }
}
