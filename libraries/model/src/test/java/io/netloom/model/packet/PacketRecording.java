package io.netloom.model.packet;

import io.netloom.model.RecordValues;
import io.netloom.schemas.telemetry.EndedTransfers;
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
        all.add(telemetry instanceof PacketStep step ? RecordValues.copy(step) : telemetry);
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

    List<EndedTransfers.TransferResult> transfers() {
        return of(EndedTransfers.class).stream()
                .flatMap(event -> event.transfers().stream())
                .toList();
    }

    PacketRouterSummary summary() {
        return of(PacketRouterSummary.class).get(0);
    }
}
