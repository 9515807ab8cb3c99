package io.netloom.model.slotted.tables;

import static io.netloom.model.standard.SharedColumns.LOAD_UV;
import static io.netloom.model.standard.SharedColumns.LOAD_VU;
import static io.netloom.model.standard.SharedColumns.NODE_DROPPED;
import static io.netloom.model.standard.SharedColumns.QUEUE_DEPTH;
import static io.netloom.model.table.ColumnUnit.STEPS;

import io.netloom.model.standard.CommonStepTables;
import io.netloom.model.table.RowCheck;
import io.netloom.model.table.TableBuilder;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.telemetry.Step;

/** The tables of what happens step by step. */
public final class StepTables {
    private StepTables() {}

    static TableBuilder<Step> network() {
        return CommonStepTables.network(Step.class, STEPS)
                .integers(QUEUE_DEPTH, Step::queueDepth)
                .integers(NODE_DROPPED, Step::nodeDropped)
                .bytesPerRow(size -> 15 + 0.39 * size.nodes());
    }

    public static TableBuilder<Step> links() {
        return CommonStepTables.byStep(TableNames.LINK_TELEMETRY, Step.class)
                .integers(LOAD_UV, Step::loadUv)
                .integers(LOAD_VU, Step::loadVu)
                .check(withinCapacity("load_uv"))
                .check(withinCapacity("load_vu"))
                .bytesPerRow(size -> 10 + 0.53 * size.edges());
    }

    private static RowCheck withinCapacity(String list) {
        return (row, episode) -> {
            int[] capacity = episode.head().getInts("capacity");
            int[] load = row.getInts(list);
            for (int edge = 0; edge < load.length; edge++) {
                if (load[edge] < 0 || load[edge] > capacity[edge]) {
                    throw row.broken(
                            list + " is " + load[edge] + " on edge " + edge + ", whose capacity is " + capacity[edge]);
                }
            }
        };
    }
}
