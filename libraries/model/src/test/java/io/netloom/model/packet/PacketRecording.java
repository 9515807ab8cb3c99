package io.netloom.model.packet;

import io.netloom.model.RecordValues;
import io.netloom.schemas.telemetry.LinkSummaries;
import io.netloom.schemas.telemetry.PacketFlowSummaries;
import io.netloom.schemas.telemetry.PacketRouterSummary;
import io.netloom.schemas.telemetry.PacketStep;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** Keeps the output of an episode of the packet engine. */
final class PacketRecording implements Consumer<Telemetry> {
    final List<Telemetry> all = new ArrayList<>();

    @Override
    public void accept(Telemetry telemetry) {
        all.add(telemetry instanceof PacketStep step ? copy(step) : telemetry);
    }

    <T> List<T> of(Class<T> kind) {
        return all.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    List<PacketStep> steps() {
        return of(PacketStep.class);
    }

    int[] series(ToIntFunction<PacketStep> column) {
        return steps().stream().mapToInt(column).toArray();
    }

    List<PacketFlowSummaries.FlowResult> flows() {
        return of(PacketFlowSummaries.class).stream()
                .flatMap(event -> event.flows().stream())
                .toList();
    }

    List<LinkSummaries.QueueResult> queues() {
        return of(LinkSummaries.class).stream()
                .flatMap(event -> event.queues().stream())
                .toList();
    }

    PacketRouterSummary summary() {
        return of(PacketRouterSummary.class).get(0);
    }

    /** The engine writes each step into the arrays of the one before. */
    private static PacketStep copy(PacketStep s) {

        return new PacketStep(
                s.run(),
                s.episodeId(),
                s.router(),
                s.step(),
                s.stepS(),
                s.offered(),
                s.admitted(),
                s.delivered(),
                s.dropped(),
                s.queued(),
                s.inTransit(),
                s.meanDelay(),
                s.routeChanges(),
                s.deliveredBits(),
                s.queueDepth().clone(),
                s.nodeDropped().clone(),
                s.loadUv().clone(),
                s.loadVu().clone(),
                s.bitsUv().clone(),
                s.bitsVu().clone(),
                s.queuedUv().clone(),
                s.queuedVu().clone(),
                s.droppedUv().clone(),
                s.droppedVu().clone(),
                RecordValues.copy(s.flows()),
                s.potential().clone());
    }
}
