package io.netloom.model.slotted.tables;

import io.netloom.model.table.TableSpec;
import java.util.List;

/** Lists the tables, in the order of the manifest and the card. */
public final class SlottedTables {
    public static final List<TableSpec> ALL = List.of(
            EpisodeTables.episodes().build(),
            EpisodeTables.events().build(),
            SummaryTables.routers().build(),
            SummaryTables.flows().build(),
            StepTables.flows().build(),
            StepTables.network().build(),
            StepTables.links().build(),
            StepTables.field().build(),
            StepTables.paths().build());

    private SlottedTables() {}
}
