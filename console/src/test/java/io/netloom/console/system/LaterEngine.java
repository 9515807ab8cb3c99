package io.netloom.console.system;

import static io.netloom.model.table.ColumnSpec.column;

import io.netloom.model.catalogue.RouterTraits;
import io.netloom.model.routing.Router;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.model.slotted.SlottedEngine;
import io.netloom.model.slotted.routing.Routers;
import io.netloom.model.slotted.routing.SlottedRouter;
import io.netloom.model.slotted.tables.SlottedTables;
import io.netloom.model.slotted.tables.StepTables;
import io.netloom.model.table.ColumnSpec;
import io.netloom.model.table.ColumnType;
import io.netloom.model.table.ColumnUnit;
import io.netloom.model.table.Conservation;
import io.netloom.model.table.RowSource;
import io.netloom.model.table.TableBuilder;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.telemetry.Step;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The slotted engine as a later release might have it, through the seams alone: 16 more routers, the table {@code
 * fullest_buffer}, and a column more in {@code link_telemetry}. System properties give its version, and a limit for the
 * table's check.
 */
public final class LaterEngine extends SlottedEngine {
    static final List<String> NEW_ROUTERS =
            IntStream.range(0, 16).mapToObj(turn -> "turn_" + turn).toList();

    private static final TableSpec FULLEST = new TableBuilder<>(
                    "fullest_buffer", "episode, router and step", RowSource.each(Step.class))
            .integer(ColumnSpec.EPISODE_ID, Step::episodeId)
            .text(ColumnSpec.ROUTER, Step::router)
            .integer(ColumnSpec.STEP, Step::step)
            .integer(
                    column("depth", ColumnType.INT16, "the longest queue").in(ColumnUnit.PACKETS),
                    step -> values(step.queueDepth()).max().orElseThrow())
            .check((row, episode) -> {
                if (row.getInt("depth") > Integer.getInteger("deepest", Short.MAX_VALUE)) {
                    throw row.broken("the queue is too deep");
                }
            })
            .build();

    private static final TableSpec LINKS = StepTables.links()
            .integer(
                    column("sent_uv", ColumnType.INT32, "the sum of load_uv"),
                    step -> values(step.loadUv()).sum())
            .check(Conservation.sum("load_uv", "sent_uv"))
            .build();

    public LaterEngine() {
        super(
                Integer.getInteger("model", 1),
                Stream.concat(
                                Routers.ALL.stream(),
                                IntStream.range(0, NEW_ROUTERS.size())
                                        .mapToObj(turn -> new SlottedRouter(
                                                RouterTraits.named(NEW_ROUTERS.get(turn)),
                                                inputs -> new Turning(inputs, turn))))
                        .toList(),
                Stream.concat(
                                SlottedTables.ALL.stream().map(table -> table.is(LINKS.id()) ? LINKS : table),
                                Stream.of(FULLEST))
                        .toList());
    }

    private static IntStream values(short[] list) {
        return IntStream.range(0, list.length).map(i -> list[i]);
    }

    /** Takes one of the next hops of fewest links, by a number of its own. */
    private record Turning(RoutingInputs inputs, int turn) implements Router {
        @Override
        public boolean prepare(int step) {
            return inputs.conditions().capacityChanged(step)
                    && inputs.hops().follow(inputs.conditions().capacity());
        }

        @Override
        public int choose(int node, int flow, int[] room) {
            int[] ports = new int[inputs.graph().nodes()];
            int count = inputs.hops().nextHops(node, inputs.demands().sink()[flow], ports);
            return count > 0 && room[ports[turn % count]] > 0 ? ports[turn % count] : NONE;
        }
    }
}
