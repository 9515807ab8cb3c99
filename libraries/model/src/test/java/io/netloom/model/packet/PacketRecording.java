package io.netloom.model.packet;

import io.netloom.model.KeptTelemetry;
import io.netloom.schemas.telemetry.EndedTransfers;
import io.netloom.schemas.telemetry.LinkSummaries;
import io.netloom.schemas.telemetry.PacketFlowSummaries;
import io.netloom.schemas.telemetry.PacketRouterSummary;
import io.netloom.schemas.telemetry.PacketStep;
import java.util.List;
import java.util.function.ToIntFunction;

/** Keeps the output of an episode of the packet engine. */
final class PacketRecording extends KeptTelemetry {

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

    List<EndedTransfers.TransferResult> transfers() {
        return of(EndedTransfers.class).stream()
                .flatMap(event -> event.transfers().stream())
                .toList();
    }

    PacketRouterSummary summary() {
        return of(PacketRouterSummary.class).get(0);
    }
}
