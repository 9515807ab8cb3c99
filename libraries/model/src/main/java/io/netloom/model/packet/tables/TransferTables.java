package io.netloom.model.packet.tables;

import static io.netloom.model.table.ColumnSpec.column;
import static io.netloom.model.table.ColumnType.FLOAT32;
import static io.netloom.model.table.ColumnType.FLOAT64;
import static io.netloom.model.table.ColumnType.INT32;
import static io.netloom.model.table.ColumnType.INT64;
import static io.netloom.model.table.ColumnUnit.BYTES;
import static io.netloom.model.table.ColumnUnit.PACKETS;
import static io.netloom.model.table.ColumnUnit.SECONDS;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.packet.guess.TrafficGuess;
import io.netloom.model.standard.CommonStepTables.FlowInStep;
import io.netloom.model.table.ColumnSpec;
import io.netloom.model.table.RowOrder;
import io.netloom.model.table.RowSource;
import io.netloom.model.table.RowSource.Within;
import io.netloom.model.table.TableBuilder;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.telemetry.EndedTransfers;
import io.netloom.schemas.telemetry.PacketStep;
import java.util.Optional;

/** What a sweep gets in which some flows use TCP. */
final class TransferTables {
    private TransferTables() {}

    static TableBuilder<Within<EndedTransfers, EndedTransfers.TransferResult>> transfers() {
        return new TableBuilder<>(
                        TableNames.TRANSFERS,
                        "episode, router, flow and transfer",
                        RowSource.itemsOf(EndedTransfers.class, EndedTransfers::transfers))
                .integer(ColumnSpec.EPISODE_ID, row -> row.event().episodeId())
                .text(ColumnSpec.ROUTER, row -> row.event().router())
                .integer(ColumnSpec.FLOW, row -> row.item().flow())
                .integer(ColumnSpec.TRANSFER, row -> row.item().transfer())
                .integer(
                        column("bytes", INT64, "its size without headers, or -1 if it is endless")
                                .in(BYTES),
                        row -> row.item().bytes())
                .start(
                        column("start_s", FLOAT64, "when it starts").in(SECONDS),
                        row -> row.item().startS())
                .precise(
                        column(
                                        "completion_s",
                                        FLOAT64,
                                        "the time until its sink has every byte, or NaN if the episode ends first")
                                .in(SECONDS),
                        row -> row.item().completionS())
                .real(
                        column("slowdown", FLOAT32, "completion_s over its time alone on the idle network"),
                        row -> row.item().slowdown())
                .integer(
                        column("retransmissions", INT64, "segments that were sent again")
                                .in(PACKETS),
                        row -> row.item().retransmissions())
                .integer(
                        column("timeouts", INT32, "how often its retransmission timer ran out"),
                        row -> row.item().timeouts())
                .integer(
                        column("delivered_bytes", INT64, "what its sink has, with nothing missing before it")
                                .in(BYTES),
                        row -> row.item().deliveredBytes())
                .order(RowOrder.ENDINGS)
                .onlyIf(TransferTables::usesTcp)
                .guessedRows(episode -> episode.routers().size() * TrafficGuess.transfers(episode))
                .check(TransferChecks::ofTransfer)
                .bytesPerRow(size -> 28);
    }

    /** Adds to {@code flow_telemetry}. */
    static TableBuilder<FlowInStep> withConnections(TableBuilder<FlowInStep> flows) {
        return flows.columnsOnlyIf(
                TransferTables::usesTcp,
                table -> table.integer(
                                column(
                                        "open_transfers",
                                        INT32,
                                        "the flow's transfers that are open when the step ends"),
                                row -> connections(row)
                                        .map(tracked -> tracked.openTransfers()[row.flow()])
                                        .orElse(0))
                        .integer(
                                column("window", INT64, "the sum of their congestion windows")
                                        .in(BYTES),
                                row -> connections(row)
                                        .map(tracked -> tracked.window()[row.flow()])
                                        .orElse(0L))
                        .real(
                                column(
                                                "rtt",
                                                FLOAT32,
                                                "the mean of their smoothed round-trip times, or NaN if none is open")
                                        .in(SECONDS),
                                row -> connections(row)
                                        .map(tracked -> tracked.rtt()[row.flow()])
                                        .orElse(Float.NaN)));
    }

    private static Optional<PacketStep.TrackedConnections> connections(FlowInStep row) {
        return Optional.ofNullable(((PacketStep) row.step()).connections());
    }

    private static boolean usesTcp(EpisodeOutline episode) {
        return episode.spec().transfers().isPresent();
    }
}
