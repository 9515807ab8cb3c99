package io.netloom.console.dashboard;

import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.PacketStep;
import io.netloom.schemas.telemetry.RouterEnd;
import io.netloom.schemas.telemetry.StepEvent;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.schemas.telemetry.TopologyEvents;
import io.netloom.sweep.Sweep;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Thins an attempt's events for a viewer: only the latest step is drawn, while every step counts in the charts. */
final class Thinning implements Consumer<Telemetry> {
    /** {@code field} is null unless there is a new one. */
    record Update(StepView frame, StepView.@Nullable FieldView field, List<ChartSeries.Point> points) {}

    private final Sweep sweep;
    private final ChartSeries series;
    private final List<TopologyEvents.Row> events = new ArrayList<>();
    private @Nullable EpisodeHead head;
    private @Nullable StepEvent latest;
    private StepView.@Nullable FieldView field;
    private int routersDone;

    Thinning(Sweep sweep) {
        this.sweep = sweep;
        series = new ChartSeries(sweep.steps(), sweep.network().packets());
    }

    @Override
    public void accept(Telemetry event) {
        if (event instanceof StepEvent step) {
            latest = step;
            series.add(
                    step.router(),
                    step.step(),
                    step.offered(),
                    step.delivered(),
                    step.dropped(),
                    step.meanDelay(),
                    step instanceof PacketStep real ? real.deliveredBits() : 0);
            if (step.potential().length > 0) {
                field = new StepView.FieldView(step.step(), step.potential());
            }
        } else if (event instanceof EpisodeHead first) {
            head = first;
        } else if (event instanceof TopologyEvents batch) {
            events.addAll(batch.events());
        } else if (event instanceof RouterEnd) {
            routersDone++;
        }
    }

    /** Present once: at the first step, since only that shows that no more topology events will come. */
    Optional<EpisodeView> takeLayout() {
        if (head == null || latest == null) {
            return Optional.empty();
        }
        EpisodeView layout = EpisodeView.of(sweep, head.episodeId(), DrawnGraph.of(head), events);
        head = null;
        return Optional.of(layout);
    }

    /** What has changed since the last call, if anything. */
    Optional<Update> takeUpdate() {
        if (latest == null) {
            return Optional.empty();
        }
        var update = new Update(StepView.of(latest), field, series.drain());
        latest = null;
        field = null;
        return Optional.of(update);
    }

    boolean finished() {
        return routersDone >= sweep.routers().size();
    }
}
