package io.netloom.model.slotted.tables;

import static io.netloom.model.table.ColumnAxis.EDGE;
import static io.netloom.model.table.ColumnSpec.column;
import static io.netloom.model.table.ColumnType.INT16;
import static io.netloom.model.table.ColumnUnit.PACKETS_PER_STEP;
import static io.netloom.model.table.ColumnUnit.STEPS;

import io.netloom.model.standard.CommonStepTables;
import io.netloom.model.standard.DemandsTable;
import io.netloom.model.standard.EpisodeTables;
import io.netloom.model.table.TableBuilder;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.telemetry.EpisodeHead;
import java.util.List;

/** Lists the tables, in the order of the manifest and the card. */
public final class SlottedTables {
    public static final List<TableSpec> ALL = List.of(
            EpisodeTables.episodes(PACKETS_PER_STEP, "packets a step", SlottedTables::addLinks)
                    .build(),
            EpisodeTables.events().build(),
            SummaryTables.routers().build(),
            SummaryTables.flows().build(),
            CommonStepTables.flows(STEPS).build(),
            StepTables.network().build(),
            StepTables.links().build(),
            CommonStepTables.field().build(),
            CommonStepTables.paths().build(),
            DemandsTable.in(PACKETS_PER_STEP).build());

    private SlottedTables() {}

    private static void addLinks(TableBuilder<EpisodeHead> table) {
        table.integers(
                        column("capacity", INT16, "packets a step that each edge carries each way")
                                .by(EDGE)
                                .in(PACKETS_PER_STEP),
                        EpisodeHead::capacity)
                .integers(
                        column("latency", INT16, "steps that each edge takes")
                                .by(EDGE)
                                .in(STEPS),
                        EpisodeHead::latency);
    }
}
