package io.netloom.model.standard;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.table.ColumnSpec;
import io.netloom.model.table.ColumnType;
import io.netloom.model.table.ColumnUnit;
import io.netloom.model.table.RowOrder;
import io.netloom.model.table.TableBuilder;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.telemetry.DemandRates;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.function.Consumer;

/** The table {@code demands}: what each flow was to offer, matrix by matrix. */
public final class DemandsTable {
    /** One flow in one matrix. */
    public record FlowInMatrix(DemandRates matrix, int flow) {}

    private DemandsTable() {}

    public static TableBuilder<FlowInMatrix> in(ColumnUnit rates) {
        return new TableBuilder<FlowInMatrix>(TableNames.DEMANDS, "episode, matrix and flow", DemandsTable::flows)
                .integer(ColumnSpec.EPISODE_ID, row -> row.matrix.episodeId())
                .integer(ColumnSpec.STEP, row -> row.matrix.step())
                .integer(ColumnSpec.FLOW, FlowInMatrix::flow)
                .integer(
                        ColumnSpec.column(
                                "matrix",
                                ColumnType.INT32,
                                "the matrix's place in its series, from 0; it is in force from this step on"),
                        row -> row.matrix.matrix())
                .real(
                        ColumnSpec.column(
                                        "rate", ColumnType.FLOAT32, "the flow's mean rate while the matrix is in force")
                                .in(rates),
                        row -> row.matrix.rates()[row.flow])
                .order(RowOrder.MATRICES)
                .onlyIf(episode -> episode.matrices() > 0)
                .check((row, episode) -> row.requireEqual(
                        "matrix",
                        episode.outline().spec().stretch().orElseThrow().matrixAt(row.getInt("step")),
                        "the plan has"))
                .bytesPerRow(size -> 4.5);
    }

    private static void flows(Telemetry event, EpisodeOutline episode, Consumer<FlowInMatrix> action) {
        if (event instanceof DemandRates matrix) {
            for (int flow = 0; flow < matrix.rates().length; flow++) {
                action.accept(new FlowInMatrix(matrix, flow));
            }
        }
    }
}
