package io.netloom.model.packet.tables;

import static io.netloom.model.table.ColumnUnit.SECONDS;

import io.netloom.model.standard.CommonStepTables;
import io.netloom.model.standard.DemandsTable;
import io.netloom.model.standard.EpisodeTables;
import io.netloom.model.table.ColumnUnit;
import io.netloom.model.table.TableSpec;
import java.util.List;

/** Lists the tables, in the order of the manifest and the card. */
public final class PacketTables {
    public static final List<TableSpec> ALL = List.of(
            PacketEpisodeTable.episodes().build(),
            EpisodeTables.events().build(),
            PacketSummaryTables.routers().build(),
            PacketSummaryTables.flows().build(),
            PacketSummaryTables.links().build(),
            TransferTables.transfers().build(),
            TransferTables.withConnections(CommonStepTables.flows(SECONDS)).build(),
            PacketStepTables.network().build(),
            PacketStepTables.links().build(),
            CommonStepTables.field().build(),
            CommonStepTables.paths().build(),
            DemandsTable.in(ColumnUnit.BITS_PER_SECOND).build());

    private PacketTables() {}
}
